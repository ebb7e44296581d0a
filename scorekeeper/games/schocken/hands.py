"""How the hands of Schocken rank, what they are worth, and which dice may be kept."""

from scorekeeper.plugin import Hand, hand_of, parts, without

PLAIN, RUN, TRIPLE, SCHOCK, SCHOCK_OUT = range(5)


def kind(hand: Hand) -> int:
    high, middle, low = hand
    if middle == 1:
        return SCHOCK_OUT if high == 1 else SCHOCK
    if high == low:
        return TRIPLE
    return RUN if high - middle == middle - low == 1 else PLAIN


def strength(hand: Hand) -> tuple[int, ...]:
    return kind(hand), *hand


def worth(hand: Hand, all_the_mats: int) -> int:
    return {SCHOCK_OUT: all_the_mats, SCHOCK: hand[0], TRIPLE: 3, RUN: 2, PLAIN: 1}[kind(hand)]


def turned(hand: Hand, count: int) -> Hand:
    """The hand once so many of its 6s are 1s."""
    return hand_of(without(hand, (6,) * count) + (1,) * count)


def keeps(hand: Hand, sixes_thrown: int) -> list[Hand]:
    """Any dice but all. Of the 6s just thrown, all but one may be kept as 1s, with a 6 to throw."""
    found = parts(hand)[:-1]
    for count in range(1, sixes_thrown):
        others = without(turned(hand, count), (6,))
        found += [kept for kept in parts(others) if kept.count(1) == others.count(1)]
    return found
