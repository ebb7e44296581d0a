from scorekeeper.plugin import GameEntry

BOARD = {"losers": "who lost each half so far"}
GAMES = [
    GameEntry(
        "schocken",
        "Schocken",
        view="SchockenView",
        coach="SchockenCoach",
        board=BOARD,
        kit="SchockenKit",
    )
]
