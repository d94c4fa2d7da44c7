"""One tick of Frontier Crown."""

from collections.abc import Sequence

from games.core.sim.rules import Event
from games.frontier_crown.rules import notices, queries, tuning
from games.frontier_crown.rules.actions import (
    Build,
    FrontierAction,
    Gather,
    KeepGathering,
    Move,
    SwapTool,
    WalkTo,
)
from games.frontier_crown.rules.events import Arrived, Built, Gathered, Refused, SetOut, Swapped
from games.frontier_crown.rules.land import Point, distance
from games.frontier_crown.rules.notices import Notice
from games.frontier_crown.rules.state import Frontier, House
from games.frontier_crown.rules.tuning import Tool


def step(state: Frontier, actions: Sequence[FrontierAction]) -> list[Event]:
    player = state.player
    events: list[Event] = []
    if state.tick == len(state.route) * tuning.ROUTE_TICKS:
        _record_route(state)
    _count_down(state)
    for action in actions:
        match action:
            case Move(x, y):
                player.heading = (x, y)
                if x or y:
                    player.goal, player.works_at_goal = None, False
            case WalkTo(x, y, to_gather):
                events.append(set_out(state, (x, y), to_gather))
            case Gather():
                player.gather_queued = True
            case KeepGathering(on):
                player.keeps_gathering = on
            case SwapTool():
                events.append(swap_tool(state))
            case Build():
                events.append(build(state))
    if not player.swing and (player.gather_queued or _repeats_gather(state)):
        player.gather_queued = False
        events.append(gather(state))
    walk(state)
    if state.tick % tuning.ARRIVAL_TICKS == 0 and queries.has_room_for_a_villager(state):
        events.append(welcome_villager(state))
    return events


def walk(state: Frontier) -> None:
    """Walk no faster on a diagonal, and slide along the world's edge and the kingdom's wall."""
    player = state.player
    player.came_from = player.spot
    across, down = player.heading
    if across or down:
        stride = tuning.STRIDE / max(1.0, distance(player.heading, (0, 0)))
        player.x, player.y = state.land.nearest_footing(
            player.x + across * stride, player.y + down * stride
        )
    elif player.goal:
        _walk_to_goal(state, player.goal)
    elif player.works_at_goal and queries.target(state) is None:
        player.works_at_goal = False


def set_out(state: Frontier, spot: Point, to_gather: bool) -> Event:
    """A deposit is worked from its nearer side, or from where the player stands if in reach."""
    player = state.player
    deposit = queries.nearest_deposit(state, spot, tuning.REACH) if to_gather else None
    if deposit and deposit is queries.target(state):
        spot = player.spot
    elif deposit:
        side = -1 if player.x < deposit.x else 1
        spot = deposit.x + side * tuning.ARM_LENGTH, deposit.y + 6
    player.heading = 0.0, 0.0
    player.goal, player.works_at_goal = state.land.nearest_footing(*spot), deposit is not None
    return SetOut()


def _walk_to_goal(state: Frontier, goal: Point) -> None:
    """In a straight line, but round the kingdom's wall at full speed."""
    player, centre = state.player, state.land.kingdom
    gap = distance(player.spot, goal)
    if gap <= tuning.STRIDE:
        (player.x, player.y), player.goal = goal, None
        # The first gather is asked for, so that the wrong tool is refused in words.
        player.gather_queued |= player.works_at_goal and not player.swing
        return
    across, down = (goal[0] - player.x) / gap, (goal[1] - player.y) / gap
    ahead = player.x + across * tuning.STRIDE, player.y + down * tuning.STRIDE
    if distance(ahead, centre) < tuning.KINGDOM_WALL:
        radius = distance(player.spot, centre)
        round_x, round_y = (centre[1] - player.y) / radius, (player.x - centre[0]) / radius
        way = tuning.STRIDE if round_x * across + round_y * down >= 0 else -tuning.STRIDE
        ahead = player.x + round_x * way, player.y + round_y * way
    player.x, player.y = state.land.nearest_footing(*ahead)


def gather(state: Frontier) -> Event:
    """Take from the nearest deposit in reach. Wood needs the axe, and stone the pickaxe."""
    deposit = queries.target(state)
    if deposit is None:
        return _refuse(state, Notice.TOO_FAR)
    if tool := queries.missing_tool(state, deposit):
        return _refuse(state, notices.NEEDS[tool])
    resource = deposit.resource
    deposit.left -= 1
    if not deposit.left and state.mode.keeps_route:
        deposit.spent_at = state.tick
    total = state.stock[resource] + tuning.DEPOSITS[resource].amount
    state.stock[resource] = min(total, tuning.MAX_STOCK)
    state.player.swing = tuning.GATHER_TICKS
    _announce(state, notices.GOT[resource])
    return Gathered(resource, deposit.spot, spent=not deposit.left)


def swap_tool(state: Frontier) -> Event:
    player = state.player
    player.tool = Tool.PICKAXE if player.tool is Tool.AXE else Tool.AXE
    _announce(state, notices.HOLDS[player.tool])
    return Swapped(player.tool)


def build(state: Frontier) -> Event:
    """Pay for a house where the player stands. The cost is checked first; a refusal is free."""
    spot = state.player.spot
    if not queries.can_afford_house(state):
        return _refuse(state, Notice.TOO_POOR)
    if not queries.is_clear_grass(state, spot):
        return _refuse(state, Notice.NO_ROOM)
    for resource, cost in tuning.HOUSE_COST.items():
        state.stock[resource] -= cost
    state.houses.append(House(*spot, built_at=state.tick))
    _announce(state, Notice.BUILT)
    return Built(spot)


def welcome_villager(state: Frontier) -> Event:
    """One more moves in. The tenth inhabitant makes the player Village Head."""
    state.population += 1
    if state.population == tuning.FULL_POPULATION:
        state.crowned_at = state.tick
    _announce(state, Notice.ARRIVED)
    return Arrived(state.population)


def _repeats_gather(state: Frontier) -> bool:
    """Holding only repeats what would succeed, so that it never nags."""
    player = state.player
    at_work = player.keeps_gathering or (player.works_at_goal and player.goal is None)
    deposit = queries.target(state) if at_work else None
    return deposit is not None and not queries.missing_tool(state, deposit)


def _record_route(state: Frontier) -> None:
    if state.mode.keeps_route and state.crowned_at is None and len(state.route) < tuning.MAX_ROUTE:
        state.route.append((round(state.player.x), round(state.player.y)))


def _count_down(state: Frontier) -> None:
    state.tick = min(state.tick + 1, tuning.MAX_TICK)
    if state.player.swing:
        state.player.swing -= 1
    if state.notice_left:
        state.notice_left -= 1
    else:
        state.notice = None


def _announce(state: Frontier, notice: Notice) -> None:
    state.notice, state.notice_left = notice, tuning.NOTICE_TICKS


def _refuse(state: Frontier, reason: Notice) -> Event:
    _announce(state, reason)
    return Refused(reason)
