"""A game by example: a few turns, played afresh by the referee, each with a sentence on why.

A game's `ID.example.toml` has scenes. A scene gives its number of `players`, its `options` and its
steps. A step has a line to `play`, with its French as `joue` if that differs; the reason, in `en`
and `fr`; the `scores` that it must lead to, for the tests; and whether it is `refused`.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import tomli

from scorekeeper import games
from scorekeeper.base.errors import DiceError, UsageError
from scorekeeper.base.language import _, language
from scorekeeper.engine import Game
from scorekeeper.engine.match import Match
from scorekeeper.engine.options import Options, resolve_options
from scorekeeper.notation.speech import play_said
from scorekeeper.present import document as doc
from scorekeeper.present.guide import guide_of
from scorekeeper.present.result import Json, Result
from scorekeeper.present.view import view_of
from scorekeeper.present.viewer import Viewer

NAMES = ("Anne", "Bruno", "Chloé", "David")


class Step(NamedTuple):
    line: str
    said: list[str]
    """By the referee."""
    why: str
    scores: dict[str, int]
    is_refused: bool


class Scene(NamedTuple):
    setting: str
    heading: str
    """What the scores count."""
    steps: list[Step]


def written_scenes(game: type[Game]) -> list[dict[str, Any]]:
    path = games.example_path(game)
    if not path.exists():
        raise UsageError(_("{game} comes with no example.", game=game.spoken_title()))
    scenes: list[dict[str, Any]] = tomli.loads(path.read_text("utf-8-sig"))["scene"]
    return scenes


def scenes(game: type[Game]) -> Iterator[Scene]:
    """In the reader's language. `game` is one that ships."""
    for scene in written_scenes(game):
        options = resolve_options(game, scene.get("options", {}))
        match = Match(game, NAMES[: scene["players"]], options)
        steps = [_played(match, step) for step in scene["step"]]
        yield Scene(scene.get(language(), scene["en"]), view_of(match).score_heading(), steps)


def _played(match: Match, step: dict[str, Any]) -> Step:
    line = step.get("joue", step["play"]) if language() == "fr" else step["play"]
    before, is_refused = len(match.log), False
    try:
        play_said(match, line)
        said = [view_of(match).says(event) for event in match.events_after(before)]
    except DiceError as refusal:
        said, is_refused = [_("Refused: {why}", why=refusal.message)], True
    scores = {player.name: match.game.score(player) for player in match.table.players}
    return Step(line, said, step.get(language(), step["en"]), scores, is_refused)


class Example(Result):
    game: type[Game]
    in_force: Options
    """The table's own rules, which the example may not follow."""

    @property
    def played(self) -> type[Game]:
        """A table's own game has no example, so it gets that of the game that it is like."""
        return games.shipped(self.game.like) if games.is_own(self.game) else self.game

    def document(self, viewer: Viewer) -> doc.Document:
        lines: doc.Document = [doc.strong(_("{game}, by example", game=self.played.spoken_title()))]
        if own_rules := guide_of(self.game, self.in_force).changed_since(
            resolve_options(self.played)
        ):
            lines += ["", doc.Paragraph(_("It follows the usual rules. Yours differ in this:"))]
            lines += [doc.Paragraph(rule, margin=2, hang=2) for rule in own_rules]
        for scene in scenes(self.played):
            lines += ["", doc.Paragraph(scene.setting)]
            shown = dict.fromkeys(scene.steps[0].scores, 0)
            for number, step in enumerate(scene.steps, 1):
                lines += ["", doc.sentence(doc.strong(f"{number}) {step.line}"))]
                lines.append(doc.Paragraph(" ".join(step.said), margin=2))
                lines.append(doc.Paragraph(doc.good(f"→ {step.why}"), margin=2, hang=2))
                if step.scores != shown:
                    shown = step.scores
                    scores = ", ".join(f"{name} {score}" for name, score in shown.items())
                    lines.append(doc.Paragraph(doc.muted(scene.heading + _(": ") + scores), 2))
        return lines

    def data(self) -> Json:
        found = [
            {"setting": scene.setting, "steps": [_step_data(step) for step in scene.steps]}
            for scene in scenes(self.played)
        ]
        return {"game": self.played.id, "example": found}


def _step_data(step: Step) -> Json:
    said = {"line": step.line, "said": " ".join(step.said), "why": step.why}
    return said | {"scores": step.scores, "refused": step.is_refused}
