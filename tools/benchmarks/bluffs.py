"""The computer at Liar's Dice and Mia, against simple ways of playing. Seats alternate.

python -m tools.benchmarks.bluffs [GAMES]
"""

import sys
from random import Random

import scorekeeper

luck = Random(1)


def bids(sight):
    """The legal ones, from the lowest."""
    return [line for line in sight["legal"] if line.startswith("bid")]


def at_random(sight):
    """Each kind of move is as likely as another, and a bid is one of the three lowest."""
    must_throw = sight["game"] == "liars-dice" and "roll" in sight["legal"]
    verbs = sorted({line.split()[0] for line in sight["legal"]})
    if "roll" in verbs and "bid" in verbs:
        verbs.remove("bid")
    verb = "roll" if must_throw else luck.choice(verbs)
    return luck.choice(bids(sight)[:3]) if verb == "bid" else verb


# Liar's Dice


def held(sight, face):
    wild = sight["board"]["aces_are_wild"]
    return sum(die == face or (wild and die == "1") for die in sight["hand"])


def bids_up_to(likely):
    """A player who makes the safest of the bids that are within this count, or else doubts."""

    def play(sight):
        if "roll" in sight["legal"]:
            return "roll"
        room = {bid: likely(sight, bid.split()[2]) - int(bid.split()[1]) for bid in bids(sight)}
        safest = max(room, key=room.get, default=None)
        may_doubt = "doubt" in sight["legal"]
        return "doubt" if may_doubt and (not safest or room[safest] < 0) else safest

    return play


def on_average(sight, face):
    unseen = sight["board"]["in_play"] - len(sight["hand"])
    is_helped = sight["board"]["aces_are_wild"] and face != "1"
    return held(sight, face) + unseen * (2 if is_helped else 1) / 6


def always_doubts(sight):
    if "doubt" in sight["legal"]:
        return "doubt"
    return bids_up_to(held)(sight) if sight["game"] == "liars-dice" else honest_bid(sight)


# Mia


def honest_bid(sight):
    """Its own hand if that is high enough, or else the smallest lie."""
    if not sight["hand"]:
        return "roll"
    own = "bid " + " ".join(sight["hand"])
    return own if own in sight["legal"] else bids(sight)[0]


def doubts_with(room):
    """A player who doubts once so few bids are left, and otherwise believes."""

    def play(sight):
        is_too_high = "doubt" in sight["legal"] and len(bids(sight)) <= room
        return "doubt" if is_too_high else honest_bid(sight)

    return play


POLICIES = {
    "liars-dice": {
        "tells the truth": bids_up_to(held),
        "bids the average": bids_up_to(on_average),
        "always doubts": always_doubts,
        "plays at random": at_random,
    },
    "mia": {
        "tells the truth, and believes": doubts_with(0),
        "tells the truth, and doubts from 6-2": doubts_with(10),
        "tells the truth, and doubts pairs": doubts_with(6),
        "always doubts": always_doubts,
        "plays at random": at_random,
    },
}


def share_won(game, policy, count):
    shares = []
    for seed, players in enumerate((["Computer", "Simple"], ["Simple", "Computer"])):
        result = scorekeeper.simulate(
            game, players, games=count // 2, seed=seed, bots={"Simple": policy}
        )
        shares.append(result["wins"][players.index("Computer")])
    return sum(shares) / 2


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 2000
    for game, policies in POLICIES.items():
        for name, policy in policies.items():
            won = share_won(game, policy, count)
            print(f"{game}, {name}: {won:.1%} ± {(won * (1 - won) / count) ** 0.5:.1%}")
