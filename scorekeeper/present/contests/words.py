"""The sentences and tables that tell how a contest stands, wherever it is shown."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from scorekeeper.base.language import N_, _, ngettext
from scorekeeper.base.text import fold
from scorekeeper.contest.contest import Contest, Standing
from scorekeeper.contest.data import ContestData, Slot
from scorekeeper.contest.shape import knockout_fields, table_sizes
from scorekeeper.present import document as doc
from scorekeeper.present.ranking import how_it_ranks, ranking_grid
from scorekeeper.records.summary import Summary


def stage_of(data: ContestData, number: int) -> str:
    """`Round 2 of 3`, or `Final`."""
    if number == 0:
        return _("Before the draw")
    if data.stage(number) == "rounds":
        return _("Round {n} of {count}", n=number, count=data.format.rounds)
    if data.stage(number) == "final":
        return _("Final")
    return _("Round {n}, knockout", n=number)


def title(data: ContestData) -> str:
    return f"{data.name} · {data.rules().spoken_title()} · {stage_of(data, len(data.rounds))}"


def table_name(number: int) -> str:
    return _("Table {n}", n=number)


def game_name(data: ContestData, slot: Slot) -> str:
    """Its round is named if that is an earlier one, and its number if a table plays several."""
    parts = [table_name(slot.table)]
    if data.format.games > 1:
        parts.append(_("game {n}", n=slot.game))
    if slot.round < len(data.rounds):
        parts.append(_("round {n}", n=slot.round))
    return ", ".join(parts)


def scores_of(summary: Summary) -> list[tuple[str, str]]:
    """Each name with its score. A result that has none says who won, or who lost if fewer did."""
    players = [player for player in summary.players if not player.never_played]
    if summary.status != "playing":
        players.sort(key=lambda player: player.rank)
    if players[0].score is not None:
        return [(player.name, str(player.score)) for player in players]
    winners, losers = sum(p.winner for p in players), sum(p.loser for p in players)
    if 0 < winners <= losers or not losers:
        return [(player.name, _("won") if player.winner else "") for player in players]
    return [(player.name, _("lost") if player.loser else "") for player in players]


def scores_on_a_line(summary: Summary) -> str:
    pattern = "{} ({})" if summary.players[0].score is None else "{} {}"
    return ", ".join(
        pattern.format(name, said) if said else name for name, said in scores_of(summary)
    )


def state_of(contest: Contest, session: str) -> str:
    if not session:
        return _("a bye: too few are left")
    if session in contest.damaged:
        return _("damaged")
    if session not in contest.played:
        return _("deleted")
    if contest.is_finished(session):
        return _("stopped early") if contest.played[session].status == "ended" else _("over")
    return _("under way") if contest.has_begun(session) else ""


def still_to_finish(contest: Contest) -> str:
    data = contest.data
    said = []
    for number, slots in groupby(contest.unfinished, lambda slot: slot.round):
        if number == len(data.rounds):
            tables = sorted({slot.table for slot in slots})
            said.append(
                ngettext(
                    "Table {tables} has not finished.",
                    "Tables {tables} have not finished.",
                    len(tables),
                    tables=tables,
                )
            )
        else:
            said += [
                _(
                    "Table {table} of round {n} is open again ({name}).",
                    table=slot.table,
                    n=number,
                    name=contest.unfinished[slot],
                )
                for slot in slots
            ]
    return " ".join(said)


def who_wins(contest: Contest) -> str:
    if len(contest.winners) == 1:
        return _("{player} wins the contest.", player=contest.winners[0])
    return _("{players} share first place in the contest.", players=contest.winners)


def byes(data: ContestData) -> list[str]:
    names = [name for name in data.rounds[-1].all_byes if name not in data.left]
    if not names:
        return []
    return [_("A bye, which counts as a win: {names}.", names=names)]


def where_everyone_sits(data: ContestData) -> list[tuple[str, str]]:
    """In the order of the alphabet, so that each finds their own name at once."""
    drawn = data.rounds[-1]
    seats = {name: str(n) for n, table in enumerate(drawn.tables, 1) for name in table.seated}
    seats |= dict.fromkeys(drawn.all_byes, _("bye"))
    return [(name, seats[name]) for name in sorted(seats, key=fold) if name not in data.left]


def what_to_hand_in(data: ContestData, round_number: int) -> Literal["scores", "winner", "loser"]:
    """The least that a table's result must say. Only a winner settles a final of one game."""
    if data.format.rank not in ("wins", "losses"):
        return "scores"
    is_decisive = data.stage(round_number) == "final" and data.format.games == 1
    return "winner" if data.format.rank == "wins" or is_decisive else "loser"


