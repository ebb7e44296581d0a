"""A phone of one's own, and the dice that only it may see."""

from pathlib import Path
from random import Random

import pytest

import scorekeeper
from tools.browser import ask


def sit(play, name):
    status, answer = ask(play + "seat", {"player": name})
    assert status == 200, answer
    return answer["url"]


def status(link, line):
    return ask(link + "line", {"line": line})[0]


def test_a_seat_is_taken_once_and_can_be_given_up_or_freed(dice, serve):
    dice("start 421 Anne Bruno --bot Robot")
    watch, play = serve()
    anne = sit(play, "anne")
    assert ask(anne + "state")[1].items() >= {"me": "Anne", "hand": []}.items()
    asked = [(play, "Anne"), (play, "Robot"), (play, "Zoe"), (watch, "Bruno"), (anne, "Bruno")]
    statuses = [ask(link + "seat", {"player": name})[0] for link, name in asked]
    assert statuses == [409, 422, 400, 405, 409]
    assert (ask(anne + "leave", b"")[0], ask(anne + "state")[0]) == (200, 404)

    lost = sit(play, "Anne")
    assert "the seat can be taken" in dice("serve --free Anne").text
    assert (ask(lost)[0], ask(sit(play, "Anne"))[0]) == (404, 200)


def test_a_seat_follows_its_player_to_another_name_and_another_game(dice, serve):
    dice("start 421 Anne Bruno")
    anne = sit(serve()[1], "Anne")
    dice("rename Anne Zoé")
    assert ask(anne + "state")[1]["me"] == "Zoé"
    dice("start jeu-du-sept Bruno Zoé Anne")
    assert status(anne, "bet passe 3") == status(anne, "65") == 200  # and it writes for anyone
    assert dice.scores() == [17, 23, 20]


@pytest.fixture
def duel(dice, serve):
    """Anne has thrown against Chloe. Both have a phone, and Bruno has none."""
    dice("start bidou Anne Bruno Chloe")
    _watch, play = serve()
    anne, chloe = sit(play, "Anne"), sit(play, "Chloe")
    assert status(anne, "roll 654") == 200
    return play, anne, chloe


def test_with_hidden_dice_only_a_players_own_phone_moves_for_them(dice, duel):
    play, anne, chloe = duel
    assert [ask(link + "state")[1]["hand"] for link in (anne, chloe)] == [["6", "5", "4"], []]
    for line in ("stop", "Anne: stop", "undo", "rename Anne Zoe", "hint --peek", "fix 1 roll 111"):
        assert {status(link, line) // 100 for link in (play, chloe)} == {4}, line
    assert status(anne, "stop; roll 111") == 422
    assert (status(anne, "hint --peek"), dice.json()["moves"]) == (200, 1)
    assert (status(anne, "undo"), status(chloe, "redo"), status(anne, "redo")) == (200, 422, 200)


@pytest.mark.parametrize("showing", ["stake 1; see", "end"])
def test_no_phone_goes_back_past_hands_that_were_shown(dice, duel, showing):
    dice.all("stop", "roll 221 stop", [showing])
    before = dice.json()
    for line in ("undo 4", "fix 1 roll 111", "fix 1 roll 111 --dry-run", "change pot=12"):
        assert {status(link, line) // 100 for link in duel} == {4}, line
    assert dice.json() == before


def test_nor_can_the_move_that_showed_them_be_taken_back(dice, duel):
    dice.all("stop", "roll 221 stop", "stake 1", "see")
    assert [status(link, "undo") for link in duel] == [422] * 3


LINES = (
    "status", "log", "odds", "hint", "hint --peek", "review", "peek", "chart", "rules", "stats",
    "keep 6", "keep 1 1", "garde deux 6", "kep 9", "stop; keep 6", "stake 1; see; stop",
    "fix 1 roll 111 --dry-run", "change pot=12 --dry-run", "Anne: keep 1",
)  # fmt: skip
PAGES = ("", "state", "panel/turns?", "panel/turn?first=1", "panel/menu?", "panel/more?")


@pytest.mark.parametrize("seed", range(4))
def test_nothing_that_a_viewer_is_sent_depends_on_anothers_hidden_dice(dice, serve, seed):
    def told(secret_hands):
        """All that the watcher, the common link and Chloe get while Anne throws these hands."""
        folder, rng, sent = Path("".join(secret_hands)), Random(seed), []
        folder.mkdir()
        dice(f"start bidou Anne Bruno Chloe -s {folder}/a.toml --seed 1")
        watch, play = serve(f"{folder}/a.toml")
        anne, chloe = sit(play, "Anne"), sit(play, "Chloe")
        moves = [(anne, f"roll {hand}") for hand in secret_hands[: rng.randint(1, 2)]]
        for link, line in [*moves, (anne, "stop"), (chloe, "roll 332"), (chloe, "stop")]:
            assert status(link, line) == 200
            sent += [ask(watch), ask(watch + "state")]
            for other in (play, chloe):
                sent += [ask(other + page) for page in PAGES]
                for asked in rng.sample(LINES, 5):
                    before = scorekeeper.load(folder / "a.toml").log
                    sent.append(ask(other + "line", {"line": asked, "panel": True}))
                    assert scorekeeper.load(folder / "a.toml").log == before
        return sent

    rng = Random(seed)
    hands = ["".join(rng.choices("123456", k=3)) for _throw in range(2)]
    assert told(hands) == told(["111", "662"])


@pytest.mark.parametrize("line", ["roll", "roll all", "lance tous"])
def test_at_liars_dice_nobody_waits_to_throw_and_each_phone_is_a_cup(dice, serve, line):
    dice("start liars-dice Anne Bruno Chloe --seed 1")
    watch, play = serve()
    links = [sit(play, name) for name in ("Anne", "Bruno", "Chloe")]
    assert status(links[2], "Anne: roll") == status(links[2], "roll 66666") == 422
    assert status(links[2], line) == 200
    hands = [ask(link + "state")[1]["hand"] for link in links]
    assert hands == [
        dice.json(f"peek {name}")["peek"]["dice"] for name in ("Anne", "Bruno", "Chloe")
    ]
    assert "hand" not in ask(watch + "state")[1]
    assert [status(link, "bid 2 3") for link in reversed(links)] == [422, 422, 200]
    assert status(links[0], "odds --peek") == status(links[0], "peek") == 400


def test_a_phone_cannot_take_back_a_throw_that_it_has_seen(dice, serve):
    dice("start mia Anne Bruno")
    anne = sit(serve()[1], "Anne")
    assert [status(anne, line) for line in ("roll", "undo", "bid 31", "undo")] == [
        200,
        422,
        200,
        200,
    ]
    dice("undo")


def test_a_round_of_liars_dice_by_taps(dice, serve, visit):
    dice("start liars-dice Anne Bruno -o dice=1 --seed 1")
    _watch, play = serve()
    anne, bruno = (visit(sit(play, name)) for name in ("Anne", "Bruno"))
    anne.tap("Bid…", "[aria-label='bid 1 2']")
    assert anne.shows("Do you have a real cup?")
    anne.tap("Cancel")
    bruno.tap("Virtual dice for all")
    anne.page.reload()
    anne.tap("Bid…")
    assert anne.page.locator("#panel .own .die").count() == 1
    anne.tap("[aria-label='bid 2 6']")
    bruno.tap("Doubt")
    assert dice.json()["over"]
