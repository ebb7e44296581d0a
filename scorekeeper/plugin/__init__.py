"""What a game from another package is written with: its rules and its board.

`docs/plugin-api.md` lists what is promised of each name. A coach, a kit and the generic tests are
in the modules `coach`, `paper` and `testing`, which a move need not load.
"""

from scorekeeper.base.errors import Illegal
from scorekeeper.base.language import N_, _
from scorekeeper.engine import (
    MAY_STOP,
    Barred,
    Choice,
    Event,
    Game,
    Hand,
    HandTurn,
    Move,
    Offer,
    Player,
    PlayerEvent,
    Roll,
    Total,
    Word,
    number,
    one_of,
    switch,
)
from scorekeeper.engine.dice import hand_of, parts, without
from scorekeeper.engine.requests import Pick
from scorekeeper.engine.to_target import DECISIONS, ToTarget
from scorekeeper.engine.verbs import ADJUST, DOUBT, FOLD, KEEP, LOSE, ROLL, STOP, TOTAL, Takes, Verb
from scorekeeper.games import GameEntry
from scorekeeper.present.document import Boxes, Document, Grid, Text, as_dice, muted, strong
from scorekeeper.present.view import Details, View

__all__ = [
    "ADJUST", "DECISIONS", "DOUBT", "FOLD", "KEEP", "LOSE", "MAY_STOP", "N_", "ROLL", "STOP",
    "TOTAL", "Barred", "Boxes", "Choice", "Details", "Document", "Event", "Game", "GameEntry",
    "Grid", "Hand", "HandTurn", "Illegal", "Move", "Offer", "Pick", "Player", "PlayerEvent", "Roll",
    "Takes", "Text", "ToTarget", "Total", "Verb", "View", "Word", "_", "as_dice", "hand_of",
    "muted", "number", "one_of", "parts", "strong", "switch", "without",
]  # fmt: skip
