"""The moves of a turn, valued by the final score that each can be expected to give."""

from functools import cache, cached_property
from math import inf

from scorekeeper.base.language import N_
from scorekeeper.coach.coach import Coach
from scorekeeper.coach.throws import Plan, places
from scorekeeper.engine import Hand, HandTurn, Move, Player
from scorekeeper.engine.match import Match
from scorekeeper.engine.options import NONE
from scorekeeper.engine.verbs import CALL, SCORE, SCRATCH, TOTAL
from scorekeeper.games.sheets.card import Box, Thrown
from scorekeeper.games.sheets.filling import Fill
from scorekeeper.games.sheets.outlook import outlook_of
from scorekeeper.games.sheets.positions import layout_of
from scorekeeper.games.sheets.sheet import Sheet

FURTHEST = 5
"""The most throws that a plan looks ahead, however many have been saved."""
SAVED_THROW = 0.2
"""What a throw saved is taken to be worth, as a share of a box."""


class Expecting(Coach[Sheet]):
    meaning, heading = N_("your expected final score"), N_("Final score")
    can_review = True

    def __init__(self, match: Match, own_hand: bool = False, player: Player | None = None) -> None:
        super().__init__(match, own_hand)
        self.player = player or self.player
        self.card, self.sheet = self.game.card, self.game.sheets[self.player]
        self.layout = layout_of(self.card)
        self.after_box, self.finals = cache(self._after_box), cache(self._finals)
        self.has_memory = {*self.card.upper, *self.card.difference, *self.card.rising}
        self.has_memory |= {*self.card.alike_rows, self.card.difference_times}

    @property
    def turn(self) -> HandTurn:
        return self.game.turns[self.player]

    def prepare(self) -> None:
        self.outlook = outlook_of(self.card)
        self.exact = self.outlook.is_exact(self.sheet)

    @cached_property
    def columns(self) -> dict[str, float]:
        return {n: self.outlook.column(self.card.columns[n], f) for n, f in self.sheet.items()}

    @cached_property
    def earned(self) -> float:
        written = self.card.sheet_total(self.sheet)
        return self.player.points - written + sum(self.columns.values())

    @cached_property
    def turns_left(self) -> int:
        """This one included."""
        return self.card.boxes_left(self.sheet)

    def _after_box(self, row: str, name: str, points: int) -> float:
        """The expected final score once these points are written."""
        column, filled = self.card.columns[name], self.sheet[name]
        if points and row not in self.has_memory:
            return self.after_box(row, name, 0) + column.times * points
        filled = filled | {row: points if self.card.keeps_order(row, points, filled) else 0}
        if self.turns_left == 1:
            before = self.card.total(column, self.sheet[name])
            return self.player.points + self.card.total(column, filled) - before
        gain = self.outlook.column(column, filled) - self.columns[name]
        return self.earned + gain + self.outlook.to_come(self.sheet | {name: filled})

    def worth(self, row: str, name: str, points: int, more: float = 0) -> float:
        """What it is worth to write these points, and to earn `more` beside them."""
        return self.after_box(row, name, points) + more

    def saving(self, used: int) -> float:
        """What the throws left unused will be worth to later turns."""
        turns = self.turns_left
        if not self.game.save_throws or turns == 1:
            return 0
        a_box = self.outlook.to_come(self.sheet) / turns
        return SAVED_THROW * abs(a_box) * min(self.turn.throws - used, FURTHEST * (turns - 1))

    def filling(self, thrown: Thrown) -> dict[Move, float]:
        fill, values = Fill(SCORE, self.game.whole_turn(self.player), thrown), {}
        for (row, name), points in fill.boxes().items():
            more = self.card.extra(thrown.hand, self.sheet[name]) + self.saving(thrown.throws)
            values[fill.move(row, name)] = self.worth(row, name, points, more)
            if self.card.may_always_scratch(row):
                values[Move(SCRATCH, fill.words(row, name))] = self.worth(row, name, 0, more)
        return values

    def _finals(self, used: int, call: Box | None, trusted: bool = False) -> list[float]:
        """By hand: the best box for it. A later throw is supposed not to be a fresh one."""
        card, boxes, saving = self.card, [], self.saving(used)
        thrown = Thrown((), used, used == 1, call, trusted)
        for name, column in card.columns.items():
            for row in card.open_rows(column, self.sheet[name]):
                if call not in (None, (row, name)):
                    continue
                points = self.layout.points(row, used)
                if card.limit_on(row, column, thrown):
                    points = [0] * len(points)
                least = self.worth(row, name, 0, saving) if card.may_always_scratch(row) else -inf
                values = {p: max(least, self.worth(row, name, p, saving)) for p in set(points)}
                boxes.append(map(values.__getitem__, points))
        best = list(map(max, zip(*boxes, strict=True)))
        for hand in self.special_hands:
            best[places(card.dice)[hand]] = max(self.filling(thrown._replace(hand=hand)).values())
        return best

    @cached_property
    def special_hands(self) -> list[Hand]:
        """Those that are more than their points in a row: jokers, extras, and winning hands."""
        card = self.card
        winning = [worth for worth in card.rows.values() if worth.can_win]
        hands = (
            [h for h in places(card.dice) if any(w.wins(h, 1) for w in winning)] if winning else []
        )
        return hands + (card.all_alike if card.extra_points or card.joker != NONE else [])

    def plan(self, call: Box | None, trusted: bool = False) -> Plan:
        most = min(self.turn.throws, self.turn.used + FURTHEST)
        same = not self.card.depends_on_throws
        return Plan(
            self.card.dice, most, lambda used: self.finals(1 if same else used, call, trusted)
        )

    def values(self) -> dict[Move, float]:
        self.prepare()
        turn, offers = self.turn, self.request.offers
        values = self.filling(fill.thrown) if isinstance(fill := offers.get(SCORE), Fill) else {}
        for move in offers[CALL].legal() if CALL in offers else ():
            plan = self.plan(self.game.box_of(move))
            throwing = plan.throwing(turn).values()  # to stand needs no call
            values[move] = max(
                throwing,
                default=plan.holding(turn.hand, turn.used, stands=True) if turn.used else 0,
            )
        return values | self.plan(self.game.called).throwing(turn)

    def outcome(self, move: Move) -> float:
        self.prepare()
        if move.verb is TOTAL:
            return self.worth(*self.game.box_of(move), move.amount)
        return float(self.plan(self.game.called, bool(move.amount)).after(self.turn, move))
