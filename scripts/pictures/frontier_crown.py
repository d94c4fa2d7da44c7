"""Frontier Crown's picture: a hamlet in the late afternoon, and the adventurer felling a tree."""

from games.frontier_crown.rules import RULES
from games.frontier_crown.rules.tuning import Resource, Tool
from games.frontier_crown.scenes import with_houses
from games.testing import Driver

SEED = 9


def take(driver: Driver) -> None:
    state = with_houses(RULES.start(SEED), count=4, population=8)
    x, y = state.land.start
    tree = min(
        (deposit for deposit in state.deposits if deposit.resource is Resource.WOOD),
        key=lambda tree: abs(tree.x - x) + 2 * abs(tree.y - y),
    )
    player = state.player
    player.x, player.y = player.came_from = tree.x - 40, tree.y + 4
    player.tool, state.tick = Tool.AXE, 5100
    state.stock = {Resource.WOOD: 9, Resource.STONE: 14, Resource.FOOD: 7, Resource.GOLD: 3}
    driver.open("frontier-crown", seed=SEED)
    driver.load(state)
    driver.advance(8)
    driver.click("GATHER")
    driver.pointer_move(640, 600)
    driver.advance(0.12, fps=60)
