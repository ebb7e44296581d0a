"""The verbs of the move language: their words, their grammar, and who may play them."""

from enum import Enum, auto

from scorekeeper.base.language import N_, language
from scorekeeper.base.text import fold


class Takes(Enum):
    """The words that follow a verb. `notation.grammar` has a reader for each."""

    NOTHING = auto()
    THROW = auto()
    DICE = auto()
    BOX = auto()
    CALL = auto()
    WORDS = auto()
    NUMBERS_IN_ORDER = auto()
    NUMBERS = auto()
    SIDE_AND_AMOUNT = auto()
    AMOUNT = auto()
    AMOUNT_AND_BOX = auto()
    AMOUNT_AND_PLAYER = auto()
    NEWCOMER = auto()
    PLAYER = auto()
    WINNERS = auto()


_NAMING = (Takes.AMOUNT_AND_PLAYER, Takes.NEWCOMER, Takes.PLAYER, Takes.WINNERS)


class By(Enum):
    TURN = auto()
    """Whoever has the turn, unless a rule lets the others in."""
    ANYONE = auto()
    """Any player, so the line must say which."""
    TABLE = auto()
    """The table as a whole: the entry names nobody."""


class Kind(Enum):
    MOVE = auto()
    WAGER = auto()
    DECISION = auto()
    """The table's last word, which stands above the rules."""


VERBS: list["Verb"] = []


class Verb:
    def __init__(
        self,
        name: str,
        french: str,
        takes: Takes = Takes.NOTHING,
        by: By = By.TURN,
        kind: Kind = Kind.MOVE,
        *,
        summary: str,
        example: str = "",
        prompt: str = "",
        after_a_throw: bool = False,
    ) -> None:
        """`summary` and the words in `example` are for the help; `prompt` is for a player."""
        self.name, self.french, self.takes, self.by, self.kind = name, french, takes, by, kind
        self.summary, self.example, self.prompt = summary, f"{name} {example}".strip(), prompt
        self.after_a_throw = after_a_throw
        self.names_players = takes in _NAMING
        self.separator = ", " if takes is Takes.WINNERS else " "
        VERBS.append(self)

    def __repr__(self) -> str:
        return self.name

    @property
    def spoken(self) -> str:
        """As the reader would type it."""
        return self.french if language() == "fr" else self.name


# fmt: off
ROLL = Verb(
    "roll", "lance", Takes.THROW, example="4 4 4 2 3",
    summary=N_("Say what fell, or give no faces to throw virtual dice."),
)
KEEP = Verb(
    "keep", "garde", Takes.DICE, after_a_throw=True, example="4 4 roll",
    summary=N_("Hold dice back, or none."), prompt=N_("set dice aside"),
)
STOP = Verb(
    "stop", "arrête", after_a_throw=True,
    summary=N_("Stand on a hand, bank the points or pass the dice."),
    prompt=N_("end the turn here"),
)
SCORE = Verb(
    "score", "marque", Takes.BOX, after_a_throw=True, example="brelan free",
    summary=N_("Fill a box, in a column if several can take it."), prompt=N_("fill a box"),
)
SCRATCH = Verb(
    "scratch", "barre", Takes.BOX, after_a_throw=True, example="yam up",
    summary=N_("Write 0 in a box."), prompt=N_("write 0 in a box"),
)
TOTAL = Verb(
    "total", "total", Takes.AMOUNT_AND_BOX, example="350",
    summary=N_("Enter a whole turn at once."),
)
CALL = Verb(
    "call", "annonce", Takes.CALL, example="2 all",
    summary=N_("Call the throws, the order of hands, or a hole."), prompt=N_("make the call"),
)
SHUT = Verb(
    "shut", "ferme", Takes.NUMBERS, after_a_throw=True, example="3 5",
    summary=N_("Shut one box or two."), prompt=N_("shut boxes"),
)
TICK = Verb(
    "tick", "coche", Takes.NUMBERS_IN_ORDER, example="5 6",
    summary=N_("Tick the numbers that a throw makes."),
    prompt=N_("tick the numbers that you see, in order"),
)
CLAIM = Verb(
    "claim", "réclame", by=By.ANYONE, example="--as Bruno",
    summary=N_("Claim a number that the thrower missed."),
    prompt=N_("claim the number that was missed"),
)
ANSWER = Verb(
    "answer", "réponse", Takes.WORDS, example="right",
    summary=N_("Say whether an answer was right or wrong."),
    prompt=N_("say how the question was answered"),
)
INHERIT = Verb(
    "inherit", "reprend", summary=N_("Take over the dice and the points of the last turn."),
    prompt=N_("take the last turn's dice over, with its points at risk"),
)

