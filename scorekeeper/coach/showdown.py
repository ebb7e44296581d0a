"""The coach of the games in which hands are compared, round by round.

For a round's last player every other hand is known, and the values are exact. Earlier players
are told what holds if those to come simply play for a high hand.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import TypeVar

from scorekeeper.base.language import N_, Phrase
from scorekeeper.coach.coach import STAND, THROW, Coach, Odds
from scorekeeper.coach.throws import Plan, best_chance, chance_keeping, places, supposed, throws
from scorekeeper.engine import Hand, HandTurn, Move, Player, Showdown
from scorekeeper.engine.dice import all_hands, hand_of, parts
from scorekeeper.engine.match import Match

S = TypeVar("S", bound=Showdown)

_levels: dict[object, tuple[int, ...]] = {}


def levels(game: Showdown) -> tuple[int, ...]:
    """For each hand, how many different strengths lie below it."""
    probes = all_hands(game.dice)[:2]  # tells apart the orders that one game may switch between
    key = (game.family or game.id, str(game.options), *map(game.strength, probes))
    if key not in _levels:
        strengths = [game.strength(hand) for hand in all_hands(game.dice, game.die)]
        order = sorted(set(strengths))
        _levels[key] = tuple(bisect_left(order, strength) for strength in strengths)
    return _levels[key]


@cache
def chances_of_beating(level: tuple[int, ...], dice: int, most: int, whole: bool) -> list[float]:
    """For each hand, its chance against someone who plays `most` throws for a high one."""
    spread = [ways / 6**dice for ways in throws(dice).values()]
    plan = Plan(dice, most, lambda _used: _beating(level, list(throws(dice).values())), whole)
    ended = [0.0] * len(level)
    for used in range(1, most):
        spread, moving = [0.0] * len(level), spread
        kept_shares: dict[Hand, float] = {}
        for (hand, place), share in zip(places(dice).items(), moving, strict=True):
            kept = max([()] if whole else parts(hand)[:-1], key=lambda k: plan.keeping(k, used))
            if plan.keeping(kept, used) > plan.final(used)[place]:
                kept_shares[kept] = kept_shares.get(kept, 0) + share
            else:
                ended[place] += share
        for kept, share in kept_shares.items():
            count = dice - len(kept)
            for thrown, ways in throws(count).items():
                spread[places(dice)[hand_of(kept + thrown)]] += share * ways / 6**count
    return _beating(level, [a + b for a, b in zip(ended, spread, strict=True)])


def _beating(level: Sequence[int], weights: Sequence[float]) -> list[float]:
    """The share of the weights that lies below each hand, and half of what is level with it."""
    at = [0.0] * (max(level) + 1)
    for step, weight in zip(level, weights, strict=True):
        at[step] += weight
    up_to = list(accumulate(at))
    return [(up_to[step] - at[step] / 2) / up_to[-1] for step in level]


class ShowdownCoach(Coach[S]):
    meaning = N_("the chance of winning this round")
    is_chance = True
    can_review = True
    leader_limits = True

    def __init__(self, match: Match, own_hand: bool = False) -> None:
        super().__init__(match, own_hand)
        self.hands = {p: hand for p, hand in self.game.final_hands.items() if p is not self.player}
        self.to_come = len(self.table.still_in) - len(self.hands) - 1
        self.exact = not self.to_come

    @property
    def turn(self) -> HandTurn:
        return self.game.turns[self.player]

    def estimate(self, hand: Hand, first: float, last: float) -> float:
        """The value of a final hand that has these chances of being the best and the worst."""
        return first

    def settled(self, hands: dict[Player, Hand], used: int) -> float | None:
        """The exact value once every hand is known, where `estimate` would not be exact."""
        return None

    def finals(self, turn: HandTurn, used: int) -> list[float]:
        level, dice = levels(self.game), self.game.dice
        rivals = sorted(level[places(dice)[hand]] for hand in self.hands.values())
        most = used if self.leader_limits and not self.hands else turn.throws
        beating = chances_of_beating(level, dice, most, turn.whole) if self.to_come else level
        found = []
        for hand, step, beats in zip(all_hands(dice, self.game.die), level, beating, strict=True):
            value = None if self.to_come else self.settled(self.hands | {self.player: hand}, used)
            if value is None:
                below, up_to = bisect_left(rivals, step), bisect_right(rivals, step)
                share = 1 / (1 + up_to - below)  # a rampo favours nobody
                first = share * beats**self.to_come if up_to == len(rivals) else 0
                last = share * (1 - beats) ** self.to_come if not below else 0
                value = self.estimate(hand, first, last)
            found.append(-value if self.low else value)
        return found

    def plan(self, turn: HandTurn) -> Plan:
        return Plan(turn.dice, turn.throws, lambda used: self.finals(turn, used), turn.whole)

    def signed(self, value: float) -> float:
        return -value + 0.0 if self.low else value

    def values(self) -> dict[Move, float]:
        turn = self.turn
        plan = self.plan(turn)
        values = {STAND: plan.holding(turn.hand, turn.used, stands=True)} if turn.used else {}
        return {move: self.signed(value) for move, value in (values | plan.throwing(turn)).items()}

    def outcome(self, move: Move) -> float:
        return self.signed(self.plan(self.turn).after(self.turn, move))

    def reason(self, move: Move) -> Phrase | None:
        turn, strength = self.turn, self.game.strength
        kept = turn.kept if move == THROW else move.dice
        rivals = sorted(self.hands.values(), key=strength)
        if move == STAND and not rivals and self.leader_limits and self.to_come:
            return Phrase(
                N_("the others then get only {n:throws} to beat {dice}"),
                n=turn.used,
                dice=turn.hand,
            )
        hand = rivals[0 if self.game.worst_pays else -1] if rivals else turn.hand
        is_ahead = strength(turn.hand) > strength(hand)
        if move == STAND:
            said = N_("{dice} beats {hand}, and another throw could spoil it")
            return Phrase(said, dice=turn.hand, hand=hand) if is_ahead else None
        if is_ahead:
            hand = max(turn.hand, rivals[-1], key=strength)
        chance = chance_keeping(turn, kept, lambda other: strength(other) > strength(hand))
        said = N_("that way you beat {hand}, {chance:often}")
        return Phrase(said, hand=hand, chance=chance) if chance else None

    def odds(self) -> Odds:
        if self.match.roll_off:
            return {}
        if self.game.tie:
            turn = HandTurn(self.player, self.game.die, self.game.dice, 1, True, False)
            return self.odds_of(turn, [hand for hand in self.game.tie.values() if hand])
        return self.odds_of(self.turn, list(self.hands.values()))

    def odds_after(self, hand: Hand, left: int) -> Odds:
        return self.odds_of(supposed(self.turn, hand, left), [])

    def odds_of(self, turn: HandTurn, rivals: list[Hand]) -> Odds:
        level = dict(zip(places(turn.dice), levels(self.game), strict=True))
        wanted = {}
        rivals = sorted(rivals, key=level.__getitem__, reverse=True)
        for rival in dict.fromkeys(rivals[:1] + (rivals[-1:] if self.game.worst_pays else [])):
            wanted[Phrase(N_("beat {hand}"), hand=rival)] = level[rival] + 1
        hands = sorted(all_hands(turn.dice, turn.die), key=level.__getitem__, reverse=True)
        weakest = {self.game.combination(hand): level[hand] for hand in hands}
        for name, step in weakest.items():
            if name and step:
                better = Phrase(N_("{name} or better"), name=Phrase(name))
                wanted[Phrase(name) if step == level[hands[0]] else better] = step
        return {
            what: best_chance(turn, lambda hand, least=least: level[hand] >= least)  # type: ignore[misc]
            for what, least in wanted.items()
        }
