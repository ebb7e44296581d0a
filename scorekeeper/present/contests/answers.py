"""What the `contest` commands answer. Each answer ends with what the organiser does next."""

from collections.abc import Sequence
from pathlib import Path

from scorekeeper.base.language import N_, _
from scorekeeper.base.quoting import quote
from scorekeeper.contest.contest import Contest
from scorekeeper.contest.data import Slot
from scorekeeper.contest.draw import through_flags, ties_in_words
from scorekeeper.notation.command_names import command, command_on, spoken_flag
from scorekeeper.present import document as doc
from scorekeeper.present.contests import words
from scorekeeper.present.result import Json, Result
from scorekeeper.present.viewer import Viewer

Step = tuple[str, str]
"""A command to type, and what it does."""
UNEVEN_WINS = N_(
    "Mind the wins, which break ties: a result that names only the loser is a win for everyone"
    " else, but a game with scores is a win only for its best."
)


def contest_state(contest: Contest) -> Json:
    data = contest.data
    present = data.rounds[-1] if data.rounds else None
    tables = [
        {
            "table": number,
            "players": table.seated,
            "sessions": table.sessions,
            "over": contest.are_finished([table]),
        }
        for number, table in enumerate(present.tables if present else (), 1)
    ]
    return {
        "contest": data.name,
        "game": data.game,
        "round": len(data.rounds),
        "stage": data.stage(len(data.rounds)),
        "over": contest.is_over,
        "winners": contest.winners,
        "byes": present.all_byes if present else [],
        "tables": tables,
        "standings": [
            {"name": line.name, "rank": line.rank, **line.total._asdict(), "out": line.out}
            for line in contest.standings
        ],
        "damaged": list(contest.damaged),
    }


class ContestAnswer(Result):
    contest: Contest
    is_the_last_made: bool
    """If not, the commands that it suggests must name it."""

    def body(self, viewer: Viewer) -> doc.Document:
        raise NotImplementedError

    def data(self) -> Json:
        return contest_state(self.contest)

    def document(self, viewer: Viewer) -> doc.Document:
        contest = self.contest
        page = [doc.sentence(doc.strong(words.title(contest.data))), *self.body(viewer), ""]
        page += [doc.sentence(doc.bad(doubt)) for doubt in words.doubts(contest)]
        is_between_rounds = not contest.unfinished and not contest.data.knockout
        if is_between_rounds and words.has_uneven_wins(contest):
            page.append(doc.Paragraph(_(UNEVEN_WINS)))
        page += [doc.Paragraph(doc.strong(said)) for said in self._where_it_stands()]
        if viewer.is_at_the_computer:
            page.append(doc.Glossary([*self._next_steps(), *self.more_steps()]))
        return page

    def _where_it_stands(self) -> list[str]:
        contest, rounds = self.contest, len(self.contest.data.rounds)
        if contest.is_over:
            cut_short = [] if contest.is_in_the_last_round else [_("Too few are left to go on.")]
            return [*cut_short, words.who_wins(contest)]
        if not contest.unfinished:
            said = _("Round {n} is over.", n=rounds) if rounds else _("Next, draw the first round.")
            return [said, *ties_in_words(contest.next_cuts)]
        if contest.can_undraw and min(contest.unfinished).round == rounds:
            return [_("The tables can begin.")]
        return [words.still_to_finish(contest)]

    def to_type(self, *typed: str) -> str:
        named = [] if self.is_the_last_made else ["--contest", self.contest.data.name]
        return command(*typed, *named)

    def _next_steps(self) -> list[Step]:
        contest, name = self.contest, self.contest.data.name
        if contest.is_over:
            return [
                *self._to_part_the_winners(),
                (self.to_type("contest print", f"{name}.html"), _("the standings, to pin up")),
                (
                    self.to_type("contest export", f"{name}.xlsx"),
                    _("every game, for a spreadsheet"),
                ),
            ]
        if contest.unfinished:
            return self._steps_of_a_round(min(contest.unfinished, key=self._is_being_played))
        if flags := through_flags(contest.next_cuts):
            return [
                (self.to_type("contest draw", *flags), _("name who goes on")),
                (self.to_type("contest draw", "--by-lot"), _("or leave it to chance")),
            ]
        steps = [(self.to_type("contest draw"), _("who sits where"))]
        if not contest.data.rounds:
            steps += [
                (self.to_type("contest join", _("NAME")), _("one more entrant")),
                (self.to_type("contest change", "--qualify", "8"), _("or change the format")),
            ]
        return steps

    def _to_part_the_winners(self) -> list[Step]:
        data, last = self.contest.data, len(self.contest.data.rounds)
        is_one_game = data.stage(last) == "final" and len(data.rounds[-1].tables[0].sessions) == 1
        if (
            is_one_game
            and self.contest.winners[1:]
            and words.what_to_hand_in(data, last) == "winner"
        ):
            named = self.to_type("contest result", "1", "--game", "1", "--winner", _("NAME"))
            return [(named, _("if there must be one winner"))]
        return []

    def _is_being_played(self, slot: Slot) -> bool:
        summary = self.contest.played.get(self.contest.unfinished[slot])
        return bool(summary and summary.entries)

    def _steps_of_a_round(self, slot: Slot) -> list[Step]:
        contest, data = self.contest, self.contest.data
        session = contest.unfinished[slot]
        if self._is_being_played(slot):
            again = self.to_type("contest"), _("see how far it has got")
            return [(command_on(session, "play"), _("play on here")), again]
        is_to_replace = slot.round < len(data.rounds) or contest.has_begun(session)
        result = self.to_type("contest result", session if is_to_replace else str(slot.table))
        needed = words.what_to_hand_in(data, slot.round)
        if needed == "loser":
            steps = [(f"{result} {spoken_flag('--loser')} {_('NAME')}", _("hand in who lost"))]
        elif needed == "winner":
            steps = [(f"{result} {spoken_flag('--winner')} {_('NAME')}", _("hand in who won"))]
        else:
            pairs = " ".join(f"{quote(name)}=…" for name in data.players_at(slot))
            steps = [(f"{result} {pairs}", _("hand in its scores"))]
        if session in contest.damaged:
            steps.append((command_on(session, "repair"), _("or recover what holds")))
        elif session in contest.played:
            steps.append((command_on(session, "play"), _("or play it here")))
        return steps

    def more_steps(self) -> list[Step]:
        return []

    def the_tables(self) -> doc.Document:
        contest, data = self.contest, self.contest.data
        if not data.rounds:
            return []
        tables, rows = data.rounds[-1].tables, list[tuple[doc.Text, str]]()
        labels = [words.table_name(number) for number in range(1, len(tables) + 1)]
        for label, table in zip(labels, tables, strict=True):
            for index, game in enumerate(table.games):
                summary = contest.played.get(game.session)
                who = ", ".join(table.players_of(game))
                if summary and summary.entries:
                    who = words.scores_on_a_line(summary)
                elif index and game.session:
                    who = _("{player} starts", player=table.starter(index))
                term = doc.strong(("" if index else label).ljust(len(labels[-1])))
                said = " · ".join(filter(None, [who, words.state_of(contest, game.session)]))
                rows.append(([term, "  ", doc.muted(game.session)], said))
        remarks = [*words.byes(data), *words.what_is_at_stake(data)]
        return ["", doc.Glossary(rows), *map(doc.sentence, remarks)]


