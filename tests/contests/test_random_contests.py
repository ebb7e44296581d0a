"""Random contests to their end, beside a recount from the sheets that were handed in."""

from collections import Counter, defaultdict
from random import Random

import pytest


class Evening:
    def __init__(self, dice, seed):
        self.dice, self.rng = dice, Random(seed)
        choice = self.rng.choice
        self.game = choice(["yams", "neuf-cases", "421"])
        self.size, self.rounds, self.games = (
            choice([2, 3, 4, 5]),
            choice([0, 1, 2, 3]),
            choice([1, 2]),
        )
        self.by = choice(["points", "wins", "losses", "places"])
        self.entrants = [f"P{n:02}" for n in range(self.rng.randint(2, 13))]
        self.gone, self.knocked_out = set(), set()
        self.played = []
        """For each round, its sheets, and a count of each player's games that were byes."""
        self.do(
            "new", "cup", self.game, *self.entrants, f"--seed={seed}", f"--table={self.size}",
            f"--rounds={self.rounds}", f"--games={self.games}", f"--rank={self.by}",
            f"--qualify={choice([0, 2, 5])}", f"--draw={choice(['mix', 'swiss'])}",
        )  # fmt: skip

    def do(self, *words):
        self.state = self.dice.json(["contest", *map(str, words)])

    def come_and_go(self):
        state, present = self.state, [name for name in self.entrants if name not in self.gone]
        if self.rng.random() < 0.4 and state["round"] < max(1, self.rounds):
            name = self.rng.choice([f"P{len(self.entrants):02}", *sorted(self.gone)])
            self.entrants += [] if name in self.gone else [name]
            self.gone.discard(name)
            self.do("join", name)
        if self.rng.random() < 0.4 and not self.state["over"]:
            self.gone.add(name := self.rng.choice(present))
            self.do("leave", name)

    def draw(self):
        """Any tie is settled for the first of those whom the refusal names."""
        through = []
        for line in self.dice("contest").text.split("."):
            names, _tied, places = line.rpartition(": ")[2].partition(" are tied for ")
            if places:
                through += (
                    names.replace(",", "").replace("and ", "").split()[: int(places.split()[0])]
                )
        self.do("draw", *(f"--through={name}" for name in through))
        seats = [name for table in self.state["tables"] for name in table["players"]]
        still_in = [line["name"] for line in self.state["standings"] if not line["out"]]
        assert sorted(seats + self.state["byes"]) == sorted(still_in)
        if self.state["round"] <= self.rounds:
            assert set(still_in) == set(self.entrants) - self.gone
        assert not set(still_in) & (self.gone | self.knocked_out)
        self.knocked_out |= set(self.entrants) - self.gone - set(still_in)

    def play_the_round(self):
        sheets = []
        for table in self.state["tables"]:
            for _session in table["sessions"]:
                sheets.append({name: self.rng.randrange(6) for name in table["players"]})
                self.do("result", table["table"], *(f"{n}={s}" for n, s in sheets[-1].items()))
        self.played.append((sheets, self.state["byes"]))

    def recount(self):
        """Each player's total, games and wins."""
        sign, lines = 1 if self.game == "yams" else -1, defaultdict(Counter)
        for sheets, byes in self.played[: self.rounds]:
            for sheet in sheets:
                for name, own in sheet.items():
                    behind = sum(sign * other < sign * own for other in sheet.values())
                    wins = all(sign * other <= sign * own for other in sheet.values())
                    losses = not wins and not behind
                    lines[name].update(games=1, points=own, wins=wins, losses=losses, places=behind)
            scores = [score for sheet in sheets for score in sheet.values()] or [0]
            for name in byes * self.games:
                mean = sum(scores) // len(scores)
                lines[name].update(games=1, points=mean, wins=1, places=self.size - 1)
        return {n: [lines[n][key] for key in (self.by, "games", "wins")] for n in self.entrants}

    def check_the_standings(self):
        standings, figures = self.state["standings"], self.recount()
        assert {s["name"]: [s["total"], s["games"], s["wins"]] for s in standings} == figures
        assert [line["rank"] for line in standings] == sorted(line["rank"] for line in standings)
        if self.state["stage"] != "rounds" or (self.state["over"] and self.gone):
            return
        is_low = self.by == "losses" or (self.by == "points" and self.game != "yams")
        merits = {
            name: (games, -total, wins) if is_low else (total, wins)
            for name, (total, games, wins) in figures.items()
        }
        here = [line for line in standings if line["name"] not in self.gone]
        for one in here:
            for other in here:
                is_ahead = merits[one["name"]] > merits[other["name"]]
                assert (one["rank"] < other["rank"]) == is_ahead


@pytest.mark.parametrize("seed", range(40))
def test_a_random_contest_seats_everyone_once_and_agrees_with_a_recount(dice, seed):
    evening = Evening(dice, seed)
    while not evening.state["over"]:
        evening.draw()
        evening.come_and_go()
        evening.play_the_round()
        evening.check_the_standings()
        evening.come_and_go()
    assert evening.state["winners"]
    assert not set(evening.state["winners"]) & evening.knocked_out
