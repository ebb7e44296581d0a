"""The verbs of the move language: their words, their grammar, and who may play them.

Those of this module are the common vocabulary, and their names are reserved in every game. A game
may also list a `Verb` of its own in its `verbs`: see `engine.vocabulary`.
"""

from enum import Enum, auto

from scorekeeper.base.language import N_, language
from scorekeeper.base.text import fold


class Takes(Enum):
    """The kind of words that follow a verb. `notation.grammar` has a reader for each."""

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


_WITH_NAMES = (Takes.AMOUNT_AND_PLAYER, Takes.NEWCOMER, Takes.PLAYER, Takes.WINNERS)


class By(Enum):
    """Who may play a verb."""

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
        also: str = "",
        small_words: str = "",
    ) -> None:
        """`also` and `small_words` are lists of words, with spaces between them."""
        self.name = name
        self.french = french
        self.takes = takes
        self.by = by
        self.kind = kind
        self.summary = summary
        """What the verb does, for the help."""
        self.example = f"{name} {example}".strip()
        self.prompt = prompt
        """What the verb does, for a player who is offered it."""
        self.after_a_throw = after_a_throw
        """True if the verb needs dice on the table, so that a refusal can say so."""
        self.also = fold(also).split()
        """Other forms that people say, such as the infinitive. They are not reserved."""
        self.small_words = frozenset(fold(small_words).split())
        """Words that may be dropped after the verb: `tokens` in `take 3 tokens`."""
        self.names_players = takes in _WITH_NAMES
        """True if a name may follow. The rest of the line then belongs to this verb."""
        self.separator = ", " if takes is Takes.WINNERS else " "

    @property
    def spellings(self) -> tuple[str, str]:
        """Its English and French names, folded."""
        return fold(self.name), fold(self.french)

    def __repr__(self) -> str:
        return self.name

    @property
    def spoken(self) -> str:
        """The verb as the reader would type it."""
        return self.french if language() == "fr" else self.name


UNITS = "jeton jetons token tokens point points pt pts"
ARTICLES = "le la les the de du des of by"

# fmt: off
ROLL = Verb(
    "roll", "lance", Takes.THROW, example="4 4 4 2 3",
    also="lancer relance relancer jette jeter throw reroll",
    summary=N_("Say what fell, or give no faces to throw virtual dice."),
)
KEEP = Verb(
    "keep", "garde", Takes.DICE, after_a_throw=True, example=N_("4 4 roll"),
    also="garder hold",
    small_words="et and",  # no articles: "garde les 6" does not say how many
    summary=N_("Hold dice back, or none."),
    prompt=N_("set dice aside"),
)
STOP = Verb(
    "stop", "arrête", after_a_throw=True,
    also="arreter stoppe stopper stand bank",
    summary=N_("Stand on a hand, bank the points or pass the dice."),
    prompt=N_("end the turn here"),
)
SCORE = Verb(
    "score", "marque", Takes.BOX, after_a_throw=True, example=N_("brelan free"),
    also="marquer",
    summary=N_("Fill a box, in a column if several can take it."),
    prompt=N_("fill a box"),
)
SCRATCH = Verb(
    "scratch", "barre", Takes.BOX, after_a_throw=True, example=N_("yam up"),
    also="barrer raye rayer",
    summary=N_("Write 0 in a box."),
    prompt=N_("write 0 in a box"),
)
TOTAL = Verb(
    "total", "total", Takes.AMOUNT_AND_BOX, example="350",
    small_words=UNITS,
    summary=N_("Enter a whole turn at once."),
    prompt=N_("say how many"),
)
CALL = Verb(
    "call", "annonce", Takes.CALL, example=N_("2 all"),
    also="annoncer",
    small_words=ARTICLES,
    summary=N_("Call the throws, the order of hands, or a hole."),
    prompt=N_("make the call"),
)
SHUT = Verb(
    "shut", "ferme", Takes.NUMBERS, after_a_throw=True, example="3 5",
    also="fermer close",
    small_words=f"{ARTICLES} et and",
    summary=N_("Shut one box or several."),
    prompt=N_("shut boxes"),
)
TICK = Verb(
    "tick", "coche", Takes.NUMBERS_IN_ORDER, example="5 6",
    also="cocher",
    small_words=f"{ARTICLES} et and",
    summary=N_("Tick the numbers that a throw makes."),
    prompt=N_("tick the numbers that you see, in order"),
)
CLAIM = Verb(
    "claim", "réclame", by=By.ANYONE, example="--as Bruno",
    also="reclamer",
    summary=N_("Claim a number that the thrower missed."),
    prompt=N_("claim the number that was missed"),
)
ANSWER = Verb(
    "answer", "réponse", Takes.WORDS, example=N_("right"),
    also="repondre reponds",
    summary=N_("Say whether an answer was right or wrong."),
    prompt=N_("say how the question was answered"),
)
INHERIT = Verb(
    "inherit", "reprend",
    also="reprendre reprends",
    summary=N_("Take over the dice and the points of the last turn."),
    prompt=N_("take the last turn's dice over, with its points at risk"),
)

