import pytest

import scorekeeper
from scorekeeper.live.hints import buttons
from scorekeeper.present.actions import actions
from scorekeeper.present.viewer import Viewer
from tools.benchmarks import bluffs

GAME = "liars-dice"


@pytest.mark.parametrize(
    ("bids", "lowest"),
    [
        ([], ["1 2", "1 3", "1 4", "1 5", "1 6", "2 2"]),
        (["3 5"], ["3 6", "4 2", "4 3", "4 4", "4 5", "4 6", "2 1"]),
        (["4 6"], ["2 1", "5 2"]),
        (["4 6", "2 1"], ["5 2", "5 3", "5 4", "5 5", "5 6", "6 2"]),
    ],
)
def test_the_lowest_bids_that_follow(table, bids, lowest):
    game = table(GAME, "A", "B").play(*(f"bid {bid}" for bid in bids))
    legal = [line.removeprefix("bid ") for line in game.legal if line.startswith("bid")]
    assert legal[: len(lowest)] == lowest


def test_without_wild_aces_they_are_the_lowest_face(table):
    game = table(GAME, "A", "B", wild=False).play("bid 2 1", "bid 2 2")
    assert game.refusal("bid 2 1").code == game.refusal("bid 11 6").code == "illegal"


@pytest.mark.parametrize(("bid", "dice"), [("3 5", [2, 1]), ("4 5", [1, 2]), ("2 6", [1, 2])])
def test_the_referee_counts_the_wild_aces_too(table, bid, dice):
    assert table(GAME, "A", "B", dice=2).play("roll 51 roll 53", f"bid {bid} doubt").scores == dice


def test_under_real_cups_the_table_gives_the_count(dice):
    dice.all("start perudo Anne Bruno", "bid 3 4")
    assert "How many dice show 4 or 1?" in dice("menteur").text
    assert "from 0 to 10" in dice("total 11", 1).text
    assert "Bruno loses a die." in dice("trois").text


def test_a_first_fall_to_one_die_brings_a_palifico_round(table):
    game = table(GAME, "A", "B", "C", dice=2, calza=True).play("B: lose", "roll 1 roll 14 roll 44")
    assert "Palifico" in game.session.board
    assert game.play("bid 3 4").legal == ["bid 4 4", "bid 5 4", "doubt"]
    assert game.play("bid 4 4 doubt").scores == [2, 1, 1]


def test_exact_wins_a_die_back_or_loses_one(table):
    game = table(GAME, "A", "B", calza=True).play("B: lose", "bid 2 3 bid 2 4")
    assert game.play("exact total 2").scores == [5, 5]
    assert game.play("bid 2 3 exact total 3").scores == [4, 5]
    assert "change calza=true" in table(GAME, "A", "B").play("bid 1 2").refusal("pile").message


@pytest.mark.parametrize(
    "said",
    [
        "quatre 5",
        "four fives",
        "4 5",
        "4x5",
        "je dis quatre cinq",
        "Anne 4 fois 5",
        "enchère quatre 5!",
    ],
)
def test_a_bid_as_people_say_it(table, said):
    assert table(GAME, "Anne", "Bruno").play(said).log == ["Anne: bid 4 5"]


@pytest.mark.parametrize("said", ["fives 4", "quatre 5 6", "pas quatre 5", "4 7", "douze 5"])
def test_words_that_are_no_legal_bid_are_refused(table, said):
    assert table(GAME, "Anne", "Bruno").refusal(said).exit_status == 1


def test_no_hidden_die_shows_before_the_doubt(dice):
    dice.all("start liars-dice Anne Bruno", "roll 66666", "roll 65432", "bid 1 2")
    for command in ("status", "log", "hint", "odds", "export --moves"):
        assert "6 6 6" not in dice(command).text
        assert '"6", "6"' not in dice(f"{command} --json").text
    assert "Bruno has 6 5 4 3 2" in dice("peek").text
    assert "Anne shows 6 6 6 6 6" in dice("doubt").text


