"""The base of every game: what its rules declare, and what they may ask of the players."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Literal

from scorekeeper.base import limits
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import _
from scorekeeper.engine.dice import ORDINARY, Die, Hand
from scorekeeper.engine.moves import Move
from scorekeeper.engine.options import Citation, Options, amended, spoken_options
from scorekeeper.engine.players import Player
from scorekeeper.engine.requests import Barred, Offer, Request, Roll
from scorekeeper.engine.spelling import Word
from scorekeeper.engine.table import Table
from scorekeeper.engine.turns import HandTurn
from scorekeeper.engine.verbs import ROLL, Verb
from scorekeeper.engine.vocabulary import Vocabulary, vocabulary_of


def at_least(players: int) -> tuple[int, int]:
    """A range of players, from so many to a full table."""
    return players, limits.PLAYERS


class Game:
    """A rule sheet. `play` is one turn or round; the match repeats it until the game is `over`.

    Whatever outlasts a turn is a field, set in `setup`. That lets the table drop a turn or
    hand it to someone else: the match only has to start `play` afresh.
    """

    id: ClassVar[str]
    titles: ClassVar[tuple[str, ...]]
    like: ClassVar[str] = ""
    """For a game that a file defines: the game that it starts from."""
    family: ClassVar[str] = ""
    """For a game that a file defines: the game of the registry that referees it."""
    presets: ClassVar[Options | None] = None
    """For a game that a file defines: its options, in place of the declared defaults."""
    die: ClassVar[Die] = ORDINARY
    dice: int
    """How many dice the game is played with."""
    booklet_players: ClassVar[tuple[int, int]] = at_least(2)
    """The fewest and the most players that the rule book names."""
    playable: ClassVar[tuple[int, int]] = at_least(2)
    """The fewest and the most players that `dice` accepts."""
    verbs: tuple[Verb, ...] = (ROLL,)
    """The verbs that the game takes, besides `end`: common ones, and any of its own."""
    unit: ClassVar[Literal["turn", "round"]] = "turn"
    """What one call of `play` stands for."""
    counts: ClassVar[Literal["points", "tokens", "both"]] = "points"
    """What the score is. With "both" it is points, and the players hold tokens too."""
    ranking: ClassVar[Literal["score", "survival", "exit"]] = "score"
    """What ranks the players: their score, being the last one in, or being the first one out."""
    low = False
    """Whether a low score is a good one."""
    losers_tie: ClassVar[bool] = False
    """Whether all but the declared winners share a rank, whatever their scores."""
    keeps_records: ClassVar[bool] = True
    """False if every winner ends on the same score. A game not ranked by score has none either."""
    neutral_options: ClassVar[tuple[str, ...]] = ()
    """The options that change no score. Games that differ only in these share their records."""
    tokens = 0
    """How many tokens each player is dealt."""
    who_starts: Literal["", "roll-off", "full roll-off", "youngest"] = ""
    """How the booklet picks who starts. A full roll-off orders the whole table."""
    names_winners: ClassVar[bool] = False
    """Whether `end` may say who has won."""
    cut_short = True
    """Whether a game that `end` closes was cut short, and so sets no record."""
    recorded: ClassVar[bool] = False
    """True if this only holds the result of a game that was played elsewhere."""
    hidden: ClassVar[bool] = False
    """Whether thrown dice stay secret until the round ends."""
    boxes: Mapping[str, str] = {}
    """Each box that a move can name, with its other folded spellings, French ones included.

    A box whose name differs in French is keyed by a `Word`.
    """
    words: ClassVar[tuple[Word, ...]] = ()
    """The game's other words that may follow a verb, such as its calls or the sides of a bet."""
    bare_hand: ClassVar[Literal["final", "first throw", "with a box"]] = "final"
    """What faces typed without a verb mean when they open a hand turn."""
    total_step = 0
    """If set, bare numbers are totals, and a total is a multiple of this."""
    practice_options: ClassVar[Mapping[str, str]] = {}
    """For a hint with no session: options under which the first turn has choices to make."""
    sayings: ClassVar[Mapping[str, str]] = {}
    """Folded words that this game's players say, each with the plain words that it stands for."""
    namesakes: ClassVar[Mapping[str, str]] = {}
    """For a title that people also give to another game: that game."""

    def __init_subclass__(cls) -> None:
        """Where no booklet says otherwise, the usual table is any playable one of two or more."""
        if "playable" in vars(cls) and "booklet_players" not in vars(cls):
            least, most = cls.playable
            cls.booklet_players = min(max(2, least), most), most

    def __init__(self, table: Table, options: Options) -> None:
        self.table = table
        self.options = options
        vars(self).update(options)  # each option's value hides its declaration
        self.turns: dict[Player, HandTurn] = {}
        """The hand turns of the turn or round under way."""
        self.cups: dict[Player, Hand] = {}
        """In a `hidden` game: each player's last throw in the round under way."""
        self.tie: dict[Player, Hand] = {}
        """The players in a rampo, and what each has thrown in it so far."""
        self.setup()

    @classmethod
    def amended(cls, options: Options, changes: Mapping[str, object]) -> Options:
        """The options after some changes. Override it if a game's options affect each other."""
        return amended(cls, options, changes)

    @classmethod
    def spoken_title(cls) -> str:
        """Its first title, in the reader's language. That of a game file stays as it is written."""
        return cls.titles[0] if cls.like or cls.recorded else _(cls.titles[0])

    def cite(self, option: str) -> Citation:
        return Citation(type(self), option, self.options[option])

    def need_either(self, *options: str) -> None:
        """Raise a UsageError if all of these options are 0."""
        if not any(self.options[option] for option in options):
            names = list(spoken_options(type(self), dict.fromkeys(options, 0)))
            raise UsageError(_("There is no game unless {options:or} is 1 or more.", options=names))

    @property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.verbs)

    # The rules. Only `play` has no default.

    def setup(self) -> None:
        """Lay the board out, or raise UsageError if the options make no game together."""

    def check_can_end(self) -> None:
        """Raise UsageError if no game could be finished. Only a game about to start is checked."""

    def is_stuck(self) -> bool:
        """True if no score can change any more, so that only `end` can finish the game."""
        return False

    def could_score(self, points: int) -> bool:
        """False if no game under these rules could end on this score."""
        return True

    def seat(self, player: Player) -> None:
        """Give a player what everyone starts with."""
        player.tokens = self.tokens

    def starter(self) -> Player:
        """Who starts, if the table names nobody and holds no roll-off."""
        return self.table.players[0]

    def open(self) -> None:
        """Do what happens once as a turn or round opens, even if the lead then changes hands."""

    async def play(self, player: Player, /) -> Player | None:
        """Play a turn or round. Return who opens the next, if not the left neighbour."""
        raise NotImplementedError

    def adjust(self, player: Player, amount: int) -> None:
        """With the verb `adjust`: change a score."""
        player.points += amount

    def lose(self, player: Player) -> Player:
        """With the verb `lose`: settle a round that this player lost. Return who opens the next."""
        raise NotImplementedError

    def hears(self, words: list[int | str]) -> str:
        """The plain line that a table means by some words which are no move; or nothing.

        The words are folded, a number is an int however it was said, and a verb has its name.
        """
        return ""

    def plays(self, player: Player) -> bool:
        """Whether the player still gets turns."""
        return not player.out

    def over(self) -> bool:
        """By default, a game ends when it has winners, or when all but one player are out."""
        if self.table.winners:
            return True
        return self.ranking != "score" and len(self.table.still_in) < 2

    def all_have_played(self, turns: int) -> bool:
        return self.table.played >= turns * len(self.table.players)

    def score(self, player: Player) -> int:
        return player.tokens if self.counts == "tokens" else player.points

    def written_score(self, player: Player) -> int | None:
        """The score as it is shown and exported. A recorded result may have none."""
        return self.score(player)

    def standing(self, player: Player) -> int:
        """The score as a key for ranking: the lower, the better."""
        return self.score(player) if self.low else -self.score(player)

    # What `play` uses to wait for the players.

    def ask(self, player: Player, *offers: Offer) -> Request:
        """Await this to get the player's next move, which one of the offers has accepted."""
        for offer in offers:
            if offer.verb not in self.verbs and not isinstance(offer, Barred):
                raise ValueError(f"{offer.verb} is offered, but is not in the game's verbs")
        return Request(player, offers)

    def roll(self, count: int = 0) -> Roll:
        """The offer to throw some of the game's dice, or all of them."""
        roll = Roll(count or self.dice, self.die)
        if "dice" in self.options and roll.count == self.dice:
            roll.why_count = self.cite("dice")
        return roll

    async def throw(self, player: Player, count: int = 0) -> Hand:
        """Wait for a throw of some of the game's dice, or of all of them."""
        return (await self.ask(player, self.roll(count))).dice

    def hand_turn(self, player: Player, throws: int = 3, whole: bool = False) -> HandTurn:
        """Begin a turn in which dice may be kept between throws, unless it is `whole`."""
        self.turns[player] = HandTurn(player, self.die, self.dice, throws, whole, self.hidden)
        return self.turns[player]


