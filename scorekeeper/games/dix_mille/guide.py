from collections.abc import Iterator
from functools import partial

from scorekeeper.base.language import N_, _
from scorekeeper.base.text import capitalised, fold
from scorekeeper.engine.hand_tables import NOTHING, case_of
from scorekeeper.engine.needs import Sum
from scorekeeper.engine.options import NONE
from scorekeeper.games.dix_mille.rules import BOOKLET_SCORES, DixMille
from scorekeeper.games.dix_mille.scoring import Aside
from scorekeeper.games.dix_mille.table import WINS
from scorekeeper.notation import answers
from scorekeeper.present.document import Document, Glossary, Paragraph
from scorekeeper.present.guide import Guide, RuleQuestion, is_worth
from scorekeeper.present.worths import need_in_words, worth_in_words

SHORT_RUNS, LONG_RUN = ("12345", "23456"), "123456"
_RULES = {
    "opening": N_("Your first score must reach {opening}."),
    "least": N_("No turn of less than {least} can be banked."),
    "keep_all": N_("You must keep every die that can be kept."),
    "take_over": N_(
        "After a stop with dice left, the next player may inherit them, with those points at risk."
    ),
    "same_score": N_("Landing on another player's score strikes out their last gain."),
    "exact": N_("A turn that would pass the target banks nothing."),
    "last_round": N_("Once the target is reached, everyone else has one more turn."),
    "finish_round": N_("Once the target is reached, the round is played to its end."),
}
"""The sentence for each option that adds a rule when it is set."""


