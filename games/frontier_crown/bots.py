"""Bots that play Frontier Crown. Like a player, they read the deposits off the minimap."""

from collections.abc import Callable, Iterator, Sequence

from games.core.sim.rng import Rng
from games.core.sim.rules import Action, BotMaker
from games.frontier_crown.rules import queries, tuning
from games.frontier_crown.rules.actions import Build, Gather, KeepGathering, Move, SwapTool, WalkTo
from games.frontier_crown.rules.land import Point, distance
from games.frontier_crown.rules.state import Deposit, Frontier
from games.frontier_crown.rules.tuning import Resource

Script = Iterator[Sequence[Action]]
"""What a bot does, tick by tick."""

PLOT_WIDTH, PLOT_DEPTH = 104, 96


def plots(centre: Point, rings: int) -> list[Point]:
    """Building plots in staggered rows, the nearest to the centre first."""
    span = range(-rings, rings + 1)
    spots = [
        (centre[0] + (column + row % 2 / 2) * PLOT_WIDTH, centre[1] + row * PLOT_DEPTH)
        for row in span
        for column in span
    ]
    return sorted(spots, key=lambda spot: distance(spot, centre))


def _wait(ticks: int) -> Script:
    for _ in range(ticks):
        yield ()


def steer(state: Frontier, goal: Point) -> Script:
    """Head for the goal, correcting now and then. It gives up on one that it cannot reach."""
    player = state.player
    for _ in range(200):
        gap = distance(player.spot, goal)
        if gap < 2 * tuning.STRIDE:
            break
        yield [Move(round((goal[0] - player.x) / gap, 2), round((goal[1] - player.y) / gap, 2))]
        yield from _wait(min(30, int(gap / tuning.STRIDE) - 1))
    yield [Move(0.0, 0.0)]


def click_on(state: Frontier, goal: Point) -> Script:
    yield [WalkTo(*state.land.nearest_footing(*goal))]
    while state.player.goal:
        yield ()


def use_keys(state: Frontier, goal: Point) -> Script:
    """In eight directions, looking up only ten times a second."""
    player = state.player
    for _ in range(400):
        x, y = ((gap > 8) - (gap < -8) for gap in (goal[0] - player.x, goal[1] - player.y))
        yield [Move(x, y)] if (x, y) != player.heading else ()
        if not (x or y):
            return
        yield from _wait(5)
    yield [Move(0, 0)]


class Settler:
    """Fetches what the next house lacks, nearest first, and builds it beside the others.

    It walks up to `homing` pixels back to its village, and takes `pause` ticks over each decision.
    `slips` is the chance that it starts off the wrong way, and swaps tools for nothing.
    """

    def __init__(
        self,
        seed: int,
        homing: float,
        pause: int,
        walk: Callable[[Frontier, Point], Script] = steer,
        slips: float = 0,
    ) -> None:
        self._rng = Rng.seeded(seed, stream=1)
        self._homing = homing
        self._pause = pause
        self._walk = walk
        self._slips = slips
        self._state: Frontier | None = None
        self._script: Script = iter(())

    def act(self, state: Frontier) -> Sequence[Action]:
        if state is not self._state:
            self._state, self._script = state, self._live(state)
        return next(self._script)

    def _live(self, state: Frontier) -> Script:
        while True:
            if queries.can_afford_house(state) and (plot := self._choose_plot(state)):
                yield from self._walk(state, plot)
                yield [Build()]
                yield from _wait(30)
            elif deposit := _choose_deposit(state):
                yield from self._work(state, deposit)
            else:
                home = state.houses[0].spot if state.houses else state.land.start
                yield from self._walk(state, self._rng.choice(plots(home, rings=2)))
                yield from _wait(90)
            yield from _wait(self._rng.between(self._pause // 2, self._pause))

    def _work(self, state: Frontier, deposit: Deposit) -> Script:
        if self._slips and self._rng.chance(self._slips):
            yield [Move(self._rng.choice((-1, 1)), self._rng.choice((-1, 0, 1))), SwapTool()]
            yield from _wait(self._pause // 2)
        side = -1 if state.player.x < deposit.x else 1
        yield from self._walk(state, (deposit.x + side * tuning.ARM_LENGTH, deposit.y + 6))
        if queries.missing_tool(state, deposit):
            yield [SwapTool()]
            yield from _wait(self._pause)
        for _ in range(deposit.left):
            yield [Gather()]
            yield from _wait(tuning.GATHER_TICKS - 1)

    def _choose_plot(self, state: Frontier) -> Point | None:
        here = state.player.spot
        home = state.houses[0].spot if state.houses else here
        if distance(home, here) > self._homing:
            home = here
        for plot in plots(home, rings=7):
            # With room to spare, since a walk ends near its goal and not on it.
            corners = [(plot[0] + x, plot[1] + y) for x in (-8, 8) for y in (-8, 8)]
            if all(can_build_at(state, corner) for corner in corners):
                return plot
        return None


def can_build_at(state: Frontier, spot: Point) -> bool:
    return queries.is_clear_grass(state, spot) and state.land.nearest_footing(*spot) == spot


def _choose_deposit(state: Frontier) -> Deposit | None:
    """What the next house lacks comes first, unless something for a later one is on the way."""
    houses_left = max(1, tuning.HOUSES_TO_WIN - len(state.houses))
    detour: dict[Resource, int] = {}
    for resource, cost in tuning.HOUSE_COST.items():
        if state.stock[resource] < cost * houses_left:
            detour[resource] = 1 if state.stock[resource] < cost else 3
    here = state.player.spot
    return min(
        (deposit for deposit in state.deposits if deposit.left and deposit.resource in detour),
        key=lambda deposit: distance(deposit.spot, here) * detour[deposit.resource],
        default=None,
    )


class Wanderer:
    """Sends every kind of action at random, sensible or not."""

    def __init__(self, seed: int) -> None:
        self._rng = Rng.seeded(seed, stream=1)

    def act(self, state: Frontier) -> Sequence[Action]:
        rng = self._rng
        if not rng.chance(0.1):
            return ()
        move = Move(rng.uniform(-1, 1), rng.uniform(-1, 1))
        click = WalkTo(rng.below(state.land.width), rng.below(state.land.height), rng.chance(0.5))
        hold = KeepGathering(rng.chance(0.5))
        return [rng.choice((move, click, Gather(), hold, SwapTool(), Build()))]


class Idle:
    def __init__(self, seed: int) -> None:
        pass

    def act(self, state: Frontier) -> Sequence[Action]:
        return ()


BOTS: dict[str, BotMaker[Frontier]] = {
    "settler": lambda seed: Settler(seed, homing=700, pause=6),
    "clicker": lambda seed: Settler(seed, homing=700, pause=6, walk=click_on),
    "hiker": lambda seed: Settler(seed, homing=1000, pause=45),
    "stroller": lambda seed: Settler(seed, homing=5000, pause=90),
    "casual": lambda seed: Settler(seed, homing=1000, pause=90, walk=use_keys, slips=0.2),
    "random": Wanderer,
    "idle": Idle,
}
