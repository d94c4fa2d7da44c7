"""Citadel Rush's picture: a battle at its height, with both castles the worse for it."""

from games.citadel_rush.rules.state import new_battle
from games.citadel_rush.rules.tuning import FIELD, Kind
from games.testing import Driver

CAST: list[list[tuple[Kind, float]]] = [
    [
        ("guard", 284),
        ("knight", 254),
        ("archer", 196),
        ("scout", 318),
        ("scout", 348),
        ("elite", 420),
    ],
    [
        ("knight", 190),
        ("guard", 161),
        ("archer", 104),
        ("elite", 224),
        ("scout", 254),
        ("scout", 284),
    ],
    [("knight", 446), ("guard", 400), ("archer", 360), ("guard", 120)],
]
"""In each lane, the foremost of each side first, with its distance from your gate."""


def take(driver: Driver) -> None:
    battle = new_battle(1)
    battle.wave, battle.gold, battle.score, battle.unspawned = 5, 118, 460, 4
    battle.citadel, battle.enemy_citadel, battle.next_spawn_in = 82, 31, 200
    for lane, cast in zip(battle.lanes, CAST, strict=True):
        for kind, x in cast:
            fighter = battle.recruit(kind)
            fighter.marched = FIELD - x if fighter.is_enemy else x
            (lane.enemies if fighter.is_enemy else lane.units).append(fighter)
    battle.lanes[0].enemies[0].hp = 56
    battle.lanes[1].units[2].reload = 31
    driver.open("citadel-rush", seed=1)
    driver.advance(0.3)
    if driver.app.session:  # Its toast would cover the fight.
        driver.app.session.save.records.goals.append("hold")
    driver.load(battle)
    driver.advance(0.85, fps=60)
    driver.press("1")
    driver.advance(0.58, fps=60)
