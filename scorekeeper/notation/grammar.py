"""Reading the words that follow a verb, with one function for each kind that a verb `Takes`."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from scorekeeper.base.errors import Malformed
from scorekeeper.base.language import _
from scorekeeper.base.text import fold, tidy
from scorekeeper.engine import Game, Hand, Move, Word
from scorekeeper.engine.dice import Die
from scorekeeper.engine.match import Match
from scorekeeper.engine.spelling import AND, SMALL_WORDS, both_ways
from scorekeeper.engine.verbs import END, KEEP, NOBODY, ROLL, Takes, Verb
from scorekeeper.notation import words as read

Args = tuple[int | str, ...]

SMALL = both_ways(SMALL_WORDS) | {"petit": "petits"}
"""The common words such as `in` and `none`, by their spellings in both languages."""


def parse(verb: Verb, words: Sequence[str], match: Match) -> Move:
    """The move that a verb and its words make. Whether it is legal is for the match to say."""
    game = match.game
    if verb is ROLL:
        roll = match.pending().roll
        return _roll(tuple(words), roll.die if roll else game.die)
    if verb is not END and verb not in game.verbs:
        raise match.not_now(verb)
    if verb.takes is Takes.DICE and verb is not KEEP:
        return Move(verb, dice=read.faces(words, game.die))
    if verb.takes is Takes.DICE:
        return Move(verb, dice=_kept(tuple(words), game.die))
    return Move(verb, _READERS[verb.takes](words, match))


@lru_cache(maxsize=4096)
def _kept(words: tuple[str, ...], die: Die) -> Hand:
    if not words:
        raise Malformed(_('Say which dice to keep, or "keep none".'))
    return () if _numbers_and_words(words) == ("none",) else read.faces(words, die)


def _number_or_word(word: str) -> int | str:
    """A number, or the word in English if it is one that every game knows."""
    return read.number(word) if read.is_number(word) else SMALL.get(word, word)


def _numbers_and_words(words: Sequence[str]) -> Args:
    return tuple(map(_number_or_word, words))


@lru_cache(maxsize=4096)
def _roll(words: tuple[str, ...], die: Die) -> Move:
    end = next((index for index, word in enumerate(words) if word in SMALL), len(words))
    dice = read.faces(words[:end], die)
    args = _numbers_and_words(words[end:])
    match args:
        case ():
            return Move(ROLL, (), dice)
        case ("one",) | ("all",) if not dice:
            return Move(ROLL, args)
        case ("in", int()) | ("virtual",) if dice:
            return Move(ROLL, args, dice)
    raise Malformed(_('A throw is "roll", "roll FACES" or "roll FACES in N".'))


def _nothing(words: Sequence[str], match: Match) -> Args:
    read.no_more(words)
    return ()


def _box(words: Sequence[str], match: Match) -> Args:
    return read.place(words, match.game)


def _own_words(game: Game) -> dict[str, Word]:
    """Each of the game's own words, by its folded spelling in either language."""
    in_french = {fold(word.french): word for word in game.words}
    return in_french | {fold(word): word for word in game.words}


def _words(words: Sequence[str], match: Match) -> Args:
    """The game's own words, numbers, and common words such as `all` and `right`."""
    own = _own_words(match.game)
    return tuple(own.get(word) or _number_or_word(word) for word in words)


def _call(words: Sequence[str], match: Match) -> Args:
    return _box(words, match) if match.game.boxes else _words(words, match)


def _sorted_numbers(words: Sequence[str], match: Match) -> Args:
    return tuple(sorted(_numbers(words, match)))


def _numbers(words: Sequence[str], match: Match) -> tuple[int, ...]:
    return tuple(read.number(word) for word in " ".join(words).replace(",", " ").split())


def _amount(words: Sequence[str], match: Match) -> Args:
    amount, rest = read.amount(words)
    read.no_more(rest)
    return (amount,)


def _amount_and_box(words: Sequence[str], match: Match) -> Args:
    boxes = match.game.boxes
    if len(words) > 1 and words[1] in boxes:  # a row named 421 is not part of the amount
        return (read.number(words[0]), *_box(words[1:], match))
    amount, rest = read.amount(words)
    if rest and boxes:
        return (amount, *_box(rest, match))
    read.no_more(rest)
    return (amount,)


def _side_and_amount(words: Sequence[str], match: Match) -> Args:
    sides = [word for word in words if not read.is_number(word)]
    if len(sides) != 1:
        raise Malformed(_('A bet is a side and a number, as in "bet passe 3".'))
    side = _own_words(match.game).get(sides[0], sides[0])
    return (side, *_amount([word for word in words if read.is_number(word)], match))


def _amount_and_player(typed: Sequence[str], match: Match) -> Args:
    folded = [fold(word) for word in typed]
    if " ".join(folded[1:]) in match.table.by_name:  # a name such as 007 is not part of the amount
        amount = read.number(folded[0])
        name = " ".join(typed[1:])
    else:
        amount, rest = read.amount(folded)
        name = " ".join(typed[len(typed) - len(rest) :])
    return (amount, match.player(name).name) if name else (amount,)


def _name(typed: Sequence[str]) -> str:
    name = tidy(" ".join(typed))
    if not name:
        raise Malformed(_("This move needs a player's name."))
    return name


def _player(typed: Sequence[str], match: Match) -> Args:
    return (match.player(_name(typed)).name,)


def _newcomer(typed: Sequence[str], match: Match) -> Args:
    folded = [fold(word) for word in typed]
    end = folded.index("--after") if "--after" in folded else len(typed)
    name = _name(typed[:end])
    if known := match.table.by_name.get(fold(name)):
        name = known.name
    if end == len(typed):
        return (name,)
    return (name, "--after", *_player(typed[end + 1 :], match))


def _winners(typed: Sequence[str], match: Match) -> Args:
    """Names with commas, spaces or `and` between them. A name may itself contain those."""
    seated = match.table.by_name
    folded = fold(" ".join(typed))
    text = folded.strip(", ")
    if not match.game.names_winners or not text:
        return _nothing(text.split(), match)
    if text in NOBODY and text not in seated:
        return (text,)
    whole_name = "|".join(map(re.escape, sorted(seated, key=len, reverse=True)))
    words = re.findall(f"(?:{whole_name})(?![^, ])|[^, ]+", folded)
    named = [match.player(word) for word in words if word in seated or word not in AND]
    return tuple(player.name for player in match.table.players if player in named)


_READERS: dict[Takes, Callable[[Sequence[str], Match], Args]] = {
    Takes.NOTHING: _nothing,
    Takes.BOX: _box,
    Takes.CALL: _call,
    Takes.WORDS: _words,
    Takes.NUMBERS_IN_ORDER: _numbers,
    Takes.NUMBERS: _sorted_numbers,
    Takes.SIDE_AND_AMOUNT: _side_and_amount,
    Takes.AMOUNT: _amount,
    Takes.AMOUNT_AND_BOX: _amount_and_box,
    Takes.AMOUNT_AND_PLAYER: _amount_and_player,
    Takes.NEWCOMER: _newcomer,
    Takes.PLAYER: _player,
    Takes.WINNERS: _winners,
}
