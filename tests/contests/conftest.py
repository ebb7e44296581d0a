import pytest

NAMES = "Anne Bruno Chloé Dan Éva Farid Gaëlle Hugo Inès Jules Kim Léo Maya Noé Olga Paul".split()


class Cup:
    """A contest called `cup`, run through the command."""

    def __init__(self, dice):
        self.dice = dice

    def new(self, game="yams", count=8, flags=""):
        names = NAMES[:count] if count <= len(NAMES) else [f"P{n:03}" for n in range(count)]
        return self.dice(["contest", "new", "cup", game, *names, "--seed", "1", *flags.split()])

    @property
    def state(self):
        return self.dice.json("contest")

    @property
    def tables(self):
        return [table["players"] for table in self.state["tables"]]

    def draw(self, *through):
        self.dice(["contest", "draw", *(f"--through={name}" for name in through)])
        return self.tables

    def result(self, table, scores, *flags, status=0):
        """`scores` are in seat order."""
        sheet = [f"{name}={n}" for name, n in zip(self.tables[table - 1], scores, strict=True)]
        return self.dice(["contest", "result", str(table), *sheet, *flags], status)

    def play(self, scores):
        """Hand in a game at each table, from everyone's score by name."""
        for table, players in enumerate(self.tables, 1):
            if players:
                answer = self.result(table, [scores[name] for name in players])
        return answer

    def column(self, key):
        return {line["name"]: line[key] for line in self.state["standings"]}


@pytest.fixture
def cup(dice):
    return Cup(dice)


@pytest.fixture
def by_name():
    """Scores that rank the players in the order of the alphabet: 300 for Anne, 290 for Bruno…"""
    return {name: 300 - 10 * index for index, name in enumerate(NAMES)}
