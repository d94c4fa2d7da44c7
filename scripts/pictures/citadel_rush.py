"""Citadel Rush's picture: a battle at its height, with both castles the worse for it."""

from games.citadel_rush.rules.state import Raider
from games.citadel_rush.scenes import Cast, staged
from games.testing import Driver

LANES: list[Cast] = [
    [("knight", 446), ("guard", 400), ("archer", 360), ("archer", 332), ("archer", 304)],
    [
        *(("guard", 216), ("knight", 214), ("guard", 186), ("knight", 150), ("archer", 130)),
        *(("scout", 252), ("elite", 254), ("scout", 256), ("scout", 284), ("scout", 300)),
        *(("scout", 350), ("scout", 380)),
    ],
    [("guard", 300), ("archer", 220), ("scout", 410)],
]


def take(driver: Driver) -> None:
    battle = staged(6, LANES, gathering=(0, 4, 1), gold=118)
    battle.raiders.append(Raider(1, "elite"))
    battle.unspawned += 1
    battle.score, battle.tick = 560, 8700
    battle.citadel, battle.enemy_citadel, battle.next_spawn_in = 82, 31, 200
    battle.lanes[1].units[-1].reload = 31
    driver.open("citadel-rush", seed=1)
    driver.advance(0.3)
    if driver.app.session:  # Their toasts would cover the title.
        driver.app.session.save.records.goals += ["hold", "line"]
    driver.load(battle)
    driver.advance(0.85, fps=60)
    driver.press("1")
    driver.advance(0.58, fps=60)
