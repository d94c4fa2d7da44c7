"""Villagers stroll about their yards and along the footpaths. The rules only count them."""

from dataclasses import dataclass
from math import cos, dist, inf, pi, sin
from random import Random

from games.frontier_crown.art import people
from games.frontier_crown.rules import tuning
from games.frontier_crown.rules.state import Frontier
from games.frontier_crown.view.camera import in_art
from games.frontier_crown.view.village_plan import VillagePlan
from games.kit.rects import Point

_PACE = 17
"""Pixels of the art a second."""
_GREETING_SECONDS = 2.5


def facing_of(across: float, down: float) -> str:
    if abs(across) >= abs(down) * 0.8:
        return "right" if across > 0 else "left"
    return "down" if down > 0 else "up"


@dataclass(slots=True)
class Villager:
    look: int
    yard: Point
    """The one that it lives in, or is visiting."""
    spot: Point
    goal: Point
    rest: float = 0
    greeting: float = 0
    facing: str = "down"
    walked: float = 0
    cheers: bool = False

    @property
    def step(self) -> int:
        return 0 if self.rest > 0 else int(self.walked / 2.6) % people.STEPS


class Village:
    def __init__(self) -> None:
        self.villagers: list[Villager] = []
        self._rng = Random(0)
        self._is_new = True
        self._gathered = False

    def update(self, state: Frontier, plan: VillagePlan, dt: float) -> None:
        del self.villagers[state.population - 1 :]
        while len(self.villagers) < state.population - 1:
            self._move_in(state)
        self._is_new = False
        for villager in self.villagers:
            villager.greeting -= dt
            if villager.rest > 0:
                villager.rest -= dt
            else:
                self._stroll(villager, plan, dt)

    def gather(self, centre: Point | None, *, at_once: bool = False) -> None:
        """Hurry to a ring round the well, from no farther than just out of sight. None ends it."""
        if (centre is not None) == self._gathered:
            return
        self._gathered = centre is not None
        for index, villager in enumerate(self.villagers):
            villager.rest, villager.cheers = 0, False
            if centre:
                turn = pi * (0.66 + 1.68 * index / max(len(self.villagers) - 1, 1))
                across, down, far = cos(turn), sin(turn), 0 if at_once else 70 + index * 37 % 60
                villager.goal = centre[0] + across * 41, centre[1] + 8 + down * 26
                villager.spot = villager.goal[0] + across * far, villager.goal[1] + down * far * 0.6
            else:
                villager.spot = villager.goal = self._near(villager.yard)

    def _move_in(self, state: Frontier) -> None:
        """Newcomers step out of the door. After a resume, everyone is already out and about."""
        index = len(self.villagers)
        home = in_art(state.houses[index // tuning.HOUSE_CAPACITY].spot)
        yard = home[0] + (16 if index % 2 else -16), home[1]
        villager = Villager(index % people.VILLAGER_LOOKS, yard, home, self._near(yard))
        if self._is_new:
            villager.spot = villager.goal = yard[0], yard[1] + 5
            villager.rest = self._rng.uniform(0, 2)
        else:
            villager.spot, villager.greeting = (home[0], home[1] + 1), _GREETING_SECONDS
        self.villagers.append(villager)

    def _stroll(self, villager: Villager, plan: VillagePlan, dt: float) -> None:
        (x, y), (goal_x, goal_y) = villager.spot, villager.goal
        gap, stride = (
            dist(villager.spot, villager.goal),
            _PACE * dt * (2.6 if self._gathered else 1),
        )
        if gap <= stride and self._gathered:
            villager.cheers, villager.facing, villager.rest = True, "down", inf
            return
        if gap <= stride:
            self._perhaps_visit(villager, plan)
            x, y = goal = self._near(villager.yard)
            if all(abs(x - at_x) > 21 or abs(y - at_y) > 14 for at_x, at_y in plan.gardens):
                villager.goal = goal
            villager.rest = self._rng.uniform(1, 4)
            villager.facing = self._rng.choice((villager.facing, "down"))
            return
        villager.facing = facing_of(goal_x - x, goal_y - y)
        villager.spot = x + (goal_x - x) * stride / gap, y + (goal_y - y) * stride / gap
        villager.walked += stride

    def _perhaps_visit(self, villager: Villager, plan: VillagePlan) -> None:
        ends = [(path.start, path.end)[::way] for path in plan.footpaths for way in (1, -1)]
        onward = [end for start, end in ends if dist(start, villager.yard) < 24]
        if onward and self._rng.random() < 0.3:
            x, y = self._rng.choice(onward)
            villager.yard = x, y - 7

    def _near(self, yard: Point) -> Point:
        """In front of the house, so that nobody walks through its walls."""
        return yard[0] + self._rng.uniform(-14, 14), yard[1] + self._rng.uniform(4, 26)
