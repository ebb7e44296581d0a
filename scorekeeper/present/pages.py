"""The games' rules pages: written once in Markdown, and shown by `dice rules`.

A page's first paragraph is its summary. In it, a list item that starts with an option's name
in backticks and a colon explains that option; its value and range come from the rules. Under
Rulings, the list holds fine points that a player needs, and a paragraph remarks on the booklet.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any

from scorekeeper import games
from scorekeeper.base import limits
from scorekeeper.base.language import N_, _, language
from scorekeeper.base.text import quoted
from scorekeeper.engine import Game, Hand
from scorekeeper.engine.dice import ORDINARY, hand_of
from scorekeeper.engine.match import Match
from scorekeeper.engine.options import (
    Options,
    declared_options,
    resolve_options,
    shown_options,
    spoken_options,
    written_pairs,
)
from scorekeeper.present.document import Cell, Document, Glossary, Grid, Paragraph, Text, strong
from scorekeeper.present.guide import Guide, guide_of
from scorekeeper.present.view import view_of, with_its_name

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

GOOD_FIRST_GAMES = ("pig", "421", "yams", "liars-dice", "dix-mille-famille")
_KINDS = {"ordinary": "", "poker": N_("poker dice"), "picture": N_("picture dice")}


def dice_counts(game: type[Game]) -> list[int]:
    """How many dice the game is played with: the fewest, and the most if that differs."""
    option = declared_options(game).get("dice")
    if option and not option.about and not game.like:
        return [int(str(count)) for count in option.samples]
    return [int(str(resolve_options(game)["dice"])) if option else game.dice]


def _sizes(least: int, most: int) -> str:
    """How many can play, as in "2-6" or "2+"."""
    return f"{least}+" if most == limits.PLAYERS else f"{least}-{most}"


def _dice(game: type[Game]) -> str:
    return "-".join(str(count) for count in dice_counts(game) if count)


def _text(game: type[Game]) -> str:
    """The game's page in the reader's language. A table's own game has none."""
    path = games.page_path(game, language())
    return path.read_text(encoding="utf-8-sig").strip() if path else ""


def _whole_page(game: type[Game]) -> str:
    """That of the game that referees it; but a named game may tell all of its rules itself."""
    own = _text(game)
    return own if f"\n## {_('Play')}\n" in own else games.entry_of(game).page(language())


def summary(game: type[Game]) -> str:
    return _text(game).partition("\n\n")[0].replace("\n", " ")


def facts(game: type[Game]) -> dict[str, Any]:
    return {
        "id": game.id,
        "titles": list(game.titles),
        "dice": dice_counts(game)[-1],
        "kind": game.die.kind,
        "players": list(game.playable),
        "booklet_players": list(game.booklet_players),
        "options": shown_options(game, resolve_options(game)),
    } | ({"like": game.like} if game.like else {})


def kind_of(game: type[Game]) -> tuple[int, str]:
    """Its place in a list of games, and the heading there."""
    count = dice_counts(game)[-1]
    if games.entry_of(game).package:
        return 11, _("From other packages")
    if game.die is not ORDINARY:
        return 9, _("With special dice")
    if game.bare_hand == "with a box":
        return 0, _("Score sheets")
    if game.hidden:
        return 8, _("Hidden dice, and bluff")
    if not count:
        return 10, _("For any other game")
    return count, _("With {n:dice}", n=count)


def listing(found: Sequence[type[Game]]) -> Document:
    """By kind, with the table's own games last, where a terminal leaves them in sight."""
    if not found:
        return [_("No game fits that.")]

    def group(game: type[Game]) -> tuple[int, str]:
        return (12, _("Your games")) if games.is_own(game) else kind_of(game)

    rows: list[Sequence[Text]] = []
    for (_place, heading), of_a_kind in groupby(sorted(found, key=group), group):
        rows.append((strong(heading), "", "", ""))
        rows += [
            (
                f"  {game.id}",
                Cell(game.spoken_title(), most=30),
                _sizes(*game.playable),
                f"{_dice(game)} {_(_KINDS[game.die.kind])}",
            )
            for game in of_a_kind
        ]
    said = _("dice rules GAME explains one, and dice start GAME plays it. dice new adds yours.")
    shown: Document = [Grid(rows, "<", ("", _("Game"), _("Players"), _("Dice"))), ""]
    if len(first := [game.id for game in found if game.id in GOOD_FIRST_GAMES]) > 1:
        shown.append(Paragraph(_("Good ones to begin with: {games}.", games=first)))
    return [*shown, Paragraph(said)]


def _subtitle(game: type[Game]) -> str:
    parts = [_("players: {sizes}", sizes=_sizes(*game.playable))]
    if game.like:
        parts.insert(0, _("like {game}", game=game.like))
    elif game.id in games.FIRST_RELEASE and game.booklet_players != game.playable:
        parts[0] += " " + _("(booklet: {sizes})", sizes=_sizes(*game.booklet_players))
    if _dice(game):
        kind = _KINDS[game.die.kind]
        parts.append(f"{_dice(game)} {_(kind)}" if kind else _("dice: {count}", count=_dice(game)))
    return " · ".join(parts)


def options_of(guide: Guide[Any]) -> Glossary:
    """Each option, with its value and meaning. A table's value is too long, so it is only named."""
    declared = declared_options(guide.rules)
    defaults = resolve_options(guide.rules)
    rows = []
    for name, meaning in guide.meanings().items():
        value = guide.game.options[name]
        text = " ".join(map(_words, _parsed(meaning)))
        if isinstance(value, dict):
            rows.append((strong(f"[{name}]"), text))
            continue
        option = declared[name]
        if len(option.samples) > 1 or not option.about:
            text += f" ({option.span()})"
        if value != defaults[name] and not isinstance(defaults[name], dict):
            text += " " + _("The default is {value}.", value=option.spoken(defaults[name]))
        rows.append((strong(written_pairs(spoken_options(guide.rules, {name: value}))), text))
    return Glossary(rows)


