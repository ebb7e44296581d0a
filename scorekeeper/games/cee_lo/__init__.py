from scorekeeper.plugin import GameEntry

BOARD = {"shown": "by player: the hand that they have made in this round, or in its tie-break"}
GAMES = [
    GameEntry("cee-lo", "CeeLo", view="CeeLoView", coach="CeeLoCoach", board=BOARD, kit="CeeLoKit")
]