class DixMilleGuide(Guide[DixMille]):
    samples = ((1, 1, 1, 5, 2, 3), (2, 2, 2, 2, 3, 4), (1, 2, 3, 4, 5, 6), (3, 3, 4, 4, 6, 6))

    def meanings(self) -> dict[str, str]:
        replaced = BOOKLET_SCORES if self.game.scores else ()
        return {name: text for name, text in super().meanings().items() if name not in replaced}

    def named(self, key: str) -> str:
        """A key of `[scores]`, in words."""
        if key == NOTHING:
            return _("a throw of all the dice that scores nothing")
        return need_in_words(case_of(key, "0").need)

    def entry(self, table: str, key: str, value: str) -> str:
        return self.named(key)

    def sections(self) -> dict[str, Document]:
        return {_("Play"): [Paragraph(" ".join(self.sentences()), 2)], _("Hands"): self.hands()}

    def sentences(self) -> list[str]:
        """How a turn and the game go, under the options in force."""
        said = N_(
            "You throw {dice:dice}, and keep some that score. Then you throw the rest, or stop to "
            "bank. A throw with nothing to keep loses the turn. The target is {target}."
        )
        return [_(said, dice=self.game.dice, target=self.game.target), *self.other_rules().values()]

    def other_rules(self) -> dict[str, str]:
        game, said = self.game, {}
        if game.hot_dice == "must":
            said["hot_dice"] = _("With every die aside, you must throw them all again.")
        else:
            said["hot_dice"] = _("With every die aside, you may throw them all again.")
        said |= {
            name: _(text, **game.options) for name, text in _RULES.items() if game.options[name]
        }
        if need := game.scoring.confirm:
            text = N_("After keeping {hand}, you must throw again before you can stop.")
            said["confirm"] = _(text, hand=need_in_words(need))
        if game.step != 50:
            said["step"] = _("Points go in steps of {step}.", step=game.step)
        if not game.fifty:
            said["fifty"] = _("A turn that ends in 50 cannot be banked.")
        if game.blanks:
            cost = game.blanks_cost
            cost = _("your last gain") if isinstance(cost, str) else _("{n:points}", n=cost)
            text = N_("A turn that scores nothing earns a cross, and {n} of them cost {cost}.")
            said["blanks"] = _(text, n=game.blanks, cost=cost)
        if game.blanks and game.exact and game.overshoot == "blank":
            said["overshoot"] = _("Passing the target earns a cross too.")
        return said

    def statements(self) -> dict[str, str]:
        game = self.game
        said = {
            "dice": _("You play with {dice:dice}.", dice=game.dice),
            "target": _("The target is {target}.", target=game.target),
            "build": self.how_three_alike_are_made(),
            **self.other_rules(),
        }
        for key, worth in self.as_a_table().items():
            if len(key) <= game.dice or not key.isalnum():
                words = worth_in_words(case_of(key, worth))
                said[key] = f"{capitalised(self.named(key))}{_(': ')}{words}."
        return said

    def how_three_alike_are_made(self) -> str:
        if self.game.build and not self.game.scores:
            return _("A pair may be kept to start three alike.")
        return _("Each throw is scored alone.")

    def hands(self) -> Document:
        return [Glossary(self.worths_by_hand()), Paragraph(self.how_three_alike_are_made(), 2)]

    def worths_by_hand(self) -> list[tuple[str, str]]:
        game = self.game
        scores = game.scores or self.booklet_scores()
        rows = [(self.named(key), worth_in_words(case_of(key, scores[key]))) for key in scores]
        if not game.scores:
            further = _("doubles them") if game.doubling else "100"
            rows.append((_("each die that joins three alike"), further))
        return rows

    def booklet_scores(self) -> dict[str, str]:
        """What the booklet's options score, written as a table of `[scores]`."""
        game = self.game
        scores = {
            "1": "100",
            "5": "50",
            "111": str(game.aces),
            "aaa": "100*a",
            "123456": str(game.suite),
        }
        if game.petite_suite:
            scores["run 5"] = "500"
        if game.three_pairs:
            scores["aabbcc"] = str(game.three_pairs)
        return scores

    def as_a_table(self) -> dict[str, str]:
        """All that scores, as `[scores]` would say it, with each run on a line of its own."""
        game = self.game
        scores = dict(game.scores or self.booklet_scores())
        if not game.scores:
            for size in range(4, game.dice + 1):
                times, more = (2 ** (size - 3), 0) if game.doubling else (1, 100 * (size - 3))
                scores["1" * size] = str(game.aces * times + more)
                scores["a" * size] = f"{100 * times}*a + {more}" if more else f"{100 * times}*a"
        for both in ("run 5", "12345 or 23456"):
            if both in scores:
                scores |= dict.fromkeys(SHORT_RUNS, scores.pop(both))
        if "run 6" in scores:
            scores[LONG_RUN] = scores.pop("run 6")
        return scores

    def example(self, pattern: str) -> str:
        """Some dice that are exactly this pattern, and their worth."""
        hands = [
            hand
            for way in case_of(pattern, "0").need.ways
            if not isinstance(way, Sum)
            for hand, _faces in way.instances()
        ]
        hand = max(hands, key=lambda hand: hand.count(4), default=())
        kept = self.game.scoring.keep(Aside(len(hand)), hand) if hand else None
        if not hand or (kept and kept[0] == WINS):
            return ""
        if not kept:
            return _("For example, {dice} cannot all be kept.", dice=hand)
        return is_worth(hand, kept[0])

    def questions(self) -> Iterator[RuleQuestion]:
        yield self.ask("dice", _("How many dice do you play with?"))
        yield self.ask("step", _("Do points go in steps of 50, 25, 10 or 5?"))
        yield self.ask("target", _("How many points win the game?"))
        yield self.ask("opening", _("How many points does it take to open? Say 0 if any will do."))
        yield from self.table_questions() if self.game.scores else self.booklet_questions()
        yield from self.run_questions()
        text = _("With every die aside, must you throw them all again?")
        yield self.either("hot_dice", text, "must", "may")
        yield from self.confirm_questions()
        yield self.ask("take_over", _("May the next player take over the dice left after a stop?"))
        yield self.ask("blanks", _("How many blank turns lose the last gain? Say 0 if none do."))
        yield self.ask("same_score", _("Does landing on someone's score knock them back?"))
        yield self.ask("exact", _("Must the target be reached exactly?"))
        text = _("Do the others get one more turn, once it is reached?")
        yield self.ending_question(text, "last_round", "finish_round")
        if not self.game.last_round:
            text = _("Is the round played to its end, so that all have had as many turns?")
            yield self.ending_question(text, "finish_round", "last_round")

    def ending_question(self, text: str, option: str, other: str) -> RuleQuestion:
        """A yes to one way of ending is a no to the other."""

        def changes(answer: str) -> dict[str, object]:
            return {option: True, other: False} if answers.yes_or_no(answer) else {option: False}

        return self.ask(option, text)._replace(changes=changes)

    def confirm_questions(self) -> Iterator[RuleQuestion]:
        """Any other pattern is written in the game's file, and the answers leave it there."""
        text = _("After three alike, must you throw again before you can stop?")
        yield self.confirm_question(text, "aaa")
        text = _("After a run of all the dice, must you throw again before you can stop?")
        yield self.confirm_question(text, "run 5" if self.game.dice == 5 else LONG_RUN)

    def confirm_question(self, text: str, pattern: str) -> RuleQuestion:
        patterns = self.game.confirm.split(" or ") if self.game.scoring.confirm else []
        others = [other for other in patterns if other != pattern]
        with_it = patterns if pattern in patterns else [*patterns, pattern]
        return self.either("confirm", text, " or ".join(with_it), " or ".join(others) or NONE)

    def booklet_questions(self) -> Iterator[RuleQuestion]:
        yield self.ask("aces", _("What are three aces worth?"), partial(self.example, "111"))
        yield self.ask("doubling", _("Does a fourth die alike double the three?"))
        yield self.ask("build", _("May three alike be built over several throws?"))
        if self.game.dice == 6:
            text = _("What are three pairs worth? Say 0 for nothing.")
            yield self.ask("three_pairs", text, partial(self.example, "aabbcc"))
        if self.game.step != 50:  # which is of no use unless some dice are worth less
            for key in ("1", "5"):
                yield self.score_question(_("How much for {hand}?", hand=self.named(key)), key)

    def run_questions(self) -> Iterator[RuleQuestion]:
        for run in (LONG_RUN, *SHORT_RUNS):
            if len(run) <= self.game.dice:
                text = _("What is the run {run} worth? Say 0 for nothing.", run="-".join(run))
                yield self.score_question(text, run)

    def table_questions(self) -> Iterator[RuleQuestion]:
        for key in self.as_a_table():
            if key not in (*SHORT_RUNS, LONG_RUN):
                yield self.score_question(_("How much for {hand}?", hand=self.named(key)), key)

    def score_question(self, text: str, key: str) -> RuleQuestion:
        worth = self.as_a_table().get(key, "0")
        default = worth_in_words(case_of(key, worth))
        return RuleQuestion(
            text, default, partial(self.score_changed, key), partial(self.example, key)
        )

    def score_changed(self, key: str, answer: str) -> dict[str, object]:
        """A table of scores takes over once the booklet's options can no longer say it."""
        if answers.says_none(answer):
            worth = "0"
        elif fold(answer) in ("win", "wins", "gagne", "on gagne", "victoire"):
            worth = "win"
        else:
            worth = answers.worth(answer, self.game.dice)
        if not self.game.scores and key == LONG_RUN and worth.isdecimal() and int(worth):
            return {"suite": worth}
        if not self.game.scores and key == SHORT_RUNS[0] and worth in ("0", "500"):
            return {"petite_suite": worth == "500"}  # which is then the other run's default too
        scores = {
            key: points
            for key, points in (self.as_a_table() | {key: worth}).items()
            if points != "0"
        }
        return {} if scores == self.as_a_table() else {"scores": scores}