class WithBoxes(Game):
    """A game whose score is written in `boxes`."""

    column_names: Sequence[str] = ()

    def throws_assumed(self, place: Sequence[str]) -> int:
        """How many throws to count for a final hand typed with its box, as in `44423 br`."""
        return 3

    def only_worth(self, box: str) -> int | None:
        """The one worth above 0 that the box can hold, if there is just one."""
        return None

    def worth_of(self, count: int, face: str) -> int:
        """What so many dice of a face are worth in its box."""
        return count * int(face)

    def hands_in(self, box: str) -> dict[Hand, int]:
        """What each hand is worth in a box, after a whole turn's throws."""
        raise NotImplementedError

    def hands_with_face(self, box: str, face: int) -> dict[Hand, int]:
        """The hands that make a combination "of" this face, such as three 4s, and their points."""
        return {}

    def filled_boxes(self, player: Player) -> list[tuple[str, str, int]]:
        """The column, row and points of each filled box. With adjustments, they are the score."""
        raise NotImplementedError


class OutOfTurn(Game):
    """A game with moves that do not wait for the turn: bets, claims."""

    def offers_aside(self, player: Player) -> Iterable[Offer]:
        """What a player may do without having the turn."""
        return ()

    def play_aside(self, player: Player, move: Move) -> None:
        """Carry out a move that one of those offers has accepted."""

    def last_bets(self) -> list[tuple[Player, Move]]:
        """The moves that `rebet` stands for."""
        return []


class LastWord(Game):
    """A game in which the table may overrule more than who leads and when it ends."""

    def may_catch_up(self, player: Player, verb: Verb) -> bool:
        """True if a latecomer may start an extra turn with this verb, between two other turns."""
        return False

    def permit(self, player: Player, move: Move) -> None:
        """Refuse a decision of the table that this game cannot take now."""

    def may_receive(self, player: Player) -> bool:
        """True if the table may `give` tokens to this player."""
        return not player.out

    def after_transfer(self, receiver: Player | None) -> Player | None:
        """Follow up a `give` or a `take`. Return who leads now, if that changes."""
        return None

    def after_skip(self, player: Player) -> None:
        """Follow up a `skip`."""

    def after_join(self, player: Player) -> None:
        """Follow up a `join`, by a newcomer or by someone who had left."""

    def after_leave(self, player: Player) -> None:
        """Follow up a `leave`."""


def variant(like: type[Game], name: str, title: str, presets: Options | None = None) -> type[Game]:
    """A subclass of a game, with another name and other defaults."""
    fields = {
        "id": name,
        "titles": (title or name,),
        "presets": presets,
        "like": like.id,
        "family": like.family or like.id,
    }
    return type(like.__name__, (like,), fields)