class ContestStatus(ContestAnswer):
    def body(self, viewer: Viewer) -> doc.Document:
        contest = self.contest
        if not contest.data.rounds:
            names = doc.Paragraph(", ".join(contest.data.present), margin=2)
            return ["", *map(doc.sentence, words.plan(contest)), "", names]
        if len(contest.data.rounds) == 1 and contest.unfinished and not words.has_totals(contest):
            return self.the_tables()
        standings = words.standings_grid(contest, contest.standings)
        how = doc.Paragraph(doc.muted(words.how_the_standings_work(contest)))
        if not viewer.is_at_the_computer:
            return [standings, how, *self.the_tables()]
        return [*self.the_tables(), "", standings, how]


class Drawn(ContestAnswer):
    def body(self, viewer: Viewer) -> doc.Document:
        return self.the_tables()

    def more_steps(self) -> list[Step]:
        data = self.contest.data
        steps = [(self.to_type("contest print", f"{data.name}.html"), _("the draw, to pin up"))]
        if len(data.rounds) == 1:
            serve = command("serve", "--contest", data.name, "--lan", "--keep-links")
            steps.append((serve, _("a phone at each table, and the TV")))
        return steps


class Undrawn(ContestAnswer):
    def body(self, viewer: Viewer) -> doc.Document:
        return [_("The draw of round {n} is taken back.", n=len(self.contest.data.rounds) + 1)]


class FormatChanged(ContestAnswer):
    def body(self, viewer: Viewer) -> doc.Document:
        return ["", *map(doc.sentence, words.plan(self.contest))]


class ContestDeleted(Result):
    name: str
    copy: Path

    def document(self, viewer: Viewer) -> doc.Document:
        said = N_("The contest {name} is deleted. Its file is kept as {path}")
        return [
            _(said, name=self.name, path=self.copy),
            _("The games that were played stay among the sessions."),
            doc.Glossary([(command("contest new"), _("make another"))]),
        ]

    def data(self) -> Json:
        return {"contest": self.name, "trash": str(self.copy)}


class ContestList(Result):
    contests: Sequence[Contest]
    last_made: str | None

    def document(self, viewer: Viewer) -> doc.Document:
        if not self.contests:
            return [
                _("There is no contest yet. To make one: {command}", command=command("contest new"))
            ]
        rows = [
            (
                "►" if contest.data.name == self.last_made else "",
                doc.strong(contest.data.name),
                contest.data.rules().spoken_title(),
                _("{n:players}", n=len(contest.data.present)),
                doc.Cell(self._state(contest), most=40),
            )
            for contest in self.contests
        ]
        step = command("contest", "--contest", _("NAME")), _("its tables and its standings")
        return [doc.Grid(rows), "", doc.Glossary([step])]

    def _state(self, contest: Contest) -> str:
        if contest.is_over:
            return _("Won by {names}", names=contest.winners)
        return words.stage_of(contest.data, len(contest.data.rounds))

    def data(self) -> Json:
        keys = ("contest", "game", "round", "stage", "over", "winners")
        listed = []
        for state in map(contest_state, self.contests):
            more = {"entrants": len(state["standings"]), "last": state["contest"] == self.last_made}
            listed.append({key: state[key] for key in keys} | more)
        return {"contests": listed}
