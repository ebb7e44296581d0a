"""`dice new` on a terminal: what it asks, what Enter stands for, and what each answer sets."""

import io
import tomllib

import pytest

from scorekeeper.notation import answers
from tests.boards.reading import Page
from tests.support import run_command


class Terminal(io.BytesIO):
    def isatty(self):
        return True


@pytest.fixture
def interview(home, monkeypatch):
    """Answers the questions that hold these words, and presses Enter at the others.

    Returns each question with its usual answer, the file that was written, and the last words.
    """
    monkeypatch.setenv("NO_COLOR", "1")

    def hold(like, answers=()):
        screen, asked = Terminal(), {}
        waiting = {"most like": like, **dict(answers)}

        def typed(prompt):
            question = " ".join(screen.getvalue().decode().split())
            screen.seek(0)
            screen.truncate()
            if "Is that right" in question:
                return ""
            asked[question] = prompt.strip("[]> ")
            return next((waiting.pop(words) for words in list(waiting) if words in question), "")

        monkeypatch.setattr("builtins.input", typed)
        assert run_command("new ours", Terminal(), screen, screen) == 0
        assert waiting == {}
        written = tomllib.loads((path := home / "games/ours.toml").read_text(encoding="utf-8"))
        path.unlink()
        return asked, written, Page(screen.getvalue().decode())

    return hold


def usual(asked, *words):
    return [next((usual for text, usual in asked.items() if w in text), None) for w in words]


def test_the_questions_of_10_000(interview):
    answers = {
        "win the game": "5 000 points", "to open": "0", "three aces": "1000", "double": "y",
        "built": "n", "1-2-3-4-5-6": "1500", "three pairs": "750", "1-2-3-4-5 ": "500",
        "every die aside": "yes", "take over": "yes", "blank turns": "3", "knock": "yes",
        "exactly": "yes", "one more turn": "yes",
    }  # fmt: skip
    asked, written, _said = interview("10000", answers)
    assert usual(asked, *answers) == "10000 1000 700 no yes 1000 0 0 no no 0 no no no".split()
    assert written.items() >= {
        "target": 5000, "opening": 0, "aces": 1000, "doubling": True, "build": False,
        "hot_dice": "must",
        "take_over": True, "blanks": 3, "same_score": True, "exact": True, "last_round": True,
    }.items()  # fmt: skip
    asked, _written, _said = interview("10000", {"How many dice": "5"})
    assert usual(asked, "1-2-3-4-5-6", "three pairs") == [None, None]


def test_a_table_of_scores_is_asked_line_by_line(interview):
    asked, written, _said = interview(
        "farkle", {"for a lone 5?": "0", "for 1 1 1?": "no", "for three of": "50 x face"}
    )
    assert usual(asked, "for a lone 1?", "for three of", "three aces") == [
        "100",
        "100 × the face",
        None,
    ]
    scores = written["scores"]
    assert (scores["1"], scores["aaa"], "5" in scores, "111" in scores) == (
        100,
        "50*a",
        False,
        False,
    )


def test_the_questions_of_421(interview):
    answers = {
        "in the pot": "21 tokens", "charge allow": "3", "421 worth": "10", "5 1 1 beat": "yes",
        "every token": "no", "nénette": "2", "equal hands": "later", "loser lead": "no",
    }  # fmt: skip
    asked, written, said = interview("421", answers)
    assert usual(asked, *answers) == "11 1 8 no yes 0 rampo yes".split()
    assert written.items() >= {
        "pot": 21, "charge_throws": 3, "top": 10, "aces_first": True, "top_gives_all": False,
        "nenette": 2, "ties": "throws, later", "leads": "winner",
    }.items()  # fmt: skip
    assert not said.lacks("4 2 1 (421) 10", "5 5 5 (three alike) 5")
    asked, written, _said = interview("421-bar", {"for three of": "2 x face"})
    assert (usual(asked, "421 worth"), written["hands"]["aaa"]) == ([None], "2*a")


def test_a_sheet_may_lose_its_bonus_or_gain_one_and_keeps_its_difference(interview):
    asked, written, _said = interview("yam", {"add up to": "no"})
    assert (written["bonus"], written["difference"]) == ("none", "maxi, mini")
    assert usual(asked, "bonus worth", '"maxi"') == [None, None]
    asked, written, _said = interview("yacht", {"add up to": "63"})
    assert (usual(asked, "add up to"), written["bonus"]) == (["no"], "sum >= 63: 35")


def test_any_other_game_is_asked_option_by_option(interview):
    asked, written, said = interview("neuf-cases", {"(1 to 1000000)?": "5"})
    assert (list(asked.values())[1:], written["rounds"]) == (["3", "no", "no", "yes"], 5)
    assert ["(" in question for question in asked][1:3] == [True, False]
    assert all(question[0].isupper() for question in asked)
    assert "Some hands" not in said


@pytest.mark.parametrize("said", ["non merci", "no, thanks", "pas la peine", "ça compte pas"])
def test_more_ways_to_say_no(said):
    assert answers.says_none(said)


def test_the_questions_on_steps_confirming_and_the_last_round(interview):
    answers = {"in steps of": "25", "After three alike": "yes", "played to its end": "yes"}
    _asked, written, _said = interview("10000", answers | {"a lone 5": "25"})
    assert (written["confirm"], written["scores"]["1"], written["scores"]["5"]) == ("aaa", 100, 25)
    answers["After a run"] = "yes"
    _asked, written, _said = interview("farkle", answers | {"one more turn": "no"})
    expected = {"step": 25, "confirm": "aaa or 123456", "finish_round": True, "last_round": False}
    assert written.items() >= expected.items()
    assert interview("yam", {"below 0": "yes"})[1]["difference_floor"] is True
