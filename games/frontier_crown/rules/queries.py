"""Questions about a state, which the rules, the screen and the bots all ask."""

from games.frontier_crown.rules import tuning
from games.frontier_crown.rules.land import Point, distance
from games.frontier_crown.rules.state import Deposit, Frontier
from games.frontier_crown.rules.tuning import Resource, Tool


def nearest_deposit(state: Frontier, spot: Point, within: float) -> Deposit | None:
    """Spent deposits don't count."""
    x, y = spot
    close = [
        deposit
        for deposit in state.deposits_between(y - within, y + within)
        if deposit.left and abs(deposit.x - x) <= within and distance(deposit.spot, spot) <= within
    ]
    return min(close, key=lambda deposit: distance(deposit.spot, spot)) if close else None


def target(state: Frontier) -> Deposit | None:
    """The nearest live deposit in reach, even if the tool is wrong for it."""
    return nearest_deposit(state, state.player.spot, tuning.REACH)


def missing_tool(state: Frontier, deposit: Deposit) -> Tool | None:
    needed = tuning.DEPOSITS[deposit.resource].tool
    return None if needed is state.player.tool else needed


def can_afford_house(state: Frontier) -> bool:
    return all(state.stock[resource] >= cost for resource, cost in tuning.HOUSE_COST.items())


def is_clear_grass(state: Frontier, spot: Point) -> bool:
    """Whether a house fits: away from houses and live deposits, the path and the kingdom's ring."""
    deposit = nearest_deposit(state, spot, tuning.HOUSE_FROM_DEPOSIT)
    return (
        (deposit is None or distance(deposit.spot, spot) >= tuning.HOUSE_FROM_DEPOSIT)
        and all(distance(house.spot, spot) >= tuning.HOUSE_FROM_HOUSE for house in state.houses)
        and distance(state.land.kingdom, spot) > tuning.KINGDOM_RING
        and not state.land.is_near_path(spot, tuning.HOUSE_FROM_PATH)
        and len(state.houses) < tuning.MAX_HOUSES
    )


def has_room_for_a_villager(state: Frontier) -> bool:
    return state.population < min(tuning.FULL_POPULATION, state.capacity)


def has_gold_left(state: Frontier) -> bool:
    return any(it.left and it.resource is Resource.GOLD for it in state.deposits)
