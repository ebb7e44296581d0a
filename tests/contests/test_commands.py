"""Making a contest, its refusals, its files and its help."""

import re
from pathlib import Path

import pytest
import xlsxwriter

from scorekeeper.app.call import Call, FrontEnd
from scorekeeper.app.disk_workspace import DiskWorkspace
from scorekeeper.app.execute import execute
from scorekeeper.app.invocation import Invocation
from scorekeeper.base.errors import UsageError
from scorekeeper.present.viewer import Viewer
from scorekeeper.storage.spreadsheets import sheets

THREE = ["Anne Petit", "Léo Weiß", "Zoé"]


def entrants(dice):
    return sorted(line["name"] for line in dice.json("contest")["standings"])


@pytest.mark.parametrize(
    "text",
    [
        "Anne Petit\r\n\r\n  Léo Weiß \r\nZoé",
        "Anne Petit, Léo Weiß, Zoé\n",
        "Tonight:\n1. Anne Petit\n2) Léo Weiß\n# Yves is ill\n- Zoé\n",
        "Inscrits\nAnne Petit\nLéo Weiß\nZoé\n",
        "Inscrits\n--------\nAnne Petit\nLéo Weiß\n***\nZoé\n",
        "Concours de Noël;;\nN°;Nom;Prénom;Payé\n1;Petit;Anne;oui\n2;Weiß;Léo;non\n3;;Zoé;\n",
        "Timestamp,Your name,Team\n1/2,Anne Petit,Red\n1/2,Léo Weiß,Red\n1/2,Zoé,Blue\n",
        "First name\tLast name\nAnne\tPetit\nLéo\tWeiß\nZoé\n",
        "1,Anne Petit,a@b.fr\n2,Léo Weiß,x\n3,Zoé,06 12 34 56 78\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_list_of_entrants_as_people_keep_one(dice, text, encoding):
    Path("list.txt").write_bytes(text.encode(encoding))
    dice("contest new cup 421 --from list.txt")
    assert entrants(dice) == THREE


def test_entrants_come_from_a_workbook_and_the_line_together(dice):
    with xlsxwriter.Workbook("list.xlsx") as book:
        book.add_worksheet("People").write_column(2, 1, ["Joueur", *THREE[:2]])
        book.add_worksheet("Money").write(0, 0, "Raffle")
    assert "Only the first sheet" in dice("contest new cup 421 Zoé --from list.xlsx").text
    assert entrants(dice) == THREE


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        ("Petit, Anne\nWeiß, Léo\n", 3, "text in several columns"),
        ("Name\n", 3, "holds no name"),
        ("Name\nAnne\n#REF!\n", 3, "row 3"),
        ("Zoé\nAnne\nzoe\n", 2, "entered twice"),
    ],
)
def test_a_doubtful_list_is_refused(dice, text, status, said):
    assert said in dice("contest new cup 421 --from -", status, stdin=text).text


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("cup yams", "Give a name, a game and the players"),
        ("cup yams Anne", "takes 2 to 500 players, not 1"),
        ("cup yams list.txt", "put --from before"),
        ("a/b yams A B", "cannot name a contest"),
        ("cup pays A B C D E --table 5", "seats 2 to 4 players, not 5"),
        ("cup yams A B --table 1", "seats 2 to 20 players"),
        ("cup yams A B --qualify 1", "--qualify takes 0"),
        ("cup yams A B --rank best", "--rank takes points, wins, losses or places"),
        ("cup yams A B --rank wins --places 2,1", "only with --rank places"),
        ("cup yams A B --places 2,x", "a whole number for each rank"),
        ("cup yams A B -o nothing=1", "nothing"),
        ("cup gendarmes A B C D E F G H --rounds 0", "come down to 2 players"),
    ],
)
def test_a_contest_that_cannot_be_played_is_not_made(dice, words, said):
    assert said in dice(f"contest new {words}", 2).text
    assert dice.json("contest list") == {"contests": []}


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("draw", 1, "Table 1 has not finished."),
        ("undraw", 1, "Table 2 has begun."),
        ("join Zoé", 1, "the last of the rounds is drawn"),
        ("join anne", 2, "entered twice"),
        ("leave Ane", 2, "Did you mean Anne?"),
        ("swap {a} {c}", 1, "Table 2 has begun."),
        ("result 3 {a}=1 {b}=2", 2, "There is no table 3"),
        ("result 1 {a}=1", 2, "The result lacks {b}."),
        ("result 1 {a}=1 {c}=2", 2, "{c} is not in that game."),
        ("result 1 {a}=1 {b}=two", 2, "NAME=SCORE"),
        ("result 1 --winner {a}", 2, "adds up points"),
        ("result 1 {a}=1 {b}=2 --game 2", 2, "There is no game 2"),
        ("result 1 {a}=1 {b}=2 --partie 1", 2, "a table's game by --game"),
        ("new CUP yams A B", 2, "exists already"),
        ("--contest cop", 2, "Did you mean cup?"),
        ("drow", 2, "Did you mean draw?"),
        ("export cup.toml", 2, ".csv or .xlsx"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(cup, dice, home, words, status, said):
    cup.new(count=4, flags="--table 2 --rounds 1")
    [(a, b), (c, _d)] = cup.draw()
    cup.result(2, [200, 100])
    before = {path: path.read_bytes() for path in home.rglob("*.toml")}
    names = {"a": a, "b": b, "c": c}
    assert said.format(**names) in dice(f"contest {words.format(**names)}", status).text
    assert {path: path.read_bytes() for path in home.rglob("*.toml")} == before


def test_it_asks_for_what_is_missing(dice):
    terminal = FrontEnd()
    terminal.can_ask = True
    call = Call(DiskWorkspace(), Viewer("en"), terminal)
    interview = execute(Invocation("contest new --rounds 1".split()), call)
    answers = ["cup", "421", "Anne Petit, Léo Weiß et Zoé"]
    with pytest.raises(UsageError, match="seats 2 to 20"):
        interview.next_question([*answers, "1"])
    assert "knockout" in interview.next_question([*answers, ""]).text
    interview.finish([*answers, "", "2"])
    assert entrants(dice) == THREE
    assert "A final is played by 2 players." in dice("contest").text


def test_another_contest_is_named_in_what_to_type_next(cup, dice):
    cup.new()
    dice("tournament new other 421 A B")
    assert "dice contest draw --contest cup" in dice("contest --contest CUP status").text
    assert dice.json("contest --contest cup draw")["round"] == 1
    assert "cup Yam's 8 players Round 1 of 3 ► other" in dice("contest list").text


def test_an_evening_in_french(dice, monkeypatch):
    monkeypatch.setenv("DICE_LANG", "fr")
    dice("concours nouveau noël 421 Anne Bruno Zoé --manches 1 --classement defaites --qualifies 2")
    assert "dice concours résultat 1 --perdant NOM" in dice("tournoi tirage").text
    dice.all("concours resultat 1 --perdant zoe", "concours tirage")
    assert "Bruno gagne le concours." in dice("concours résultat 1 --perdant Anne").text


def test_the_commands_work_at_a_prompt(cup, dice):
    cup.new(count=4)
    dice("start tally A B")
    assert "Jean Marc joins" in dice("play", stdin="contest join Jean Marc\n").text


def test_help_and_completion_know_the_subcommands(cup, dice):
    def offered(line):
        return dice(["_complete", "--", f"dice {line}"]).out.splitlines()

    assert "undraw Take the last draw back" in dice("contest --help").text
    assert "--through" in dice("help contest draw").text
    assert "undraw" not in dice("--help").text
    cup.new(count=2)
    [seats] = cup.draw()
    assert offered("contest s") == ["status", "swap"]
    assert offered("contest new x yams --rank p") == ["points", "places"]
    assert offered(f"contest result 1 {seats[0]}=1 ") == [f"{seats[1]}="]
    assert offered("contest leave B") == ["Bruno"]
    assert offered("serve --contest ") == ["cup"]


def test_the_export_has_the_standings_and_a_workbook_every_game(dice):
    dice.all("contest new cup yams --rounds 1 -- Anne =1+1", "contest draw")
    dice("contest result 1 Anne=200 =1+1=150")
    assert dice("contest export").out.splitlines() == [
        "contest,rank,player,total,games,wins",
        "cup,1,Anne,200,1,1",
        "cup,2,'=1+1,150,1,0",
    ]
    dice("contest export cup.xlsx")
    _standings, games = sheets(Path("cup.xlsx").read_bytes(), "")
    assert ["1", "rounds", "1", "1", "cup-1-1", "=1+1", "150", "2", "no", "yes"] in [
        *games.rows.values()
    ]


def test_the_print_has_the_draw_and_the_cards_and_at_the_end_the_standings(cup, dice, by_name):
    cup.new(flags="--rounds 1")
    tables = cup.draw()
    dice("contest print cup.txt")
    page = Path("cup.txt").read_text(encoding="utf-8")
    seats = re.findall(r"(?m)^(\w+) +([12])$", page.partition("Table 1")[0])
    assert seats == [(name, str(1 + (name in tables[1]))) for name in list(by_name)[:8]]
    assert re.search(r"(?s)Table 2.*" + "\n".join(tables[1]), page)
    assert "--keep-links" in dice("contest print").err
    cup.play(by_name)
    html = dice("contest print").out
    assert "Anne wins the contest." in html
    assert "Table 1" not in html


def test_the_format_changes_as_far_as_the_draws_allow(cup, dice, by_name):
    assert "There is no knockout" in cup.new(flags="--rounds 1").text
    assert "4 tables of 2" in dice("contest change --table 2").text
    cup.draw()
    assert "Anne wins the contest." in cup.play(by_name).text
    assert "--table cannot change" in dice("contest change --table 4", 1).text
    assert "Round 1 is drawn already." in dice("contest change --rounds 0", 1).text
    dice("contest change --qualify 2")
    assert cup.draw() == [["Anne", "Bruno"]]
    assert "once the knockout is drawn" in dice("contest change --rounds 2", 1).text


def test_a_deleted_contest_frees_its_name_and_keeps_what_was_played(cup, dice, home):
    cup.new()
    cup.draw()
    cup.result(2, [1, 2, 3, 4])
    kept = (home / "contests/cup.toml").read_bytes()
    assert Path(dice.json("contest delete cup")["trash"]).read_bytes() == kept
    assert [session["session"] for session in dice.json("sessions")["sessions"]] == ["cup-1-2"]
    cup.new()
    assert "dice stats --event cup" in dice("stats cup", 2).text


def test_a_title_or_a_remark_in_a_list_is_doubted(dice):
    answer = dice("contest new cup 421 --from -", stdin="Concours - samedi\nAnne (payé)\nZoé\n")
    assert 'names? "Concours - samedi" and "Anne (payé)".' in answer.text


@pytest.mark.parametrize("flag", ["", "--all"])
def test_a_rename_by_a_first_name_is_shown_its_whole_command(dice, flag):
    dice(["contest", "new", "cup", "421", "Philipe Roux", "Anne"])
    refusal = dice(f"rename Philipe Philippe {flag}", 2).text
    assert "dice rename 'Philipe Roux' 'Philippe Roux' --all" in refusal
