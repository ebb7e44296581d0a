"""The coach against published figures, and against brute force through the referee."""

from fractions import Fraction
from functools import cache

import pytest

from scorekeeper.coach import tables
from scorekeeper.games.sheets.outlook import outlook_of
from tests.support import Table, hints_of, weighted_throws


def hints(game):
    return {hint["move"]: hint["value"] for hint in hints_of(game)}


@pytest.mark.parametrize(
    ("start", "value"),
    [
        ("yahtzee", 254.588),
        ("yahtzee -o joker=free", 254.590),
        ("yahtzee -o joker=none", 245.871),
        ("yatzy", 248.440),
        ("yam -o columns=free", 314.764),
        ("yam -o columns=down", 143.407),
        ("yam -o columns=up", 143.407),
        ("le-sept -o rounds=1", 14.271),
    ],
)
def test_a_solo_games_known_value(dice, start, value):
    dice(f"start {start} Anne")
    [hint] = dice.json("hint")["hints"]
    assert (hint["move"], round(hint["value"], 3), hint["exact"]) == ("roll", value, True)


def test_three_columns_without_their_bonuses_are_worth_884_55(dice):
    dice("start yam Anne")
    assert "not exact" in dice("hint").text
    assert round(outlook_of(Table("yam", "A").match.game.card).values[0], 2) == 884.55


@pytest.mark.parametrize(
    ("words", "what", "fraction"),
    [
        ("yahtzee", "yahtzee", Fraction(347897, 7558272)),
        ("421", "421", Fraction(42571, 186624)),
        ("yam 44441 --left 1", "yam", Fraction(1, 6)),
        ("yam 44441", "yam", Fraction(11, 36)),
        ("mexico", "Mexico", 1 - Fraction(17, 18) ** 3),
        ("french-bank", "passe", Fraction(31, 63)),
        ("french-bank", "the bank takes every bet, on the next throw", Fraction(1, 216)),
        ("jeu-du-sept", "manque", Fraction(15, 36)),
        ("le-sept", "lose the turn on the next throw", Fraction(1, 6)),
        ("10000 111523", "after keeping 5 1 1 1: lose the turn on the next throw", Fraction(4, 9)),
        ("golf AAAA9", "hole A: 5 or more, within 2 throws", Fraction(11, 36)),
        ("neuf-cases 11", "after shutting 2: shut nothing on the next throw, of 2 dice", 0),
    ],
)
def test_odds_with_no_session(dice, words, what, fraction):
    odds = {row["what"]: Fraction(row["fraction"]) for row in dice.json(f"odds {words}")["odds"]}
    assert odds[what] == fraction


def test_the_odds_of_beating_the_hand_on_the_table(dice):
    dice.all("start 421 Anne Bruno", "111")
    assert "beat 1 1 1 2.8% 1/36" in dice("odds").text


def test_le_sept_stops_at_35_or_36():
    def gain(points):
        values = hints(Table("le-sept", "A").play("66", "66", points))
        return round(values["roll"] - values["stop"], 9)

    assert (gain("64") > 0, gain("65"), gain("66") < 0) == (True, 0, True)


def brute_force(start, lines, worth, faces="123456"):
    """The value of each legal move, by playing out every throw and every choice.

    `worth` gives the value of a state once the turn is over, or None before that.
    """

    @cache
    def value(path):
        game = start().play(*lines, *path)
        if (found := worth(game)) is not None:
            return found
        moves = game.legal
        if path[-1].startswith("keep") and "roll" in moves and game.match.game.turns:
            moves = ["roll"]
        return max(move_value(path, move) for move in moves)

    def move_value(path, move):
        if not move.startswith("roll"):
            return value((*path, move))
        count = 1 if "one" in move else start().play(*lines, *path).match.request.roll.count
        return sum(p * value((*path, f"roll {dice}")) for dice, p in weighted_throws(faces, count))

    return {move: float(move_value((), move)) for move in start().play(*lines).legal}


def assert_agrees(start, lines, worth, sign=1, faces="123456", exact=True):
    expected = {move: sign * v for move, v in brute_force(start, lines, worth, faces).items()}
    game = start().play(*lines)
    expected.pop("keep none", None)  # with nothing kept, the coach calls that `roll`
    assert hints(game) == pytest.approx(expected, abs=1e-3)
    assert all(hint["exact"] == exact for hint in hints_of(game))


