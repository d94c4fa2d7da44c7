"""Staged maps: the lessons of How to play, and the benchmark's crowd."""

from games.frontier_crown.bots import can_build_at, plots
from games.frontier_crown.rules import tuning
from games.frontier_crown.rules.land import Land
from games.frontier_crown.rules.scatter import new_frontier
from games.frontier_crown.rules.state import Deposit, Frontier, House
from games.frontier_crown.rules.tuning import DEPOSITS, HOUSE_COST, Resource, Tool


def with_houses(state: Frontier, count: int, population: int) -> Frontier:
    """Round the start, on every other plot, which leaves room for gardens."""
    x, y = state.land.start
    spread = [(2 * at_x - x, y + (at_y - y) * 1.4) for at_x, at_y in plots((x, y), rings=3)]
    clear = [plot for plot in spread[1:] if can_build_at(state, plot)]
    state.houses = [House(*plot, built_at=0) for plot in clear[:count]]
    state.population = population
    return state


def gathering() -> Frontier:
    state = new_frontier(4, Land())
    x, y = state.land.start
    near = ((Resource.WOOD, 120, -10), (Resource.STONE, 10, 90), (Resource.FOOD, -130, 40))
    state.deposits += [Deposit(x + dx, y + dy, it, DEPOSITS[it].gathers) for it, dx, dy in near]
    state.deposits.sort(key=lambda deposit: deposit.y)
    state.player.tool = Tool.AXE
    return state


def building() -> Frontier:
    state = new_frontier(4, Land())
    state.stock = {resource: cost * 3 for resource, cost in HOUSE_COST.items()}
    return state


def growing() -> Frontier:
    state = with_houses(new_frontier(4, Land()), count=4, population=6)
    state.tick = tuning.ARRIVAL_TICKS * 6 - 180
    return state


def crowded(seed: int) -> Frontier:
    """Ten times the area and deposits, and the means for as many houses as a map holds."""
    state = new_frontier(seed, Land(columns=348, rows=247))
    state.stock = {resource: cost * 7 for resource, cost in HOUSE_COST.items()}
    return with_houses(state, tuning.HOUSES_TO_WIN, tuning.FULL_POPULATION - 2)
