from scorekeeper.plugin import GameEntry

BOARD = {"at_risk": "points", "last_turns": "who has yet to play in a last round, or null"}
GAMES = [GameEntry("pig", "Pig", view="PigView", coach="PigCoach", board=BOARD)]
