"""What every game in the catalog must do. docs/testing.md lists the demands.

A test that takes `game` runs for each game and the template, and one that also takes `ruleset`
for each of its rulesets. test_sabotage.py shows that each of them can fail.
"""

import pytest

from tests.contract.subjects import GAMES


def pytest_generate_tests(metafunc):
    if "ruleset" in metafunc.fixturenames:
        cases = [
            pytest.param(game, name, id=f"{game.id}-{name}")
            for game in GAMES
            for name in game.rules.rulesets
        ]
        metafunc.parametrize(("game", "ruleset"), cases)
    elif "game" in metafunc.fixturenames:
        metafunc.parametrize("game", GAMES, ids=[game.id for game in GAMES])
