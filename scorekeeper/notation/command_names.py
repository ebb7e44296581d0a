"""The words that name commands. They are known without loading any command."""

from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import _, language
from scorekeeper.base.quoting import quote
from scorekeeper.base.text import fold, quoted, suggestion
from scorekeeper.notation.command_index import COMMANDS, EVERYDAY, FRENCH_FLAGS, SUBCOMMANDS

COMMAND_WORDS = {
    fold(word): name
    for name, (_module, other_names) in COMMANDS.items()
    for word in (name, *other_names.split())
}
"""Every folded word that names a command, and that command's English name."""

EVERYDAY_WORDS = {word for word, name in COMMAND_WORDS.items() if name in EVERYDAY}
"""These are commands even where a player or a box has the same name."""


def subcommand(command: str, typed: str) -> str | None:
    """The whole English name, such as `contest draw`, for a word that follows a command."""
    for name, other_names in SUBCOMMANDS.items():
        parent, own = name.split()
        if parent == command and fold(typed) in (own, *fold(other_names).split()):
            return name
    return None


def subcommands_of(command: str) -> list[str]:
    return [name for name in SUBCOMMANDS if name.split()[0] == command]


def french_name(command: str) -> str:
    if command in SUBCOMMANDS:
        parent, own = command.split()
        return f"{french_name(parent)} {SUBCOMMANDS[command].partition(' ')[0] or own}"
    return COMMANDS[command][1].partition(" ")[0] or command


def spoken_command(command: str) -> str:
    """As the reader would type it."""
    return french_name(command) if language() == "fr" else command


def spoken_flag(flag: str) -> str:
    return FRENCH_FLAGS.get(flag, flag) if language() == "fr" else flag


def unknown_command(typed: str, suggests: bool = True) -> UsageError:
    known: dict[str, str] = {}
    for name in COMMANDS:
        known |= dict.fromkeys((name, french_name(name)), spoken_command(name))
    said = _("{word} is not a command.", word=quoted(typed))
    if suggests:
        said += suggestion(fold(typed).partition(" ")[0], known)
    return UsageError(said + " " + _("See {command}.", command=command("--help")))


def command(*words: str) -> str:
    """A command to type in the reader's shell, with its name and flags in their language."""
    return command_on("", *words)


def command_on(session: str, *words: str) -> str:
    """The same, naming its session, since another may be current when it is typed."""
    said = list(words)
    if said and language() == "fr":
        end = said.index("--") if "--" in said else len(said)
        said[:end] = map(spoken_flag, said[:end])
    if said and (said[0] in COMMANDS or said[0] in SUBCOMMANDS):
        said[:1] = spoken_command(said[0]).split()
    return " ".join(["dice", *map(quote, ["-s", session, *said] if session else said)])
