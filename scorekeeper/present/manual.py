"""The help and the manual page, made from the commands' declarations and the list of games."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from scorekeeper import games
from scorekeeper.base.language import N_, _
from scorekeeper.base.version import __version__
from scorekeeper.engine.verbs import ROLL
from scorekeeper.notation.command_names import command as shell_command
from scorekeeper.notation.command_names import spoken_command
from scorekeeper.notation.command_syntax import COMMON_FLAGS, Flag, Syntax, placeholder
from scorekeeper.present.document import Block, Document, Glossary, Paragraph, strong
from scorekeeper.present.moves import SHORT_WAY, ways_to_type
from scorekeeper.present.result import Json, Result
from scorekeeper.present.viewer import Viewer

ABOUT = N_("A scorekeeper and referee for dice games, with real dice or virtual ones.")


class Item(NamedTuple):
    """A term and what it means; with no term, a paragraph."""

    term: str
    text: str
    options: tuple["Item", ...] = ()


class Manual(Result):
    commands: Sequence[Syntax]
    text: str = ""
    """The whole page as plain text, for its JSON."""

    def sections(self) -> dict[str, Iterable[Item]]:
        return _sections(self.commands)

    def document(self, viewer: Viewer) -> Document:
        found: Document = []
        for heading, items in self.sections().items():
            found += ["", strong(heading.upper()), *_blocks(items, 2)]
        return found[1:]

    def data(self) -> Json:
        return {"text": self.text}


class CommandHelp(Result):
    command: Syntax
    subcommands: Sequence[Syntax] = ()

    def document(self, viewer: Viewer) -> Document:
        item = _command_item(self.command)
        arguments = [Item(placeholder(a.placeholder), _(a.help)) for a in self.command.arguments]
        below = [Item(command.spoken_name, _(command.summary)) for command in self.subcommands]
        return list(_blocks([item._replace(options=(*arguments, *item.options, *below))], 0))

    def data(self) -> Json:
        return {"commands": [_command_data(one) for one in (self.command, *self.subcommands)]}


class PromptHelp(Result):
    commands: Sequence[Syntax]

    def document(self, viewer: Viewer) -> Document:
        everyday = [(spoken_command(c.name), _(c.tip)) for c in self.commands if c.tip]
        others = _(
            "Every other command of dice works here too, with its flags: {commands}. Type help and"
            " a command's name to see how.",
            commands=", ".join(spoken_command(c.name) for c in self.commands if not c.tip),
        )
        return [*ways_to_type(), "", Glossary(everyday), "", Paragraph(others)]

    def data(self) -> Json:
        return {"commands": [_command_data(command) for command in self.commands]}


class Welcome(Result):
    def document(self, viewer: Viewer) -> Document:
        first_steps = Glossary([*tour(), (shell_command("--help"), _("every command"))])
        return [_(ABOUT), "", _("No game is under way. To begin:"), first_steps]


class Version(Result):
    def document(self, viewer: Viewer) -> Document:
        return [f"dice {__version__}"]

    def data(self) -> Json:
        return {"version": __version__}


def _command_data(command: Syntax) -> Json:
    return {
        "command": command.name,
        "french": command.french_name,
        "arguments": [argument.placeholder for argument in command.arguments],
        "flags": [flag.name for flag in command.flags],
    }


def tour() -> list[tuple[str, str]]:
    """The first commands to try, as the reader would type them."""
    return [
        (f"dice {spoken_command('start')} yam Anne Bruno", _("start a game")),
        ("dice 44423 brelan", _("a whole turn, the short way")),
        (f"dice {ROLL.spoken}", _("throw virtual dice")),
        (f"dice {spoken_command('play')}", _("the live table")),
        (f"dice {spoken_command('moves')}", _("everything that a turn can be")),
        (f"dice {spoken_command('games')}", _("every game that dice knows")),
    ]


def example_of(command: Syntax) -> str:
    typed = f"dice {command.spoken_name} {_(command.example)}"
    return _("Example: {command}", command=typed.strip())


def _flag_item(flag: Flag) -> Item:
    names = ", ".join(flag.names)
    return Item(f"{names} {placeholder(flag.placeholder)}".strip(), _(flag.help))


def _command_item(command: Syntax) -> Item:
    usage = ["dice", command.spoken_name, *(placeholder(a.placeholder) for a in command.arguments)]
    text = f"{_(command.summary)} {example_of(command)}"
    if command.spoken_name != command.name:
        text = _("In English: {word}.", word=command.name) + " " + text
    elif command.french_name != command.name:
        text = _("In French: {word}.", word=command.french_name) + " " + text
    return Item(" ".join(usage), text, tuple(map(_flag_item, command.flags)))


def _sections(commands: Sequence[Syntax]) -> dict[str, Iterable[Item]]:
    from scorekeeper.present import pages  # slow to import, and only the whole manual needs it

    groups: dict[str, list[Item]] = {}
    for command in commands:
        groups.setdefault(_(command.group), []).append(_command_item(command))
    description = _(
        "A move is a verb and its words. A line may start with a player's name and a colon, and "
        "may chain moves, all or nothing. Every move is saved at once in a TOML session file."
    )
    return {
        _("Name"): [Item("", f"dice - {_(ABOUT)}")],
        _("Synopsis"): [Item("", _("dice [OPTION]... COMMAND [WORD]..., or dice LINE"))],
        _("Description"): [Item("", description), *(Item(*way) for way in tour())],
        _("Options"): [_flag_item(flag) for flag in COMMON_FLAGS],
        _("The short way"): [Item(f"dice {_(line)}", _(does)) for line, does in SHORT_WAY],
        **groups,
        _("The games"): [
            Item(game.id, pages.summary(game))
            for game in map(games.shipped, games.ids() + games.named_ids())
        ],
        _("Environment"): [
            Item("DICE_SESSION", _("The default for --session.")),
            Item(
                "DICE_LANG", _("The default for --lang; otherwise LANGUAGE or the locale decides.")
            ),
            Item("DICE_HOME", _("One folder for the sessions, config.toml and the cache.")),
            Item("DICE_PLAIN", _("If set, dice play is always a plain prompt.")),
            Item("NO_COLOR", _("If set, nothing is printed in colour.")),
            Item("FORCE_COLOR", _("If set, even a pipe gets colours, unless NO_COLOR is set.")),
            Item("VISUAL, EDITOR", _("The editor that dice edit opens.")),
        ],
        _("Files"): [
            Item("sessions/NAME.toml", _("A session, in the user's data folder for dice.")),
            Item("contests/NAME.toml", _("A contest's entrants, format and draws.")),
            Item("trash/", _("Beside them: what fix, edit, repair and delete have replaced.")),
            Item("games/NAME.toml", _("A table's own game, beside config.toml.")),
            Item("config.toml", _("House rules, in the user's config folder for dice.")),
        ],
        _("Exit status"): [
            Item("0", _("Done.")),
            Item("1", _("A move was refused.")),
            Item("2", _("The command was wrong.")),
            Item("3", _("A file could not be read or written, or is damaged.")),
        ],
    }


def _blocks(items: Iterable[Item], margin: int) -> Iterator[Block]:
    for term, said, options in items:
        if term:
            yield [" " * margin, strong(term)]
        indent = margin + 4 if term else margin
        yield Paragraph(said, indent)
        yield from _blocks(options, indent)
