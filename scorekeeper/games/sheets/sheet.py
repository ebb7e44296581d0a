"""What every score sheet shares: columns of boxes, one filled each turn."""

from collections.abc import Mapping, Sequence
from typing import Any

from scorekeeper.base.language import N_
from scorekeeper.engine import (
    Barred,
    LastWord,
    Move,
    Offer,
    OutOfTurn,
    Player,
    WithBoxes,
    at_least,
    number,
    one_of,
    switch,
)
from scorekeeper.engine.dice import Hand, all_hands, hand_of
from scorekeeper.engine.events import WonOutright
from scorekeeper.engine.options import NONE, Entries, Option, Options, Value, table, text
from scorekeeper.engine.verbs import (
    ADJUST,
    CALL,
    JOIN,
    KEEP,
    LEAVE,
    ROLL,
    SCORE,
    SCRATCH,
    SKIP,
    TOTAL,
    Verb,
)
from scorekeeper.games.sheets import events, writing
from scorekeeper.games.sheets.card import Box, Filled, Thrown, card_for
from scorekeeper.games.sheets.columns import columns_option
from scorekeeper.games.sheets.filling import BoxOffer, Call, Fill, WholeTurn
from scorekeeper.games.sheets.names import FRENCH_NAMES, UPPER, synonyms

STRICT = Barred(TOTAL, N_("A total is the first move of one's own turn (strict=true)."))


def rows_of(lower: Entries) -> Any:
    """The option `rows`, whose default is rows 1 to 6 and then the `lower` ones."""
    rows: Option = table(
        {face: f"{face}*n" for face in UPPER} | lower,
        writing.read_rows,
        f"[rows]\n{writing.ROW_EXAMPLE}",
        french="cases lignes",
        about=N_("every box from the top; ROW=VALUE changes one, as in full=30"),
    )
    return rows._replace(french_values=FRENCH_NAMES)


def bonus_of(default: str) -> Any:
    about = N_("what a column earns by the sum of its rows 1 to 6")
    return text(default, writing.read_bonus, writing.BONUS_EXAMPLE, about=about)


def difference_of(default: str) -> Any:
    example = writing.NAMING_ROWS["difference"]
    about = N_("two rows that count as the first less the second")
    return text(default, writing.read_row_names, example, french="écart", about=about)


def extra_of(default: int) -> Any:
    about = N_("points for all the dice alike, once their box holds points")
    return number(default, least=0, french="prime", about=about)


def one_free_column() -> Any:
    return columns_option("free", about=N_("the columns in play"))


