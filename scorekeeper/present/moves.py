"""The page of the moves."""

from collections.abc import Sequence

from scorekeeper.base.language import N_, _
from scorekeeper.engine.verbs import VERBS, Kind, Verb
from scorekeeper.present.document import Document, Glossary, strong
from scorekeeper.present.result import Json, Result
from scorekeeper.present.viewer import Viewer

SHORT_WAY = (
    ("652", N_("the dice that fell; at the start of a turn, the final hand")),
    ("652 431 421", N_("several hands, one after the other")),
    ("44423 br", N_("on a sheet: the final hand, its box, and a column if need be")),
    (N_("44423 x yam u"), N_("x scratches the box")),
    ("+350", N_("a whole turn at once")),
    (N_("Bruno: bet passe 3"), N_("a move by a named player")),
)
AS_SAID = (
    ("full 25", N_("on a sheet, with no dice: a box and its points, in either order")),
    ("grande suite", N_("a box alone, once the dice are down or if it has one worth")),
    ("3x6", N_("three sixes")),
    ("650 0 1200", N_("at 10 000 and on the scorepad: a total for each player in turn")),
    ("Anne 652; 431", N_("a name needs no colon, and ; parts two lines")),
)
HEADINGS = {
    Kind.MOVE: N_("Moves"),
    Kind.WAGER: N_("Bets and stakes"),
    Kind.DECISION: N_("The table has the last word"),
}


def ways_to_type() -> Document:
    short, said = ([(_(typed), _(does)) for typed, does in rows] for rows in (SHORT_WAY, AS_SAID))
    return [
        strong(_("The short way")),
        Glossary(short),
        "",
        strong(_("As people say it")),
        Glossary(said),
    ]


class OwnMoves(Result):
    """Verbs that only the game under way has."""

    verbs: Sequence[Verb] = ()

    def document(self, viewer: Viewer) -> Document:
        rows = [(_as_typed(verb), _(verb.summary)) for verb in self.verbs]
        return [strong(_("Only in this game")), Glossary(rows)]

    def data(self) -> Json:
        return {"moves": list(map(_verb_data, self.verbs))}


def _as_typed(verb: Verb) -> str:
    return verb.spoken + verb.example.removeprefix(verb.name)


def _verb_data(verb: Verb) -> Json:
    return {"verb": verb.name, "french": verb.french, "example": verb.example}


class Moves(OwnMoves):
    def document(self, viewer: Viewer) -> Document:
        page = ways_to_type()
        for kind, heading in HEADINGS.items():
            rows = [(verb.spoken, _(verb.summary)) for verb in VERBS if verb.kind is kind]
            page += ["", strong(_(heading)), Glossary(rows)]
        return [*page, "", *super().document(viewer)] if self.verbs else page

    def data(self) -> Json:
        return {"moves": list(map(_verb_data, (*VERBS, *self.verbs)))}