def test_the_last_box_of_a_sheet_with_the_bonus_at_stake():
    lines = ["+30 6", "+25 5", "+0 3", "+0 2", "+0 1", "+5 chance", "+0 carre", "+0 full"]
    lines += ["+0 brelan", "+0 petite", "+0 grande", "+0 yam", "roll 12356 roll 41235"]
    assert_agrees(lambda: Table("yams", "A"), lines, lambda g: g.scores[0] if g.over else None)


def test_the_last_player_of_a_round_of_mexico():
    def lives_lost(game):
        return game.scores[2] - 6 if sum(game.scores) < 18 else None

    assert_agrees(lambda: Table("mexico", *"ABC"), ["21 54", "roll 54"], lives_lost, sign=-1)


def test_the_last_player_of_a_round_of_421():
    def start():
        return Table("421", "A", "B", pot=0, deal=9, nenette=2)

    def tokens_shed(game):
        if game.match.game.tie:  # the same run in as many throws: an even chance of 2 either way
            return 0
        return 9 - game.scores[1] if game.scores[1] != 9 else None

    assert_agrees(start, ["654 in 2", "roll 654"], tokens_shed, sign=-1)


@pytest.mark.parametrize(
    ("game", "lines", "faces", "tie"),
    [
        ("zanzi", ["call 2", "652", "roll 142"], "123456", 130 / 2),
        ("des-indiens", ["55523 in 2", "roll 66234"], "123456", 1 / 2),
        ("poker-d-as", ["KKQQ9 in 2", "roll KQJT9"], "AKQJT9", 1 / 2),
    ],
)
def test_the_last_player_of_a_round_that_the_best_hand_wins(game, lines, faces, tie):
    def won(table):
        if table.match.game.tie:
            return tie
        if table.match.table.played:
            return (
                table.scores[1] > 2
                if faces[0] == "A"
                else table.players[1].get("tokens", table.scores[1])
            )
        return None

    assert_agrees(lambda: Table(game, "A", "B"), lines, won, faces=faces)


def test_the_last_boxes_of_neuf_cases():
    lines = ["54 shut 9", "53 shut 8", "52 shut 7", "65 shut 5 6", "4 shut 4"]

    def start():
        return Table("neuf-cases", "A", rounds=1)

    assert_agrees(start, lines, lambda g: -g.scores[0] if g.over else None, sign=-1)


def test_the_last_hole_of_golf():
    lines = [f"{face * 5} call {face}" for face in "AKQJT"] + ["999KQ call 9"]
    assert_agrees(
        lambda: Table("golf", "A"), lines, lambda g: g.scores[0] if g.over else None, faces="AKQJT9"
    )


@pytest.mark.parametrize("options", [{}, {"exact": True}, {"build": False, "opening": 500}])
def test_a_turn_of_10_000_near_the_target(options):
    def start():
        return Table("dix-mille", "A", "B", **{"target": 500, "opening": 0, **options})

    def banked(game):
        if game.turn != "A":
            return min(500, game.scores[0])
        if game.board["at_risk"] >= 500 and options.get("exact"):
            return 500 * (game.board["at_risk"] == 500 and "stop" in game.legal)
        return 500 if game.board["at_risk"] >= 500 and "stop" in game.legal else None

    # From 400 at risk, six dice aside are 500 at least: no fresh dice are ever worth throwing.
    assert_agrees(start, ["444236 keep 444 roll 152"], banked, exact=False)


def test_a_last_round_is_played_for_the_lead():
    game = Table("dix-mille", "A", "B", target=1000, opening=0, last_round=True)
    values = hints(game.play("+1000", "111523"))
    assert values["stop"] == 0 < max(values.values())


def test_a_damaged_or_missing_table_is_solved_again(dice, home, monkeypatch):
    dice("start golf Anne")
    answers = []
    for damage in (lambda content: content[:-4] + b"\0\0\0\0", lambda content: b"", bytes):
        monkeypatch.setattr(tables, "_loaded", {})
        answers.append(dice.json("hint"))
        [path] = (home / "cache").glob("*.table")
        content = path.read_bytes()
        path.unlink()
        path.write_bytes(damage(content))
    assert answers == [answers[0]] * 3


def test_a_hint_is_blind_to_hidden_dice(dice):
    answers = []
    for seed, hands in enumerate(["111 322", "322 111"]):
        dice.all(f"start bidou Anne Bruno --seed {seed}", hands, "stake 4")
        answers.append((dice.json("hint"), dice.json("hint --peek")["hints"][0]["move"]))
    assert answers[0][0] == answers[1][0]
    assert (answers[0][1], answers[1][1]) == ("fold", "raise 5")
