"""The manual page, made from the commands and the catalogue: as roff, or as text."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from scorekeeper import games
from scorekeeper.base.language import _, language
from scorekeeper.base.version import RELEASED, __version__
from scorekeeper.cli.app import ABOUT, build, tour
from scorekeeper.cli.commands import COMMANDS, french_name
from scorekeeper.present import pages
from scorekeeper.present.document import Block, Document, Paragraph, strong
from scorekeeper.present.moves import SHORT_WAY


class Item(NamedTuple):
    """A term and what it means; with no term, a paragraph."""

    term: str
    text: str
    options: tuple["Item", ...] = ()


def _options(command: Any) -> tuple[Item, ...]:
    return tuple(
        Item(" ".join(filter(None, [", ".join(option.opts), option.metavar])), option.help)
        for option in command.params
        if option.param_type_name == "option"
    )


def _command(name: str, command: Any) -> Item:
    arguments = [p.metavar for p in command.params if p.param_type_name == "argument"]
    text = " ".join(command.help.split())
    if french_name(name) != name:
        text = _("In French: {word}.", word=french_name(name)) + " " + text
    return Item(" ".join(["dice", name, *arguments]), text, _options(command))


def sections() -> dict[str, Iterable[Item]]:
    group = build()
    panels: dict[str, list[Item]] = {}
    for name, command in COMMANDS.items():
        if command.panel:
            panels.setdefault(_(command.panel), []).append(_command(name, group.commands[name]))
    description = _(
        "A move is a verb and its words. A line may start with a player's name and a colon, and "
        "may chain moves, all or nothing. Every move is saved at once in a TOML session file."
    )
    return {
        _("Name"): [Item("", f"dice - {_(ABOUT)}")],
        _("Synopsis"): [Item("", _("dice [OPTION]... COMMAND [WORD]..., or dice LINE"))],
        _("Description"): [Item("", description), *(Item(*way) for way in tour())],
        _("Options"): _options(group),
        _("The short way"): [Item(f"dice {line}", _(does)) for line, does in SHORT_WAY],
        **panels,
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
            Item("trash/", _("Beside it: what fix, edit, repair and delete have replaced.")),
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


def _escaped(text: str) -> str:
    """Accents stay as they are: `whatis` reads no escape."""
    return text.replace("\\", r"\e").replace("-", r"\-").replace("\xa0", r"\ ")


def _filled(text: str) -> list[str]:
    """In lines that mandoc finds short enough, counting eight bytes for an accent."""
    lines: list[str] = []
    for word in re.findall("[^ ]+", text):
        longer = f"{lines[-1]} {_escaped(word)}" if lines else ""
        if longer and sum(1 if letter.isascii() else 8 for letter in longer) <= 80:
            lines[-1] = longer
        else:
            lines.append(r"\&" * word.startswith((".", "'")) + _escaped(word))
    return lines


def _roff_items(items: Iterable[Item]) -> list[str]:
    lines: list[str] = []
    for term, text, options in items:
        lines += [".TP", rf"\fB{_escaped(term)}\fR"] if term else [".PP"] if lines else []
        lines += _filled(text)
        lines += [".RS", *_roff_items(options), ".RE"] if options else []
    return lines


def roff() -> str:
    lines = [
        r""".\" -*- coding: utf-8 -*-""",
        rf".\" Made by: dice man --roff --lang {language()}",
        f'.TH DICE 1 {RELEASED} "dice {__version__}"',
        ".nh",
        ".ad l",
    ]
    for heading, items in sections().items():
        lines += [f".SH {_escaped(heading.upper())}", *_roff_items(items)]
    return "\n".join(lines) + "\n"


def _blocks(items: Iterable[Item], margin: int) -> Iterator[Block]:
    for term, said, options in items:
        if term:
            yield [" " * margin, strong(term)]
        indent = margin + 4 if term else margin
        yield Paragraph(said, indent)
        yield from _blocks(options, indent)


def document() -> Document:
    found: Document = []
    for heading, items in sections().items():
        found += ["", strong(heading.upper()), *_blocks(items, 2)]
    return found[1:]
