from scorekeeper.plugin import GameEntry

BOARD = {"bid": "the last bid of this round, as faces", "bidder": "who made it, or null"}
GAMES = [GameEntry("mia", "Mia", view="MiaView", coach="MiaCoach", board=BOARD, kit="MiaKit")]