BET = Verb(
    "bet", "mise", Takes.SIDE_AND_AMOUNT, By.ANYONE, Kind.WAGER, example="passe 3 --as Bruno",
    summary=N_("Bet on a side, before the banker throws."), prompt=N_("bet before the throw"),
)
REBET = Verb(  # a shorthand: the log holds the bets that it stands for
    "rebet", "remise", kind=Kind.WAGER,
    summary=N_("Repeat the bets of the last coup."), prompt=N_("repeat the last coup's bets"),
)
STAKE = Verb(
    "stake", "enjeu", Takes.AMOUNT, kind=Kind.WAGER, example="2",
    summary=N_("Set the stake of a duel."),
)
RAISE = Verb(
    "raise", "tapis", Takes.AMOUNT, kind=Kind.WAGER, example="1",
    summary=N_("Add to the stake."),
)
SEE = Verb(
    "see", "tenu", kind=Kind.WAGER,
    summary=N_("Accept the stake, and compare the hands."), prompt=N_("compare the hands"),
)
FOLD = Verb(
    "fold", "passe", kind=Kind.WAGER,
    summary=N_("Give a duel up."), prompt=N_("give the duel up"),
)

ADJUST = Verb(
    "adjust", "ajuste", Takes.AMOUNT, By.ANYONE, Kind.DECISION, example="-50 --as Anne",
    summary=N_("Add points to a score, or take some away."),
)
GIVE = Verb(
    "give", "donne", Takes.AMOUNT_AND_PLAYER, By.ANYONE, Kind.DECISION,
    summary=N_("Give tokens to a player, or to the pot."), example="3 Bruno --as Anne",
)
TAKE = Verb(
    "take", "prend", Takes.AMOUNT, By.ANYONE, Kind.DECISION, example="3 --as Anne",
    summary=N_("Take tokens from the pot."),
)
LEAD = Verb(
    "lead", "entame", by=By.ANYONE, kind=Kind.DECISION, example="--as Bruno",
    summary=N_("Choose who leads the round."),
)
SKIP = Verb("skip", "saute", kind=Kind.DECISION, summary=N_("Skip the turn."))
JOIN = Verb(
    "join", "arrive", Takes.NEWCOMER, By.TABLE, Kind.DECISION, example="Chloe --after Anne",
    summary=N_("Seat a newcomer, last or --after a player."),
)
LEAVE = Verb(
    "leave", "part", Takes.PLAYER, By.TABLE, Kind.DECISION, example="Bruno",
    summary=N_("Let a player go."),
)
END = Verb(
    "end", "fin", Takes.WINNERS, By.TABLE, Kind.DECISION,
    summary=N_("End the game as it stands. On a scorepad, name the winners if you like."),
)
# fmt: on

NOBODY = ("nobody", "personne")
"""After `end`, unless a player has that name."""

SPELLINGS = {word: verb for verb in VERBS for word in (verb.name, fold(verb.french))}
SPELLINGS["x"] = SCRATCH

_ALSO = {
    ROLL: "lancer relance relancer jette jeter throw reroll",
    KEEP: "garder hold",
    STOP: "arreter stoppe stopper stand bank",
    SCORE: "marquer",
    SCRATCH: "barrer raye rayer",
    CALL: "annoncer",
    SHUT: "fermer close",
    TICK: "cocher",
    CLAIM: "reclamer",
    ANSWER: "repondre reponds",
    INHERIT: "reprendre reprends",
    BET: "miser parie parier",
    REBET: "remiser",
    SEE: "tiens tenir",
    FOLD: "passer pass",
    ADJUST: "ajuster",
    GIVE: "donner",
    TAKE: "prendre prends",
    LEAD: "entamer",
    SKIP: "sauter",
    JOIN: "arriver",
    LEAVE: "partir",
    END: "finir terminer",
}
SAID = {word: verb for verb, words in _ALSO.items() for word in words.split()}
"""Other forms that people say. The plain language does not reserve them."""
