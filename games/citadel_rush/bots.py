"""Players for demos, previews, medals and balance tests."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle

from games.citadel_rush.rules.actions import Hire, Order, SelectLane, ShiftLane, StartWave
from games.citadel_rush.rules.odds import odds, strength, weak_lane
from games.citadel_rush.rules.state import Battle
from games.citadel_rush.rules.tuning import COSTS, LANES, UnitKind
from games.core.sim.rng import Rng
from games.core.sim.rules import BotMaker, ticks

Plan = tuple[UnitKind, int] | StartWave
"""A hire for a lane, or a call."""

_AT_THE_GATE = 400
_KNIGHT_BIAS = 1.7
"""Knights outlive a wave more often than their strength alone suggests."""


class Thoughtful:
    """Reads the gates. It strengthens the lane that falls shortest, calls the wave once all would
    hold, and spends the rest on the siege. It takes about as long over each press as a person.

    It starts on each plan `late` seconds after it saw the need, and picks a wrong lane by chance.
    """

    def __init__(
        self,
        seed: int,
        *,
        units: Sequence[UnitKind] = tuple(COSTS),
        calls: bool = True,
        late: float = 0,
        wrong: float = 0,
    ) -> None:
        self._rng = Rng.seeded(seed, stream=1)
        self._units, self._calls, self._late, self._wrong = units, calls, ticks(late), wrong
        self._wait = ticks(0.8)
        self._plan: Plan | None = None

    def act(self, battle: Battle) -> Sequence[Order]:
        self._wait -= 1
        if self._wait > 0:
            return ()
        self._wait = self._rng.between(ticks(0.25), ticks(0.6))
        if self._plan is None:
            self._plan = plan = self.plan(battle)
            if isinstance(plan, tuple) and self._rng.chance(self._wrong):
                self._plan = plan[0], (plan[1] + self._rng.between(1, LANES - 1)) % LANES
            if plan is not None and self._late:
                self._wait = self._late
                return ()
        match self._plan:
            case (_, lane) if lane != battle.selected:
                return [SelectLane(lane)]
            case (unit, _):
                self._plan = None
                return [Hire(unit)]
            case StartWave():
                self._plan = None
                return [StartWave()]
        return ()

    def plan(self, battle: Battle) -> Plan | None:
        if not battle.level.lean:
            return self._plan_unwarned(battle)
        if self._calls and not battle.enemies_left and weak_lane(battle) is None:
            return StartWave()
        if battle.gold < COSTS["guard"]:
            return None
        lanes = [odds(battle, lane) for lane in range(LANES)]
        lane = max(range(LANES), key=lambda lane: lanes[lane].shortfall)
        if lanes[lane].shortfall > 0:
            unit = self._defender(battle, lane)
        else:  # Besiegers are safest behind the strongest line.
            lane = max(range(LANES), key=lambda lane: lanes[lane].threat - lanes[lane].shortfall)
            unit = max(self._units, key=lambda kind: battle.stats[kind].harm / COSTS[kind])
        return (unit, lane) if battle.gold >= COSTS[unit] else None

    def _plan_unwarned(self, battle: Battle) -> Plan | None:
        """With nothing to read at the gates: a Guard in each lane, then a Knight wherever the
        front is thinnest, with an Archer behind it."""
        lanes, stats = [lane.units for lane in battle.lanes], battle.stats
        if battle.wave == 0 and all(lanes):
            return StartWave()
        fronts = [sum(u.hp * stats[u.kind].dps for u in us if u.kind != "archer") for us in lanes]
        lane = fronts.index(min(fronts))
        wanted: list[UnitKind] = ["knight", "guard"] if battle.wave else ["guard", "knight"]
        if battle.wave and lanes[lane] and all(unit.kind != "archer" for unit in lanes[lane]):
            wanted.insert(0, "archer")
        unit = next(kind for kind in wanted if kind in self._units)
        return (unit, lane) if battle.gold >= COSTS[unit] else None

    def _defender(self, battle: Battle, lane: int) -> UnitKind:
        """Whichever adds the most strength for its cost. With the gate at stake it cannot save."""
        units, enemies = battle.lanes[lane].units, battle.lanes[lane].enemies
        now = strength(battle, units)
        urgent = not units and enemies and enemies[0].marched > _AT_THE_GATE

        def worth(kind: UnitKind) -> float:
            if urgent and battle.gold < COSTS[kind]:
                return 0
            bias = _KNIGHT_BIAS if kind == "knight" else 1
            return (strength(battle, units, kind) - now) * bias / COSTS[kind]

        return max(self._units, key=worth)


class Blind:
    """Goes round a fixed list of plans, each as soon as it can pay, and never reads the field."""

    def __init__(self, plans: Sequence[Plan]) -> None:
        self._plans = cycle(plans)
        self._next = next(self._plans)

    def act(self, battle: Battle) -> Sequence[Order]:
        plan = self._next
        if battle.tick % ticks(0.5) or (isinstance(plan, tuple) and battle.gold < COSTS[plan[0]]):
            return ()
        self._next = next(self._plans)
        return [SelectLane(plan[1]), Hire(plan[0])] if isinstance(plan, tuple) else [plan]


class Random:
    """Presses anything, affordable or not, a few times a second."""

    ORDERS: Sequence[Order] = (
        *map(Hire, COSTS),
        *map(SelectLane, range(LANES)),
        ShiftLane(-1),
        ShiftLane(1),
        StartWave(),
    )

    def __init__(self, seed: int) -> None:
        self._rng = Rng.seeded(seed, stream=1)

    def act(self, battle: Battle) -> Sequence[Order]:
        return [self._rng.choice(self.ORDERS)] if self._rng.chance(0.04) else ()


class FourGuards:
    """Spends its first gold on Guards, over all the lanes, and then only watches."""

    def __init__(self, seed: int) -> None:
        rng = Rng.seeded(seed, stream=1)
        self._lanes = [*range(LANES), rng.below(LANES)]

    def act(self, battle: Battle) -> Sequence[Order]:
        return [SelectLane(self._lanes.pop()), Hire("guard")] if self._lanes else ()


class Idle:
    def __init__(self, seed: int) -> None:
        pass

    def act(self, battle: Battle) -> Sequence[Order]:
        return ()


BOTS: dict[str, BotMaker[Battle]] = {
    "thoughtful": Thoughtful,
    "patient": partial(Thoughtful, calls=False),
    "casual": partial(Thoughtful, late=2, wrong=1 / 5),
    "novice": partial(Thoughtful, calls=False, late=3, wrong=1 / 3),
    "no-guards": partial(Thoughtful, units=("archer", "knight")),
    "no-archers": partial(Thoughtful, units=("guard", "knight")),
    "no-knights": partial(Thoughtful, units=("guard", "archer")),
    "blind": lambda seed: Blind([("knight", lane) for lane in range(LANES)]),
    "random": Random,
    "four-guards": FourGuards,
    "idle": Idle,
}
