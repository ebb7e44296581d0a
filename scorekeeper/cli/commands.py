"""Every command: where its code is, what it is for, and an example."""

from typing import NamedTuple

from scorekeeper.base.language import N_, language
from scorekeeper.engine.spelling import PROMPT_WORDS
from scorekeeper.engine.verbs import ROLL, SPELLINGS, VERBS, Kind, Verb

LINE = "(line)"
"""The hidden command that plays `dice 652` and `dice Anne: roll`."""
MOVE = "playing.move"


class Command(NamedTuple):
    code: str
    """Its function in this package, as `module.function`."""
    panel: str
    """The group that it is listed in; none for a hidden command."""
    summary: str = ""
    example: str = ""
    free_words: bool = False
    """Whether its arguments are a line's words, which may start with a dash."""


EVENING = N_("An evening needs these eight")
MOVES = N_("Moves")
WAGERS = N_("Bets and stakes")
TABLE = N_("The table has the last word")
MOVE_PANELS = (MOVES, WAGERS, TABLE)
"""These are listed by `dice moves`, and left out of the help."""
LOOKING = N_("Looking")
MENDING = N_("Mending")
SESSIONS = N_("Sessions")
GAMES = N_("Games and help")
COACH = N_("The coach")


def _moves(panel: str, verbs: list[Verb]) -> dict[str, Command]:
    return {v.name: Command(MOVE, panel, v.summary, v.example, True) for v in verbs}


COMMANDS = {
    "start": Command("starting.start", EVENING, N_("Start a game."), "start yam Anne Bruno"),
    "play": Command("prompting.play", EVENING,
        N_("Open the live table, and play line by line."), "play"),
    **_moves(EVENING, [ROLL]),
    "status": Command("playing.status", EVENING,
        N_("Show the board, and who is to play."), "status"),
    "undo": Command("playing.undo", EVENING, N_("Take the last entries back."), "undo 2"),
    "fix": Command("mending.fix", EVENING,
        N_("Mend a turn, and replay the rest."), "fix Anne 44423 brelan", free_words=True),
    "again": Command("starting.again", EVENING, N_("Start a rematch."), "again"),
    "export": Command("history.export", EVENING,
        N_("Write the scores as CSV, or as a workbook."), "export scores.csv"),
    **_moves(MOVES, [v for v in VERBS if v.kind is Kind.MOVE and v is not ROLL]),
    **_moves(WAGERS, [verb for verb in VERBS if verb.kind is Kind.WAGER]),
    **_moves(TABLE, [verb for verb in VERBS if verb.kind is Kind.DECISION]),
    "log": Command("playing.log", LOOKING, N_("List the entries, with their numbers."), "log"),
    "serve": Command("showing.serve", LOOKING,
        N_("Show the game on phones and a TV, and play from them."), "serve --lan"),
    "print": Command("showing.print_sheet", LOOKING,
        N_("Write the sheet as a page to print or send."), "print sheet.html"),
    "peek": Command("playing.peek", LOOKING, N_("Show a hidden hand."), "peek Anne"),
    "redo": Command("playing.redo", MENDING, N_("Restore what undo took back."), "redo"),
    "edit": Command("mending.edit", MENDING, N_("Open the session in your editor."), "edit"),
    "rename": Command("mending.rename", MENDING, N_("Change a player's name."), "rename P1 Anne"),
    "repair": Command("mending.repair", MENDING,
        N_("Recover what holds of a damaged session."), "repair -s yam-1"),
    "sessions": Command("history.sessions", SESSIONS,
        N_("List the sessions, newest first."), "sessions --unfinished"),
    "run": Command("playing.run", SESSIONS,
        N_("Play a script of moves, all or nothing."), "run evening.txt"),
    "resume": Command("starting.resume", SESSIONS,
        N_("Go back to a session, even one in the trash."), "resume yam-1"),
    "delete": Command("mending.delete", SESSIONS,
        N_("Move a session to the trash folder."), "delete yam-1"),
    "stats": Command("history.stats", SESSIONS,
        N_("Rank the players, and show their records."), "stats --since tonight"),
    "record": Command("recording.record", SESSIONS,
        N_("Add a game of which only the final scores are known."), "record yams Anne=231 Bob=198"),
    "import": Command("recording.import_file", SESSIONS,
        N_("Add the results that a spreadsheet holds."), "import scores.xlsx --game yams"),
    "moves": Command("library.moves", GAMES,
        N_("List the moves, and the ways to type them."), "moves"),
    "games": Command("library.list_games", GAMES,
        N_("List the games."), "games --dice 3 --players 5"),
    "rules": Command("library.rules", GAMES, N_("Show a game's rules and options."), "rules 421"),
    "check": Command("library.check", GAMES,
        N_("Name a hand, and say what it is worth."), "check 421 511"),
    "new": Command("library.new", GAMES,
        N_("Make a game with your table's own rules."), "new mamie --like yams -o full=30"),
    "files": Command("library.files", GAMES,
        N_("Say where the sessions and the settings live."), "files"),
    "man": Command("library.man", GAMES, N_("Show the manual page."), "man"),
    "completion": Command("completion.script", GAMES,
        N_("Print the completion script for a shell."), "completion bash"),
    "hint": Command("coaching.hint", COACH, N_("Show the best move, why, and the others."), "hint"),
    "odds": Command("coaching.odds", COACH,
        N_("Show the exact chances that matter now."), "odds yam 44423"),
    "review": Command("coaching.review", COACH,
        N_("Tell how the game turned, and each player's choices."), "review"),
    "simulate": Command("coaching.simulate", COACH,
        N_("Play many games between computers."), "simulate 421 --games 1000 --players 3"),
    LINE: Command(MOVE, "", free_words=True),
    "_complete": Command("completion.complete", "", free_words=True),
}  # fmt: skip

_IN_FRENCH = {
    "play": "joue jouer", "run": "execute executer", "edit": "modifie modifier",
    "repair": "repare reparer", "delete": "supprime supprimer", "moves": "coups", "games": "jeux",
    "check": "verifie verifier", "new": "nouveau cree creer", "man": "manuel", "files": "fichiers",
    "simulate": "simule simuler", "serve": "diffuse diffuser",
    "record": "enregistre enregistrer", "import": "importe importer",
}  # fmt: skip
FRENCH = {word: name for name, words in _IN_FRENCH.items() for word in words.split()}
"""Besides those that a prompt takes too, which are in `engine.spelling`."""


def french_name(command: str) -> str:
    if verb := SPELLINGS.get(command):
        return verb.french
    return PROMPT_WORDS.get(command) or _IN_FRENCH.get(command, command).split(" ")[0]


def said_command(line: str) -> str:
    """`dice COMMAND …`, with the command as the reader would type it."""
    program, command, *rest = line.split(" ")
    return " ".join([program, french_name(command), *rest]) if language() == "fr" else line


def known_words() -> dict[str, str]:
    """Every first word, and how the reader would type it."""
    names = [name for name in COMMANDS if name.isalpha()]
    said = {name: french_name(name) if language() == "fr" else name for name in names}
    return {word: said[name] for name in names for word in (name, french_name(name))}
