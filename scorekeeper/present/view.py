"""How a game looks. Each game's `view.py` fills in what is its own."""

from typing import Any, ClassVar, Generic, TypeVar, cast

from scorekeeper import games
from scorekeeper.base.language import N_, _, faces, grouped
from scorekeeper.base.text import capitalised, in_quotes
from scorekeeper.engine import Event, Game, Hand, Move, Player
from scorekeeper.engine.dice import ORDINARY, hand_of
from scorekeeper.engine.match import Match
from scorekeeper.engine.spelling import spoken
from scorekeeper.engine.verbs import END, STOP
from scorekeeper.present import document as doc
from scorekeeper.present.seats import without_those_who_never_played

G = TypeVar("G", bound=Game)

Details = dict[str | doc.Cell, doc.Text]


class View(Generic[G]):
    heading: ClassVar[str] = ""
    """What the score counts, if it is not plain points or tokens."""
    out_label: ClassVar[str] = N_("out")
    """For a player who has stopped playing without leaving."""
    shows_pot: ClassVar[bool] = False
    advice: ClassVar[str] = ""
    """A note for the first table that plays this game with no house rules."""

    def __init__(self, match: Match, is_on_paper: bool = False) -> None:
        self.match, self.table = match, match.table
        self.game = cast(G, match.game)
        self.is_on_paper = is_on_paper
        """If so, nothing is left out for want of room."""

    # What a game may say for itself

    def progress(self) -> str:
        """How far the game has come, or what it is played to."""
        return ""

    def scene(self) -> doc.Document:
        """What lies in the middle of the table."""
        return []

    def announcement(self) -> doc.Document:
        """What everyone must read now. It comes before the scene, and no screen may hide it."""
        return []

    def details(self, player: Player) -> Details:
        """More columns for a player's row, by heading."""
        return {}

    def headline(self) -> str:
        """Who is to do what, if that is not simply to play."""
        return ""

    def hand_name(self, hand: Hand) -> str:
        """The name of a hand of all the game's dice, if it has one."""
        return ""

    def worth(self, hand: Hand) -> int | None:
        """What such a hand is worth, in the game's points or tokens."""
        return None

    def name_and_worth(self, hand: Hand) -> tuple[str, int | None]:
        """The two together. Where a hand can be used in several ways, both are of the same one."""
        return self.hand_name(hand), self.worth(hand)

    def check(self, hand: Hand) -> doc.Document:
        """What `dice check` adds to the name and the worth."""
        return []

    def sample(self, count: int) -> Hand:
        """Faces for an example of what to type."""
        shown = (6, 5, 2, 2, 1, 4) if self.game.die is ORDINARY else (6, 5, 4, 4, 1)
        return tuple(self.game.die.faces[face - 1] for face in (shown * count)[:count])

    def sample_box(self) -> str:
        """On a sheet: the words that would put those faces in a box."""
        return ""

    def example(self, legal: list[Move]) -> Move:
        """Which of a verb's legal moves to show as an example."""
        return legal[0]

    def key(self, move: Move) -> tuple[str, Hand]:
        """What a move's key shows on a phone: some words, and then some dice."""
        return _("Stop") if move.verb is STOP else capitalised(spoken(move)), ()

    def moves_in_turn(self) -> list[Move]:
        """The moves that get a key. They are the legal ones, unless that gives an answer away."""
        return self.match.pending().legal()

    def moves_aside(self) -> list[tuple[Player, Move]]:
        """The same for those who do not have the turn."""
        return self.match.asides()

    def more_of_the_board(self) -> dict[str, object]:
        """For the JSON state: what is on show, though the rules do not hold it."""
        return {}

    def epilogue(self) -> str:
        """What custom asks for once the game is over."""
        return ""

    # What they share

    @property
    def turn(self) -> Player | None:
        """Whoever must move next; nobody, once the game is over."""
        return self.match.turn

    def round_of(self, rounds: int, number: int = 0) -> str:
        """`number` counts from 1. By default, a round is a turn for each player."""
        size = 1 if self.game.unit == "round" else len(self.table.players)
        if not number:
            finished = self.table.played // size
            number = finished if self.match.over else finished + 1
        if not rounds:
            return _("round {number}", number=number)
        return _("round {number} of {rounds}", number=min(number, rounds), rounds=rounds)

    def first_to(self, target: int) -> str:
        return _("first to {target}", target=grouped(target))

    def facts(self, event: Event) -> dict[str, Any]:
        """What an event's sentence is filled in with."""
        facts = event.facts
        if event.names_the_hand:
            facts["dice"] = self.named(facts["dice"])
        return facts

    def says(self, event: Event) -> str:
        said = _(event.sentence, **self.facts(event))
        return _("With virtual dice: {throw}", throw=said) if event.is_virtual_among_real else said

    def named(self, hand: Hand) -> str:
        name = self.hand_name(hand_of(hand)) if len(hand) == self.game.dice else ""
        return with_its_name(hand, name)

    def latest(self) -> list[Event]:
        """What the last entry caused."""
        return self.match.events_after(len(self.match.log) - 1) if self.match.log else []

    def change(self, player: Player) -> doc.Text:
        """What the last entry did to a score."""
        entry, changes = self.match.ledger.latest
        is_the_last = entry > 0 and entry == len(self.match.log)
        points = changes.get(player, 0) if is_the_last else 0
        return doc.Cell(f"{points:+}", doc.Role.LATEST) if points else ""

    def nameplates(self) -> list[doc.Nameplate]:
        return [
            doc.Nameplate(p.name, self.game.score(p), p is self.match.turn, bool(p.out))
            for p in self.table.players
        ]

    def score_heading(self) -> str:
        return _(self.heading or (N_("Tokens") if self.game.counts == "tokens" else N_("Points")))

    def board(self) -> doc.Document:
        scene = [] if self.match.roll_off else self.scene()
        if self.shows_pot:
            scene = [_("Pot: {amount:tokens}", amount=self.table.pot.tokens), *scene]
        if not self.match.over and self.game.is_stuck():
            said = N_("No score can change any more under these rules. To finish, type {end}.")
            scene = [*scene, doc.Paragraph(doc.bad(_(said, end=in_quotes(END.spoken))))]
        scene = [doc.sentence(part) if isinstance(part, str) else part for part in scene]
        players = without_those_who_never_played(self.players(), self.match)
        above = [*announced, ""] if (announced := self.announcement()) else []
        return [*above, *scene, "", players] if scene else [*above, players]

    def standing(self, player: Player) -> doc.Text:
        if not player.out:
            return ""
        return doc.muted(_("left") if player.has_left else _(self.out_label))

    def players(self) -> doc.Block:
        rows = [
            {"  ": self.change(player), **self.details(player), "": self.standing(player)}
            for player in self.table.players
        ]
        columns = {heading: [row[heading] for row in rows] for heading in rows[0]}
        in_use = {heading: cells for heading, cells in columns.items() if any(cells)}
        return doc.Scores(self.score_heading(), self.nameplates(), in_use)


def with_its_name(hand: Hand, name: str) -> str:
    return f"{faces(hand)} ({name})" if name else faces(hand)


def view_of(match: Match, is_on_paper: bool = False) -> View[Any]:
    view: View[Any] = games.entry_of(match.game).load("view", View)(match, is_on_paper)
    return view
