"""Beginning a game: the questions that set it up, and the remarks on a new table."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from scorekeeper import games
from scorekeeper.base.language import N_, Phrase, _
from scorekeeper.engine import Game
from scorekeeper.present import pages
from scorekeeper.present.questions import Proposal, Question
from scorekeeper.session.session import Session

COMPUTER_PLAYERS = ("Robot", "Robot 2")


def which_game(
    known: Mapping[str, type[Game]], own: Iterable[str], recent: Iterable[str], default: str
) -> Question:
    """The table's own games come first, then its recent ones, and then the rest by kind."""
    headings = dict.fromkeys(own, _("Your games")) | dict.fromkeys(recent, _("Played lately"))
    for name in sorted(known, key=lambda name: pages.kind_of(known[name])):
        headings.setdefault(name, pages.kind_of(known[name])[1])
    proposals = [
        Proposal(name, pages.summary(known[name]) or known[name].titles[0], heading)
        for name, heading in headings.items()
    ]
    return Question(_("Which game?"), default, proposals)


def who_plays(rules: type[Game], met: Iterable[str], default: Iterable[str]) -> Question:
    proposals = [Proposal(name, "", _("Met before")) for name in met]
    if rules.dice:
        proposals += [Proposal(name, "", _("Computer players")) for name in COMPUTER_PLAYERS]
    text = _("Who plays? Give the names clockwise, with commas between them.")
    return Question(text, ", ".join(default), proposals, takes_several=True)


def any_own_rules() -> Question:
    proposals = [
        Proposal(_("no"), _("play by the usual rules")),
        Proposal(_("yes"), _("answer a few questions")),
    ]
    text = _("Do you have rules of your own? You may also type KEY=VALUE.")
    return Question(text, _("no"), proposals)


def is_that_right(changed: Sequence[str], example: str) -> Question:
    understood = [*(changed or [_("That changes nothing.")]), *([example] if example else [])]
    return Question(
        _("Is that right? If not, say no, or answer again."), _("yes"), understood=understood
    )


def are_these_your_rules(changed: Sequence[str]) -> Question:
    text = _("Are these all your own rules? Say no to go through the questions again.")
    return Question(text, _("yes"), understood=changed)


def keep_these_rules(changed: Sequence[str]) -> Question:
    text = _("Keep these as your game? Give it a name, or press Enter to play them once.")
    return Question(text, understood=changed)


def what_is_it_called() -> Question:
    return Question(_("What is your game called?"))


def what_is_it_like(default: str) -> Question:
    text = _("Which game is it most like: {games}, or another?", games="yams, yam, 10000, 421")
    return Question(text, default)


def booklet_customs(session: Session) -> Iterator[Phrase]:
    """Where a new table departs from what the booklet advises."""
    game, size = session.match.game, len(session.match.names)
    if game.id not in games.FIRST_RELEASE:  # the booklet's customs are not this game's
        return
    least, most = game.booklet_players
    if size < least:
        yield Phrase(N_("The booklet plays this with at least {n:players}."), n=least)
    if size > most:
        yield Phrase(N_("The booklet plays this with at most {n:players}."), n=most)
    if session.data.first or size == 1:
        return
    if game.who_starts == "youngest":
        yield Phrase(N_("By custom the youngest starts: start --first NAME chooses who does."))
    elif game.who_starts:
        yield Phrase(N_("By custom a roll-off decides who starts: start --first roll holds one."))
