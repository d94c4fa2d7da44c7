"""Players for demos, previews, balance tests and benchmarks."""

from collections.abc import Sequence
from functools import partial

from games.citadel_rush.rules.actions import Hire, Order, SelectLane, ShiftLane, StartWave
from games.citadel_rush.rules.state import Battle, Lane, new_battle
from games.citadel_rush.rules.tuning import COSTS, LANES, Kind, UnitKind, stats_in
from games.core.sim.rng import Rng
from games.core.sim.rules import BotMaker, ticks


class Thoughtful:
    """Opens with a Guard in each lane, then sends a Knight wherever the front line is thinnest,
    with an Archer behind it. It takes about as long over each move as a person does."""

    def __init__(self, seed: int, *, archers: bool = True) -> None:
        self._rng = Rng.seeded(seed, stream=1)
        self._archers = archers
        self._wait = ticks(0.8)

    def act(self, battle: Battle) -> Sequence[Order]:
        self._wait -= 1
        if self._wait > 0:
            return ()
        self._wait = self._rng.between(ticks(0.25), ticks(0.6))
        return self.decide(battle)

    def decide(self, battle: Battle) -> Sequence[Order]:
        if battle.wave == 0 and all(lane.units for lane in battle.lanes):
            return [StartWave()]
        weakest = min(range(LANES), key=lambda lane: _front_line(battle, battle.lanes[lane]))
        unit = self._needed(battle, battle.lanes[weakest])
        if battle.gold < COSTS[unit]:
            return ()
        return [Hire(unit) if weakest == battle.selected else SelectLane(weakest)]

    def _needed(self, battle: Battle, lane: Lane) -> UnitKind:
        if battle.wave == 0:
            return "guard"
        has_archer = any(unit.kind == "archer" for unit in lane.units)
        return "archer" if self._archers and lane.units and not has_archer else "knight"


def _front_line(battle: Battle, lane: Lane) -> float:
    """How much harm the lane's Guards and Knights can do before they fall, in no special unit."""
    stats = stats_in(battle.wave)
    return sum(unit.hp * stats[unit.kind].dps for unit in lane.units if unit.kind != "archer")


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
    "no-archers": partial(Thoughtful, archers=False),
    "random": Random,
    "four-guards": FourGuards,
    "idle": Idle,
}


def crowded(seed: int) -> Battle:
    """Over 300 fighters, packed from gate to gate, far into a battle that nobody could reach."""
    battle = new_battle(seed)
    battle.wave, battle.unspawned, battle.gold = 90, 20, 900
    yours: Sequence[Kind] = ("knight", "guard", "archer")
    theirs: Sequence[Kind] = ("scout", "scout", "scout", "elite")
    for lane in battle.lanes:
        for column, kinds in (lane.units, yours), (lane.enemies, theirs):
            for place in range(53):
                column.append(battle.recruit(battle.rng.choice(kinds)))
                column[-1].marched = 220 - place * 4.0
    return battle