def test_the_odds_that_a_bid_holds(table):
    """Each unseen die counts 1 time in 3. Of four, none does 16 times in 81, and one 32 times."""
    game = table(GAME, "A", "B", dice=2).play("roll 23 roll 41 bid 3 4").session
    assert game.odds()["odds"][0]["fraction"] == "1/9"  # (8 + 1) / 81
    assert game.odds(peek=True)["odds"][0]["fraction"] == "5/9"  # 1 - (2/3)**2


def test_the_computer_has_no_cup(table):
    game = table(GAME, "Anne", bots=["Robot"])
    assert game.legal == ["roll"]
    assert "no cup" in game.refusal("bid 2 3").message


@pytest.mark.parametrize("level", ["easy", "best"])
def test_the_computer_plays_alike_whatever_is_under_another_cup(level):
    def answer(hand, seed):
        game = scorekeeper.start(GAME, ["Anne"], bots=["Robot"], seed=seed, level=level)
        game.play(f"roll {hand}")
        game.play("bid 3 4")
        return game.log[3]

    for seed in range(8):
        assert answer("44411", seed) == answer("66532", seed)


def test_the_computer_sometimes_bids_on_a_face_that_it_lacks():
    def is_a_bluff(seed):
        game = scorekeeper.start(
            GAME, ["Robot", "Anne"], {"wild": False}, bots=["Robot"], seed=seed
        )
        face = game.play("roll")["board"]["bids"][0]["face"]
        return face not in game._session.match.log[0].moves[0].dice

    assert any(map(is_a_bluff, range(40)))


@pytest.mark.parametrize("policy", bluffs.POLICIES[GAME].values(), ids=bluffs.POLICIES[GAME])
def test_the_computer_beats_a_simple_player(policy):
    bluffs.luck.seed(1)
    assert bluffs.share_won(GAME, policy, 30) >= 0.6


def test_odds_and_hints_with_no_session_take_the_hand(dice):
    """Three 4s are in hand, and 1 - (2/3)**5 is the chance of a fourth."""
    first = dice.json("odds liars-dice 44123")["odds"][0]
    assert (first["what"], first["fraction"]) == ("4 × 4 holds", "211/243")
    assert dice.json("hint liars-dice 44123")["hints"][0]["move"].startswith("bid")


@pytest.mark.parametrize(
    ("before", "said", "played"),
    [
        ("bid 3 4", "deux pacos", "bid 2 1"),
        ("bid 3 4", "Bruno dit au moins quatre dés de trois", "bid 4 3"),
        ("bid 3 4", "Bruno dit dudo", "doubt"),
        ("bid 3 4", "tu mens !", "doubt"),
        ("bid 3 4 doubt", "il y en a 4", "total 4"),
        ("bid 3 4 doubt", "deux 4", "total 2"),
        ("bid 3 4 doubt", "aucun", "total 0"),
        ("Anne: lose", "Bruno perd un dé", "lose"),
        ("Anne: lose", "Bruno a perdu", "lose"),
    ],
)
def test_the_rest_of_what_a_table_says(table, before, said, played):
    assert table(GAME, "Anne", "Bruno").play(before, said).log[-1] == f"Bruno: {played}"


def test_a_refused_bid_says_why(table):
    game = table(GAME, "A", "B", "C", dice=2).play("bid 3 4")
    assert "must be higher than the last" in game.refusal("bid 3 3").message
    game.play("doubt total 3", "bid 1 2")
    assert "the face stays, and the count rises: at least 2 × 2" in game.refusal("bid 2 3").message


def test_the_live_tables_many_bids_do_not_hide_the_doubt(table):
    session = table(GAME, "A", "B", "C").play("bid 2 3").session._session
    lines = [button.line for button in buttons(actions(session, [], Viewer("en")))]
    assert lines[0] == "bid 2 4" and lines[-1] == "doubt"