def what_is_at_stake(data: ContestData) -> list[str]:
    """For a round of the knockout."""
    stage = data.stage(len(data.rounds))
    if stage != "knockout":
        return []
    if data.format.advance >= len(data.rounds[-1].tables[0].players) - 1:
        return [_("The last of each table is out.")]
    return [
        ngettext(
            "The best of each table goes on.",
            "The best {n} of each table go on, but never a whole table.",
            data.format.advance,
        )
    ]


def has_totals(contest: Contest) -> bool:
    return any(total.games for total in contest.totals.values())


def standings_grid(
    contest: Contest, lines: Sequence[Standing], notes: Sequence[doc.Text] = ()
) -> doc.Grid:
    """By default, the last column says how far each has gone."""
    notes = notes or [how_far(contest, line) for line in lines]
    ranked = [(line.rank, line.name, line.total) for line in lines]
    if contest.data.format.rounds == 0:  # there are no totals
        rows = zip(ranked, notes, strict=True)
        return doc.Grid(
            [(rank, doc.Cell(name, most=30), note) for (rank, name, _t), note in rows], "><"
        )
    return ranking_grid(contest.ranking, ranked, notes)


def how_far(contest: Contest, line: Standing) -> str:
    data = contest.data
    if line.name in data.left:
        return _("left")
    reached = [n for n, drawn in enumerate(data.rounds, 1) if line.name in drawn.seeds]
    if not reached:
        return ""
    if data.stage(reached[-1]) == "final":
        return _("won") if contest.is_over and line.rank == 1 else _("finalist")
    return _("out in round {n}", n=reached[-1]) if line.out else _("still in")


def how_the_standings_work(contest: Contest) -> str:
    data = contest.data
    said = [how_it_ranks(contest.ranking)] if data.format.rounds else []
    if data.knockout:
        said.insert(0, _("Whoever went further in the knockout ranks higher."))
    if data.knockout and data.format.rounds:
        said.append(_("The totals leave the knockout out."))
    return " ".join(said)


def plan(contest: Contest) -> Iterator[str]:
    """The format, in words."""
    data, form = contest.data, contest.data.format
    sizes = table_sizes(len(data.present), data)
    groups = [
        ngettext("{n} table of {size}", "{n} tables of {size}", len(list(alike)), size=size)
        for size, alike in groupby(sizes)
    ]
    if byes := len(data.present) - sum(sizes):
        groups.append(ngettext("{n} bye", "{n} byes", byes))
    yield _("{n:players}: {tables}.", n=len(data.present), tables=groups)
    if form.rounds:
        rounds = ngettext("{n} round", "{n} rounds", form.rounds)
        said = N_("Everyone plays {rounds}, of {n:games} each.")
        yield _(said, rounds=rounds, n=form.games)
    if form.rounds > 1 and form.draw == "swiss":
        yield _("After the first, the standings fill the tables from the top.")
    yield how_it_ranks(contest.ranking)
    if fields := list(knockout_fields(data)):
        yield _knockout_in_words(data, fields)
    else:
        yield _("There is no knockout: the standings decide.")


def _knockout_in_words(data: ContestData, fields: Sequence[int]) -> str:
    if len(fields) == 1:
        return _("A final is played by {n:players}.", n=fields[0])
    said = N_("The knockout takes {n} rounds, with this many players: {fields}.")
    text = _(said, n=len(fields), fields=" → ".join(map(str, fields)))
    return f"{text} {_('For fewer rounds, lower --advance.')}" if data.format.advance > 1 else text


def has_uneven_wins(contest: Contest) -> bool:
    """Under `losses`, wins break ties; and naming only a loser gives out more than scores do."""
    data = contest.data
    played = [contest.played[name] for _slot, name in data.slots() if contest.is_finished(name)]
    all_but_one_won = {
        sum(player.winner for player in summary.players) == len(summary.players) - 1
        for summary in played
        if len(summary.players) > 2
    }
    by_name_alone = any(summary.players[0].score is None for summary in played)
    return data.format.rank == "losses" and by_name_alone and len(all_but_one_won) > 1


def doubts(contest: Contest) -> Iterator[str]:
    """What the organiser should look into: a session that cannot count as it was drawn."""
    data = contest.data
    for slot, session in data.slots():
        where = f"{game_name(data, slot)} ({session})"
        if session in contest.damaged:
            yield _("{game}: its session is damaged, and does not count yet.", game=where)
        elif summary := contest.played.get(session):
            drawn = {fold(name): name for name in data.players_at(slot)}
            seated = {fold(player.name): player.name for player in summary.players}
            if strangers := [name for key, name in seated.items() if key not in drawn]:
                yield _("{game}: not drawn, so not counted: {names}.", game=where, names=strangers)
            if summary.status == "ended" and slot.round == len(data.rounds):
                yield _("{game}: it was stopped early, and counts as it stood.", game=where)
            if missing := [name for key, name in drawn.items() if key not in seated]:
                yield _("{game}: drawn, but not in it: {names}.", game=where, names=missing)
