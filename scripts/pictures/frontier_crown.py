"""Frontier Crown's picture: a hamlet beside the kingdom, and the adventurer felling a tree."""

from games.core.sim.rules import NoProgress
from games.frontier_crown.rules import RULES, queries
from games.frontier_crown.rules.state import House
from games.frontier_crown.rules.tuning import Resource, Tool
from games.testing import Driver

SEED = 299
PLOTS = ((-410, -70), (-340, 40), (-200, 20), (-210, 140))
"""From the adventurer."""


def take(driver: Driver) -> None:
    state = RULES.new_state(SEED, NoProgress(), "classic")
    kingdom_x, kingdom_y = state.land.kingdom
    tree = min(
        (deposit for deposit in state.deposits if deposit.resource is Resource.WOOD),
        key=lambda tree: abs(tree.x - kingdom_x + 320) + abs(tree.y - kingdom_y - 110),
    )
    player = state.player
    player.x, player.y = player.came_from = tree.x + 40, tree.y + 4
    player.tool = Tool.AXE
    spots = [(player.x + across, player.y + down) for across, down in PLOTS]
    state.houses = [
        House(*spot, built_at=0) for spot in spots if queries.is_clear_grass(state, spot)
    ]
    state.population, state.tick = 6, 3600
    state.stock = {Resource.WOOD: 9, Resource.STONE: 14, Resource.FOOD: 7, Resource.GOLD: 3}
    driver.open("frontier-crown", seed=SEED)
    driver.load(state)
    driver.advance(8)
    driver.click("GATHER")
    driver.pointer_move(640, 600)
    driver.advance(0.12, fps=60)
