"""Drawing the next round: who plays, who has a bye, and who sits where."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, cycle, islice
from random import Random

from scorekeeper.base.errors import Illegal, UsageError
from scorekeeper.base.language import N_, _
from scorekeeper.base.text import fold
from scorekeeper.contest.contest import Contest, Cut
from scorekeeper.contest.data import ContestData, DrawnGame, DrawnTable, Round
from scorekeeper.contest.mixing import mixed
from scorekeeper.contest.shape import table_sizes
from scorekeeper.notation.command_names import command


def next_round(contest: Contest, through: Sequence[str], names_taken: Iterable[str]) -> Round:
    """`through` settles any tie across a cut. `names_taken` are those of existing sessions."""
    data = contest.data
    going_on = _going_on(contest.next_cuts, through)
    sizes = table_sizes(len(going_on), data)
    bye_count = len(going_on) - sum(sizes)
    by_rank = [name for name in contest.ranks_in_the_rounds if name in going_on]
    seeds: list[str] = []
    if len(data.rounds) >= data.format.rounds:
        seeds = [n for n in data.knockout[-1].seeds if n in going_on] if data.knockout else by_rank
        byes = _fewest_byes(seeds, data.knockout, bye_count)
        seating = _snake([name for name in seeds if name not in byes], sizes)
    elif data.format.draw == "swiss" and data.rounds:
        byes = _fewest_byes(by_rank[::-1], data.rounds, bye_count)
        from_the_top = (name for name in by_rank if name not in byes)
        seating = [list(islice(from_the_top, size)) for size in sizes]
    else:
        players = [name for name in contest.by_lot if name in going_on]
        byes = _fewest_byes(players[::-1], data.rounds, bye_count)
        lot = Random(f"{data.seed}:{len(data.rounds)}").random
        seating = mixed([name for name in players if name not in byes], sizes, data.rounds, lot)
    games_at = _naming(data, names_taken)
    tables = [DrawnTable(names, games_at(number)) for number, names in enumerate(seating, 1)]
    return Round(tables, byes, seeds)


def _going_on(cuts: Sequence[Cut], through: Sequence[str]) -> set[str]:
    for name in through:
        if not any(name in cut.tied for cut in cuts):
            said = N_("{player} is in no tie for a place, so --through cannot name them.")
            raise UsageError(_(said, player=name))
    is_settled = True
    for cut in cuts:
        chosen = [name for name in cut.tied if name in through]
        if len(chosen) > cut.places_left:
            said = N_("Only {n} of {names} can go on.")
            raise UsageError(_(said, n=cut.places_left, names=chosen))
        is_settled = is_settled and len(chosen) == cut.places_left
    if not is_settled:
        how = _("Settle it, by a throw of the dice if you like, and name each who goes on:")
        example = command("contest draw", *through_flags(cuts))
        by_lot = _("Or leave it to chance: {command}", command=command("contest draw", "--by-lot"))
        raise Illegal("\n".join([*ties_in_words(cuts), how, f"  {example}", by_lot]))
    return {*through, *(name for cut in cuts for name in cut.through)}


def ties_in_words(cuts: Sequence[Cut]) -> list[str]:
    sentences = []
    for cut in cuts:
        if cut.tied:
            one, many = (
                N_("{names} are tied for {n} place."),
                N_("{names} are tied for {n} places."),
            )
            said = _(one if cut.places_left == 1 else many, names=list(cut.tied), n=cut.places_left)
            sentences.append(_("Table {n}: {said}", n=cut.table, said=said) if cut.table else said)
    return sentences


def through_flags(cuts: Sequence[Cut]) -> list[str]:
    """With a name to fill in for each place that is left."""
    places = sum(cut.places_left for cut in cuts)
    return ["--through", *[_("NAME")] * places] if places else []


def _fewest_byes(in_line: Sequence[str], past: Sequence[Round], wanted: int) -> list[str]:
    had = Counter(name for drawn in past for name in drawn.all_byes)
    return sorted(in_line, key=had.__getitem__)[:wanted]


def _snake(seeds: Sequence[str], sizes: Sequence[int]) -> list[list[str]]:
    """Deal them to tables 1, 2, 3, 3, 2, 1 and so on, passing over a table that is full."""
    tables: list[list[str]] = [[] for _size in sizes]
    there_and_back = cycle([*range(len(sizes)), *reversed(range(len(sizes)))])
    for name in seeds:
        with_room = next(index for index in there_and_back if len(tables[index]) < sizes[index])
        tables[with_room].append(name)
    return tables


def _naming(data: ContestData, names_taken: Iterable[str]) -> Callable[[int], list[DrawnGame]]:
    """A function that gives a table's games, each with a name that no session has."""
    taken = set(map(fold, names_taken))

    def candidates(table: int, game: int) -> Iterator[str]:
        usual = f"{data.name}-{len(data.rounds) + 1}-{table}"
        usual += f"-{game}" if data.format.games > 1 else ""
        yield usual
        yield from (f"{usual}_{number}" for number in count(2))

    def games_at(table: int) -> list[DrawnGame]:
        return [
            DrawnGame(next(name for name in candidates(table, game) if fold(name) not in taken))
            for game in range(1, data.format.games + 1)
        ]

    return games_at