def _parsed(markdown: str) -> list["SyntaxTreeNode"]:
    """The headings, paragraphs, lists and indented examples of a page. Other marks stay text."""
    from markdown_it import MarkdownIt  # slow to import, and only the pages need it
    from markdown_it.tree import SyntaxTreeNode

    parser = MarkdownIt("zero").enable(["heading", "list", "code", "backticks"])
    return SyntaxTreeNode(parser.parse(markdown)).children


def _spans(node: "SyntaxTreeNode") -> list["SyntaxTreeNode"]:
    """The runs of plain text and of `code` in a node."""
    return [part for part in node.walk() if part.type in ("text", "code_inline")]


def _words(node: "SyntaxTreeNode") -> str:
    """A node's text on one line, with quotation marks in place of backticks."""
    parts = (quoted(span.content) if span.markup else span.content for span in _spans(node))
    return "".join(parts).replace("\n", " ")


def _explains_an_option(item: "SyntaxTreeNode") -> bool:
    name, *rest = _spans(item)
    return name.type == "code_inline" and bool(rest) and rest[0].content.lstrip().startswith(":")


def _blocks(nodes: Sequence["SyntaxTreeNode"], options: Document) -> Document:
    """Part of a page as a document, in which `options` replaces the page's own list of them."""
    document: Document = []
    for node in nodes:
        if node.type == "heading":
            document.append(strong(_words(node)))
            continue
        if node.type == "code_block":
            document += ["    " + line for line in node.content.splitlines()]
        elif node.type != "bullet_list":
            document.append(Paragraph(_words(node), margin=2))
        elif _explains_an_option(node.children[0]):
            document += options
        else:
            document += [Paragraph(f"- {_words(item)}", margin=2, hang=2) for item in node.children]
        document.append("")
    return document


def page(game: type[Game], in_force: Options | None = None) -> Document:
    """The page, with the options in force if a game is under way.

    Where the table's rules are not the written page's, the game's guide tells them instead.
    """
    guide = guide_of(game, in_force)
    options: Document = [options_of(guide)]
    if in_force is not None:
        options.insert(0, "  " + _("In force in this game:"))
    document: Document = [
        strong(", ".join([game.spoken_title(), *game.titles[1:]])),
        Paragraph(f"{game.id} · {_subtitle(game)}"),
        "",
    ]
    if guide.page_tells_the_rules() or not (sections := guide.sections()):
        if own_rules := guide.changed_since(resolve_options(game)):
            document.append(strong(_("At this table, in place of what follows")))
            document += [*(Paragraph(rule, margin=2, hang=2) for rule in own_rules), ""]
        document += _blocks(_parsed(_whole_page(game)), options)
    else:
        # A named game's page has a summary and some remarks, and the guide's rules go between.
        own_page = _parsed(_text(game)) if game.like else []
        sections[_("Options")] = options
        document += _blocks(own_page[:1], [])
        for heading, section in sections.items():
            document += [strong(heading), *section, ""]
        document += _blocks(own_page[1:], [])
    return document[:-1]  # without the last gap


def without_a_keyboard(
    game: type[Game], options: Options, has_table_of_hands: bool = False
) -> Document:
    """The rules as this table plays them, for paper or a phone."""
    guide = guide_of(game, options)
    players = _("players: {sizes}", sizes=_sizes(*game.playable))
    document: Document = [Paragraph(f"{summary(game)} ({players})".strip())]
    sections = guide.sections()
    if sections and (game.like or options != resolve_options(game)):
        if has_table_of_hands:
            del sections[_("Hands")]
        return document + [b for name, blocks in sections.items() for b in (strong(name), *blocks)]
    left_out = [_("Options"), _("House rules"), _("Try it"), "Try it", "Sources"]
    kept, heading = [], None
    for node in _parsed(_whole_page(game))[1:]:
        if node.type == "heading":
            heading = node
        elif heading and _words(heading) not in left_out and not _is_a_remark(node, heading):
            kept += [node] if heading in kept else [heading, node]
    settings = [Paragraph(f"- {said}", 2, 2) for said in guide.settings()]
    document += _blocks(kept, [])
    return [*document, strong(_("At this table")), *settings] if settings else document


def _is_a_remark(node: "SyntaxTreeNode", heading: "SyntaxTreeNode") -> bool:
    return _words(heading) == _("Rulings") and node.type != "bullet_list"


def _markdown(document: Document) -> Iterator[str]:
    """The lines of a page, as Markdown again."""
    for index, block in enumerate(document):
        if isinstance(block, Glossary):
            for term, meaning in block.rows:
                yield f"- `{term.text if isinstance(term, Cell) else term}`: {meaning}"
        elif isinstance(block, Cell):
            level = "#" if index == 0 else "##"
            yield f"{level} {block.text}\n"
        else:
            yield str(block.text if isinstance(block, Paragraph) else block)


def as_markdown(document: Document) -> str:
    return "\n".join(_markdown(document)) + "\n"


def samples(match: Match, hands: Sequence[Hand]) -> Document:
    """What the rules make of a few hands."""
    if not hands:
        return []
    view = view_of(match)
    rows = []
    for faces in hands:
        hand = hand_of(faces[: match.game.dice])
        name, worth = view.name_and_worth(hand)
        rows.append(("  " + with_its_name(hand, name), _("wins") if worth is None else worth))
    return [strong(_("Some hands, and what they are worth")), Grid(rows, "<>"), ""]
