"""A game's rules as a table has set them: told in plain words, and asked for one by one."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from scorekeeper import games
from scorekeeper.base.errors import UsageError
from scorekeeper.base.language import N_, _, language
from scorekeeper.base.text import capitalised, quoted
from scorekeeper.engine import Game, Hand
from scorekeeper.engine.options import Options, declared_options, in_english, resolve_options
from scorekeeper.games.files import laid_out
from scorekeeper.notation import answers
from scorekeeper.present.document import Document

G = TypeVar("G", bound=Game)

OPTION_LINE = re.compile(r"^- `(\w+)` ?: (.*)$", re.MULTILINE)


class RuleQuestion(NamedTuple):
    text: str
    default: str
    """The answer that Enter alone stands for."""
    changes: Callable[[str], Mapping[str, object]]
    """The options that another answer sets."""
    example: Callable[[], str] | None = None
    """Once it is answered: a hand, and what it is now worth."""
    is_plain: bool = False
    """True if its answer cannot be misread, as a yes or a no, and so is not said back."""


def yes_or_no(value: object) -> str:
    return _("yes") if value else _("no")


def is_worth(hand: Hand, worth: object) -> str:
    return _("For example, {dice} is worth {worth}.", dice=hand, worth=worth)


class Guide(Generic[G]):
    samples: ClassVar[tuple[Hand, ...]] = ()
    """Hands that show what the rules make of them; a game with fewer dice takes the first ones."""
    shorthands: ClassVar[tuple[str, ...]] = ()
    """Options that only change a table, which a game file shows whole."""

    def __init__(self, rules: type[Game], options: Options) -> None:
        self.rules, self.game = rules, cast(G, laid_out(rules, options))

    def change(self, changes: Mapping[str, object]) -> None:
        options = self.rules.amended(self.game.options, in_english(self.rules, changes))
        self.game = cast(G, laid_out(self.rules, options))

    def meanings(self) -> dict[str, str]:
        """Each option that has a bearing on the game, and what it means."""
        on_page = dict(OPTION_LINE.findall(games.entry_of(self.rules).page(language())))
        known = declared_options(self.rules).items()
        return {name: on_page.get(name) or _(option.about) or name for name, option in known}

    def page_tells_the_rules(self) -> bool:
        """True if the game's written page is still right: only options that it explains differ."""
        if self.rules.like:
            return False
        options, declared = self.game.options, declared_options(self.rules)
        on_page = {name: value for name, value in options.items() if not declared[name].about}
        return resolve_options(self.rules, on_page) == options

    def entry(self, table: str, key: str, value: str) -> str:
        """A line of a table, in words."""
        return ""

    def sections(self) -> dict[str, Document]:
        """How the game goes, by heading; nothing if its page says it all."""
        return {}

    def statements(self) -> dict[str, str]:
        """The rules as short sentences, each under a key that stays when its rule changes."""
        known, found = declared_options(self.rules), {}
        for name, meaning in self.meanings().items():
            value = self.game.options[name]
            said = yes_or_no(value) if isinstance(value, bool) else known[name].spoken(value)
            found[name] = f"{capitalised(meaning)}{_(': ')}{said}."
        return found

    def settings(self) -> list[str]:
        """The numbers that the page leaves to its options, and any other option that is changed."""
        known, said = declared_options(self.rules), []
        for name, meaning in self.meanings().items():
            option, value = known[name], self.game.options[name]
            is_a_number = type(value) is int and not option.about
            if option.is_a_file or (value == option.default and not (is_a_number and value)):
                continue
            if is_a_number:  # without its remark, as in "; the long game has 21"
                meaning = meaning.partition(";")[0].rstrip()
            setting = yes_or_no(value) if isinstance(value, bool) else option.spoken(value)
            said.append(f"{capitalised(meaning.replace('`', ''))}{_(': ')}{setting}.")
        return said

    def changed_since(self, before: Options) -> list[str]:
        """The statements that are new, and then those that no longer hold."""
        old, new = guide_of(self.rules, before).statements(), self.statements()
        said = [sentence for key, sentence in new.items() if old.get(key) != sentence]
        return said + [_("No longer: {rule}", rule=old[key]) for key in old if key not in new]

    def ask(self, option: str, text: str, example: Callable[[], str] | None = None) -> RuleQuestion:
        value, declared = self.game.options[option], declared_options(self.rules)[option]
        if isinstance(value, bool):
            return self.either(option, text, True, False)

        def changes(answer: str) -> dict[str, object]:
            given = answers.number(answer) if isinstance(declared.default, int) else answer
            if declared.read(given) is None:
                said = N_("{word} is not possible here. The possible answers: {span}.")
                raise UsageError(_(said, word=quoted(answer), span=declared.span()))
            return {option: given}

        return RuleQuestion(text, declared.spoken(value), changes, example)

    def either(self, option: str, text: str, yes: object, no: object) -> RuleQuestion:
        def changes(answer: str) -> dict[str, object]:
            return {option: yes if answers.yes_or_no(answer) else no}

        return RuleQuestion(
            text, yes_or_no(self.game.options[option] == yes), changes, is_plain=True
        )

    def questions(self) -> Iterator[RuleQuestion]:
        """Each is drawn once the one before has been answered, and may depend on it."""
        for name, meaning in self.meanings().items():
            said = capitalised(meaning)
            if not isinstance(self.game.options[name], bool):
                said += f" ({declared_options(self.rules)[name].span()})"
            yield self.ask(name, _("{question}?", question=said))


def guide_of(rules: type[Game], options: Options | None = None) -> Guide[Any]:
    kind = games.entry_of(rules).load("guide", Guide)
    guide: Guide[Any] = kind(rules, options or resolve_options(rules))
    return guide
