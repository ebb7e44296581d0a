"""The games that are written with the public API pass the tests that it ships."""

from scorekeeper.plugin.testing import GameTests


class TestPig(GameTests):
    game, options = "pig", ({"target": 30}, {"target": 30, "dice": 2, "finish_round": True})


class TestCeeLo(GameTests):
    game, options = "cee-lo", ({"tokens": 2},)


class TestShipCaptainCrew(GameTests):
    game = "ship-captain-crew"


class TestSchocken(GameTests):
    game, options = "schocken", ({"mats": 5},)


class TestLiarsDice(GameTests):
    game, options = "liars-dice", ({"dice": 2, "calza": True},)


class TestMia(GameTests):
    game, options = "mia", ({"lives": 2},)
