from scorekeeper.plugin import GameEntry

GAMES = [
    GameEntry(
        "threes",
        "Threes",
        view="ThreesView",
        coach="ThreesCoach",
        board={"aside": "the dice set aside in this turn"},
    )
]
