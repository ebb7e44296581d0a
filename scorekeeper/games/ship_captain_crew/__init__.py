from scorekeeper.plugin import GameEntry

BOARD = {"aboard": "the dice set aside in this turn: the 6, then the 5, then the 4"}
GAMES = [GameEntry("ship-captain-crew", "Ship", view="ShipView", coach="ShipCoach", board=BOARD)]