BET = Verb(
    "bet", "mise", Takes.SIDE_AND_AMOUNT, By.ANYONE, Kind.WAGER, example="passe 3 --as Bruno",
    also="miser parie parier",
    small_words=f"{UNITS} {ARTICLES} sur on a",
    summary=N_("Bet on a side, before the banker throws."),
    prompt=N_("bet before the throw"),
)
REBET = Verb(  # a shorthand: the log holds the bets that it stands for
    "rebet", "remise", kind=Kind.WAGER,
    also="remiser",
    summary=N_("Repeat the bets of the last coup."),
    prompt=N_("repeat the last coup's bets"),
)
STAKE = Verb(
    "stake", "enjeu", Takes.AMOUNT, kind=Kind.WAGER, example="2",
    small_words=f"{UNITS} de of by",
    summary=N_("Set the stake of a duel."),
)
RAISE = Verb(
    "raise", "tapis", Takes.AMOUNT, kind=Kind.WAGER, example="1",
    small_words=f"{UNITS} de of by",
    summary=N_("Add to the stake."),
)
SEE = Verb(
    "see", "tenu", kind=Kind.WAGER,
    also="tiens tenir",
    summary=N_("Accept the stake, and compare the hands."),
    prompt=N_("compare the hands"),
)
FOLD = Verb(
    "fold", "passe", kind=Kind.WAGER,
    also="passer pass",
    summary=N_("Give a duel up."),
    prompt=N_("give up"),
)

ADJUST = Verb(
    "adjust", "ajuste", Takes.AMOUNT, By.ANYONE, Kind.DECISION, example="-50 --as Anne",
    also="ajuster",
    small_words=f"{UNITS} de of by",
    summary=N_("Add points to a score, or take some away."),
)
GIVE = Verb(
    "give", "donne", Takes.AMOUNT_AND_PLAYER, By.ANYONE, Kind.DECISION, example="3 Bruno --as Anne",
    also="donner",
    summary=N_("Give tokens to a player, or to the pot."),
)
TAKE = Verb(
    "take", "prend", Takes.AMOUNT, By.ANYONE, Kind.DECISION, example="3 --as Anne",
    also="prendre prends",
    small_words=f"{UNITS} {ARTICLES} au dans from pot",
    summary=N_("Take tokens from the pot."),
)
LEAD = Verb(
    "lead", "entame", by=By.ANYONE, kind=Kind.DECISION, example="--as Bruno",
    also="entamer",
    summary=N_("Choose who leads the round."),
)
SKIP = Verb(
    "skip", "saute", kind=Kind.DECISION,
    also="sauter",
    summary=N_("Skip the turn."),
)
JOIN = Verb(
    "join", "arrive", Takes.NEWCOMER, By.TABLE, Kind.DECISION, example=N_("Chloe --after Anne"),
    also="arriver",
    summary=N_("Seat a newcomer, last or --after a player."),
)
LEAVE = Verb(
    "leave", "part", Takes.PLAYER, By.TABLE, Kind.DECISION, example="Bruno",
    also="partir",
    summary=N_("Let a player go."),
)
END = Verb(
    "end", "fin", Takes.WINNERS, By.TABLE, Kind.DECISION,
    also="finir terminer",
    summary=N_("End the game as it stands. On a scorepad, name the winners if you like."),
)

LOSE = Verb(  # not a common verb: it is a word only in the games that list it
    "lose", "perd", by=By.ANYONE, kind=Kind.DECISION, example="--as Bruno",
    also="loses lost perdre perdu",
    summary=N_("Note who lost a round, and nothing else of it."),
)
DOUBT = Verb(  # nor is this
    "doubt", "menteur", also="dudo liar menteuse doute challenge",
    summary=N_("Say that the last bid is false."),
    prompt=N_("say that the bid is false"),
)

VERBS = (
    ROLL, KEEP, STOP, SCORE, SCRATCH, TOTAL, CALL, SHUT, TICK, CLAIM, ANSWER, INHERIT,
    BET, REBET, STAKE, RAISE, SEE, FOLD,
    ADJUST, GIVE, TAKE, LEAD, SKIP, JOIN, LEAVE, END,
)
"""The common verbs, in the order in which the help lists them."""
# fmt: on

NOBODY = ("nobody", "personne")
"""What may follow `end` to say that nobody has won, unless a player has that name."""

SPELLINGS = {word: verb for verb in VERBS for word in verb.spellings} | {"x": SCRATCH}
"""The common verbs by their folded names, which every game reserves."""

SAID = {word: verb for verb in VERBS for word in verb.also}
"""The common verbs by the other forms that people say."""