class Sheet(WithBoxes, LastWord, OutOfTurn):
    """Throw and keep dice, then write the hand in a box; the game ends when every sheet is full."""

    booklet_players = playable = at_least(1)
    verbs: tuple[Verb, ...] = (ROLL, KEEP, SCORE, SCRATCH, TOTAL, ADJUST, SKIP, JOIN, LEAVE)
    bare_hand = "with a box"
    neutral_options = ("strict",)

    columns: Value
    strict: bool
    rows: Entries
    bonus: str = bonus_of("sum >= 63: 35")
    difference: str = difference_of(NONE)
    difference_times: str = text(
        NONE,
        writing.read_row_names,
        writing.NAMING_ROWS["difference_times"],
        french="écart_fois",
        about=N_("a row whose points multiply that difference"),
    )
    difference_floor: bool = switch(
        french="écart_positif", about=N_("a difference below 0 counts as 0")
    )
    rising: str = text(
        NONE,
        writing.read_row_names,
        writing.NAMING_ROWS["rising"],
        french="croissant",
        about=N_("rows that must rise in this order, as in moins < plus"),
    )
    extra: int = extra_of(0)
    scratch: str = one_of(
        {"unmet": "ratée", "any": "toute toutes"},
        french="barre barrer",
        about=N_("with any, a box that the hand would score may be scratched"),
    )
    dice: int = number(5, least=3, most=6, french="dés", about=N_("how many dice"))
    throws: int = number(3, most=5, french="lancers coups", about=N_("the throws of a turn"))
    save_throws: bool = switch(
        french="garder_lancers", about=N_("unused throws are kept for one's later turns")
    )

    @classmethod
    def amended(cls, options: Options, changes: Mapping[str, object]) -> Options:
        return writing.amend_sheet(cls, options, changes)

    def setup(self) -> None:
        self.card = card = card_for(self.options)
        self.boxes = {row: synonyms(row) for row in card.rows}
        self.column_names = list(card.columns)
        if any(column.called or column.blind for column in card.columns.values()):
            self.verbs += (CALL,)
        self.sheets: dict[Player, dict[str, dict[str, int]]] = {}
        """The points written so far, by player, column and row."""
        self.extras: dict[Player, int] = {}
        """What each player has earned for all the dice alike, outside any box."""
        self.saved: dict[Player, int] = {}
        """Each player's unused throws, with `save_throws`."""
        self.called: Box | None = None
        """The box that was called in the turn under way."""

    def seat(self, player: Player) -> None:
        self.sheets[player] = {name: {} for name in self.column_names}
        self.extras[player] = self.saved[player] = 0

    def could_score(self, points: int) -> bool:
        least, most = self.card.extremes()
        return least <= points <= most

    def plays(self, player: Player) -> bool:
        columns = self.sheets[player].values()
        return not player.out and any(len(filled) < len(self.boxes) for filled in columns)

    def over(self) -> bool:
        return bool(self.table.winners) or not any(map(self.plays, self.table.players))

    def whole_turn(self, player: Player) -> WholeTurn:
        return WholeTurn(self.card, self.sheets[player], self)

    async def play(self, player: Player) -> None:
        turn = self.hand_turn(player, self.throws + self.saved[player])
        whole_turn = self.whole_turn(player)
        late_total = STRICT if self.strict else whole_turn
        thrown = None
        self.called = None
        move = await turn.step(whole_turn, *self.calls(whole_turn, turn.used))
        while move.verb in (ROLL, KEEP, CALL):
            if move.verb is CALL:
                self.call(player, move)
            elif move.verb is ROLL:
                thrown = Thrown(
                    turn.hand, turn.used, fresh=not turn.kept, trusted=bool(move.amount)
                )
            fills = []
            if thrown:
                thrown = thrown._replace(call=self.called)
                fills = [Fill(verb, whole_turn, thrown) for verb in (SCORE, SCRATCH)]
            calls = self.calls(whole_turn, turn.used, final=bool(thrown and thrown.trusted))
            move = await turn.step(*fills, *calls, late_total)
        self.called = None
        if move.verb is TOTAL:
            self.write(player, move, None)
            return
        if self.save_throws:
            self.saved[player] = turn.throws - turn.used
        self.write(player, move, thrown)

    def calls(self, boxes: BoxOffer, throws: int, final: bool = False) -> list[Call]:
        """The offer to call a box after so many throws, on a sheet that has calls."""
        if CALL not in self.verbs:
            return []
        columns = self.card.columns.values()
        if self.called or final or throws > 1:
            names = []
        elif throws == 0:
            names = [column.name for column in columns if column.blind]
        else:
            names = [column.name for column in columns if column.called and not column.blind]
        return [Call(boxes, names)]

    def call(self, player: Player, move: Move) -> None:
        row, name = self.called = self.box_of(move)
        self.table.tell(events.CalledBox(player, str(row), str(name)))

    def write(self, player: Player, move: Move, thrown: Thrown | None) -> None:
        """Fill the box that a move names. A `total` has no `thrown` hand."""
        card = self.card
        table = self.table
        row, name = self.box_of(move)
        column = card.columns[name]
        filled = self.sheets[player][name]
        hand = thrown.hand if thrown else ()
        if thrown and move.verb is SCORE:
            points = card.worth(row, column, filled, thrown)
            wins = card.wins(row, column, thrown)
        else:
            points = move.amount  # which is 0 for a scratch
            wins = False
        extra = card.extra(hand, filled) if hand else 0

        total_before = card.total(column, filled)
        bonus_before = card.bonus_of(filled)
        filled[row] = points
        self.extras[player] += extra
        player.points += card.total(column, filled) - total_before + extra

        wrote = events.Wrote if points or wins else events.Scratched
        table.tell(wrote(player, str(row), str(name), points, hand))
        if extra:
            earned = events.Extra if self.id == "yahtzee" else events.ExtraAlike
            table.tell(earned(player, extra))
        self.tell_bonus(player, filled, bonus_before)
        if wins:
            table.tell(WonOutright(player, hand))
            table.winners = [player]

    def tell_bonus(self, player: Player, filled: Filled, before: int) -> None:
        """Say that a column's bonus has been earned or has changed, if it has."""
        bonus = self.card.bonus_of(filled)
        if bonus == before:
            return
        goal = self.card.goal
        upper_sum = self.card.upper_sum(filled)
        if before == 0 and bonus > 0 and goal is not None and upper_sum >= goal:
            self.table.tell(events.Bonus(player, bonus, goal))
        else:
            self.table.tell(events.BonusChanged(player, bonus, upper_sum))

    def box_of(self, move: Move) -> Box:
        """The row and the column of an accepted move, which leaves out a sheet's only column."""
        row, *named = move.words
        return row, named[0] if named else self.column_names[0]

    def throws_assumed(self, place: Sequence[str]) -> int:
        """A whole turn's throws, or fewer if the box can only go in columns that allow fewer."""
        row, *names = place
        if not names:
            names = [self.called[1]] if self.called else list(self.column_names)
        boxes = self.whole_turn(self.table.leader)
        ready = [name for name in names if name in boxes.sheet and row in boxes.open_rows(name)]
        limits = [self.card.columns[name].throws or self.throws for name in ready]
        return min(self.throws, max(limits, default=self.throws))

    def only_worth(self, box: str) -> int | None:
        worths = self.card.worths_in(box) - {0}
        return worths.pop() if len(worths) == 1 else None

    def worth_of(self, count: int, face: str) -> int:
        if face not in self.card.upper:
            return 0
        other_face = int(face) % 6 + 1
        hand = hand_of([int(face)] * count + [other_face] * (self.dice - count))
        return self.card.points(face, hand, self.throws)

    def hands_in(self, box: str) -> dict[Hand, int]:
        return {hand: self.card.points(box, hand, self.throws) for hand in all_hands(self.dice)}

    def hands_with_face(self, box: str, face: int) -> dict[Hand, int]:
        needs = [case.need for case in self.card.rows[box].cases]
        return {
            hand: points
            for hand, points in self.hands_in(box).items()
            if any(faces.get("a") == face for need in needs for _dice, faces in need.found_in(hand))
        }

    def may_catch_up(self, player: Player, verb: Verb) -> bool:
        """A player may catch up while they have filled fewer boxes than everyone else."""
        opens_a_turn = verb in (ROLL, CALL) or (verb is TOTAL and self.strict)
        if player.out or not opens_a_turn:
            return False
        others = map(self.boxes_filled_by, self.table.others(player))
        return self.boxes_filled_by(player) < min(others, default=0)

    def boxes_filled_by(self, player: Player) -> int:
        return sum(len(filled) for filled in self.sheets[player].values())

    def filled_boxes(self, player: Player) -> list[tuple[str, str, int]]:
        card = self.card
        lines = []
        for name, filled in self.sheets[player].items():
            column = card.columns[name]
            counted = card.counted(column, filled)
            lines += [(name, row, counted[row]) for row in card.rows if row in counted]
            bonus = card.bonus_of(filled)
            if bonus:
                lines.append((name, "bonus", bonus))
            from_multiplier = (sum(counted.values()) + bonus) * (column.times - 1)
            if from_multiplier:
                lines.append((name, f"x{column.times}", from_multiplier))
        if self.extras[player]:
            only_column = self.column_names[0] if len(self.column_names) == 1 else ""
            lines.append((only_column, "yahtzee bonus", self.extras[player]))
        return lines

    def offers_aside(self, player: Player) -> list[Offer]:
        """Without `strict`, anyone may copy a total from paper at any time."""
        if not self.strict:
            return [self.whole_turn(player)]
        said = N_("It is {turn}'s turn, not {player}'s (strict=true).")
        return [Barred(TOTAL, said, turn=self.table.leader, player=player)]

    def play_aside(self, player: Player, move: Move) -> None:
        self.write(player, move, None)
