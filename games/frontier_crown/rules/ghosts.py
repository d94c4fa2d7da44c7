"""What outlives a run: the best route on each of the latest maps."""

from typing import Annotated

from msgspec import Meta, Struct

from games.core.added import Added
from games.frontier_crown.rules import tuning
from games.frontier_crown.rules.land import Point
from games.frontier_crown.rules.state import Frontier, House, Route, Tick


class Ghost(Struct):
    map_id: int
    route: Route
    houses: Annotated[
        list[House], Meta(min_length=tuning.HOUSES_TO_WIN, max_length=tuning.HOUSES_TO_WIN)
    ]
    crowned_at: Tick

    def __post_init__(self) -> None:
        if not self.route:
            raise ValueError("a ghost has no route")

    @property
    def times(self) -> tuple[int, int]:
        """Villagers come in steps of 12 s, so the fifth house breaks a tie."""
        return self.crowned_at, self.houses[-1].built_at


class Progress(Struct):
    ghosts: Added[Annotated[list[Ghost], Meta(max_length=tuning.MAX_GHOSTS)]] = []
    """The latest first."""
    has_beaten_a_ghost: Added[bool] = False

    def ghost_for(self, state: Frontier) -> Ghost | None:
        map_id = state.map_id if state.mode.keeps_route else None
        return next((ghost for ghost in self.ghosts if ghost.map_id == map_id), None)


def bank_run(progress: Progress, state: Frontier) -> None:
    """A run that reached Village Head becomes its map's ghost, unless that one did better."""
    if state.crowned_at is None or not state.route:
        return
    houses = state.houses[: tuning.HOUSES_TO_WIN]
    best = Ghost(state.map_id, list(state.route), houses, state.crowned_at)
    if old := progress.ghost_for(state):
        progress.has_beaten_a_ghost |= best.times < old.times
        best = min(old, best, key=lambda ghost: ghost.times)
    others = [ghost for ghost in progress.ghosts if ghost is not old]
    progress.ghosts = [best, *others][: tuning.MAX_GHOSTS]


def place_on(route: Route, tick: float) -> Point:
    """Where a route was at a tick. It stays at its end."""
    step, share = divmod(max(tick, 0) / tuning.ROUTE_TICKS, 1)
    (x0, y0), (x1, y1) = (route[min(int(step) + ahead, len(route) - 1)] for ahead in (0, 1))
    return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
