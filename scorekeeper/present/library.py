"""The games themselves: their list, their rules, what a hand is worth, and a table's new game."""

from collections.abc import Sequence
from pathlib import Path

from scorekeeper import games
from scorekeeper.base.language import _
from scorekeeper.engine import Game, Hand
from scorekeeper.engine.match import Match
from scorekeeper.engine.options import Options, resolve_options, shown_options
from scorekeeper.notation.command_names import command, spoken_command, spoken_flag
from scorekeeper.present import pages
from scorekeeper.present.document import Cell, Document, Glossary, Paragraph, strong
from scorekeeper.present.result import Json, Result
from scorekeeper.present.state import plain
from scorekeeper.present.view import view_of, with_its_name
from scorekeeper.present.viewer import Typing, Viewer


class Catalogue(Result):
    games: Sequence[type[Game]]

    def document(self, viewer: Viewer) -> Document:
        return pages.listing(self.games)

    def data(self) -> Json:
        return {"games": [pages.facts(game) for game in self.games]}


class Rules(Result):
    game: type[Game]
    in_force: Options | None = None
    """The options of the session, if one is under way."""

    def document(self, viewer: Viewer) -> Document:
        if not viewer.is_at_the_computer:
            options = self.in_force or resolve_options(self.game)
            return pages.without_a_keyboard(self.game, options)
        if not games.has_example(self.game):
            return pages.page(self.game, self.in_force)
        if viewer.typing is Typing.PROMPT:
            line = " ".join([spoken_command("rules"), self.game.id, spoken_flag("--example")])
        else:
            line = command("rules", self.game.id, "--example")
        tip = Paragraph(_("To see a few turns played and explained: {command}", command=line))
        return [*pages.page(self.game, self.in_force), "", tip]

    def data(self) -> Json:
        in_force = None if self.in_force is None else shown_options(self.game, self.in_force)
        text = pages.as_markdown(pages.page(self.game, self.in_force))
        return pages.facts(self.game) | {"in_force": in_force, "text": text}


class CheckedHand(Result):
    match: Match
    hand: Hand

    def document(self, viewer: Viewer) -> Document:
        view = view_of(self.match)
        name, worth = view.name_and_worth(self.hand)
        heading: list[str | Cell] = [strong(with_its_name(self.hand, name))]
        if worth is not None and self.match.game.counts == "tokens":
            heading += [_(": "), _("{n:tokens}", n=worth)]
        elif worth is not None:
            heading += [_(": "), _("{n:points}", n=worth)]
        return [heading, *view.check(self.hand)]

    def data(self) -> Json:
        name, worth = view_of(self.match).name_and_worth(self.hand)
        return {
            "game": self.match.game.id,
            "dice": plain(self.hand),
            "name": name or None,
            "worth": worth,
        }


class NewGame(Result):
    match: Match
    """The game at its smallest table, before any move."""
    path: Path
    sample_hands: Sequence[Hand]

    def document(self, viewer: Viewer) -> Document:
        name = self.match.game.id
        next_steps = [
            (command("start", name, "Anne", "Bruno"), _("start a game")),
            (command("rules", name), _("read its rules")),
        ]
        return [
            *pages.samples(self.match, self.sample_hands),
            _("{name} is ready. Its file can be edited:", name=name),
            f"  {self.path}",
            "",
            Glossary(next_steps),
        ]

    def data(self) -> Json:
        return pages.facts(type(self.match.game)) | {"path": str(self.path)}
