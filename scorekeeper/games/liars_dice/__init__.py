from scorekeeper.plugin import GameEntry

BOARD = {
    "bids": "those of this round, in order: each has `player`, `count` and `face`",
    "in_play": "how many dice",
    "is_palifico": "true in a palifico round",
    "aces_are_wild": "in this round",
}
GAMES = [
    GameEntry(
        "liars-dice",
        "LiarsDice",
        view="LiarsDiceView",
        coach="LiarsDiceCoach",
        board=BOARD,
        kit="LiarsDiceKit",
    )
]
