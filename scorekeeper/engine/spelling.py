"""The words of the move language, in English and in French."""

from scorekeeper.base.language import face_name, language
from scorekeeper.base.text import fold
from scorekeeper.engine.moves import Entry, Move
from scorekeeper.engine.verbs import KEEP

COLUMNS = {"down": "descendante", "free": "libre", "up": "montante"}
AND = ("and", "et", "&")
SMALL_WORDS = {
    "in": "en",
    "one": "un",
    "none": "rien",
    "all": "tous",
    "right": "juste",
    "wrong": "faux",
    "virtual": "virtuel",
}
PROMPT_WORDS = {
    "undo": "annule",
    "redo": "rétablis",
    "fix": "corrige",
    "log": "journal",
    "status": "état",
    "peek": "regarde",
    "rules": "règles",
    "chart": "courbe",
    "hint": "conseil",
    "odds": "chances",
    "review": "bilan",
    "again": "revanche",
    "start": "commence",
    "resume": "continue",
    "rename": "renomme",
    "sessions": "parties",
    "stats": "statistiques",
    "export": "exporte",
    "print": "imprime",
    "help": "aide",
    "quit": "quitte",
}
"""The commands that a prompt takes as lines. The shell takes their French names too."""
FRENCH_FLAGS = {
    "--aide": "--help", "--partie": "--session", "--langue": "--lang", "--premier": "--first",
    "--nom": "--name", "--reel": "--real", "--robot": "--bot", "--comme": "--like",
    "--jeu": "--game", "--parties": "--games", "--joueur": "--player", "--joueurs": "--players",
    "--des": "--dice", "--depuis": "--since", "--tout": "--all", "--feuille": "--sheet",
    "--coups": "--moves", "--courbe": "--chart", "--apres": "--after",
    "--jusqua": "--until", "--soiree": "--event", "--evenement": "--event", "--gagnant": "--winner",
    "--niveau": "--level",
}  # fmt: skip
_INFINITIVES = {
    "annuler": "undo",
    "retablir": "redo",
    "corriger": "fix",
    "regarder": "peek",
    "quitter": "quit",
    "commencer": "start",
    "continuer": "resume",
    "renommer": "rename",
    "exporter": "export",
    "imprimer": "print",
    "rejouer": "again",
}
_BOXES = {
    "three-kind": "brelan",
    "four-kind": "carré",
    "carre": "carré",
    "small": "petite",
    "large": "grande",
    "pair": "paire",
    "two-pairs": "deux-paires",
    "cinema": "cinéma",
    "sec": "sèche",
    "called": "annoncée",
    "K": "R",
    "Q": "D",
    "J": "V",
}
_FRENCH = COLUMNS | SMALL_WORDS | PROMPT_WORDS | _BOXES


def both_ways(words: dict[str, str]) -> dict[str, str]:
    """Each folded spelling, English or French, and the English word that it stands for."""
    return {spelling: word for word, french in words.items() for spelling in (word, fold(french))}


COMMAND_WORDS = both_ways(PROMPT_WORDS) | _INFINITIVES | {"?": "help", "exit": "quit"}


def in_french(word: str) -> str:
    return _FRENCH.get(word, word)


def local(word: str) -> str:
    """A word of the move language as the reader would type it."""
    return in_french(word) if language() == "fr" or word == "carre" else word


def spoken(move: Move) -> str:
    """A move as the reader would type it."""
    words = [str(arg) if move.verb.names_players else local(str(arg)) for arg in move.args]
    if move.verb is KEEP and not move.dice:
        words = [local("none")]
    said = move.verb.separator.join(words)
    return " ".join((move.verb.spoken, *map(face_name, move.dice), said)).rstrip()


def spoken_entry(entry: Entry) -> str:
    played = " ".join(map(spoken, entry.moves))
    return f"{entry.player}: {played}" if entry.player else played
