"""Whether a lane will hold, judged from what is on screen. The wave button and the bots ask.

A side's strength is its health times the damage that its front rank deals: the stronger one
outlasts the other in a straight fight.
"""

from collections.abc import Iterable
from typing import NamedTuple

from games.citadel_rush.rules.state import Battle, Fighter
from games.citadel_rush.rules.tuning import LANES, Kind, UnitKind

MARGIN = 1.4
"""Units arrive one by one, so a lane needs more strength than meets it."""
_READY = 1.1
_LEAK = 1000
"""A threat that is cheaper to answer when it comes."""


class Odds(NamedTuple):
    strength: float
    threat: float

    @property
    def shortfall(self) -> float:
        return self.threat * MARGIN - self.strength


def strength(battle: Battle, units: Iterable[Fighter], hire: UnitKind | None = None) -> float:
    """Of these units and one more. Archers are spared until last, so they shoot for longer."""
    stats = battle.stats
    health: dict[Kind, int] = {hire: stats[hire].hp} if hire else {}
    for unit in units:
        health[unit.kind] = health.get(unit.kind, 0) + unit.hp
    total = sum(hp / 2 if kind == "archer" else hp for kind, hp in health.items())
    return total * sum(stats[kind].dps * (2 if kind == "archer" else 1) for kind in health)


def odds(battle: Battle, lane: int) -> Odds:
    """Against the enemies in the lane and those that gather at its gate."""
    stats = battle.stats if battle.enemies_left else battle.next_stats
    scouts, elites = battle.gathering(lane)
    health = scouts * stats["scout"].hp + elites * stats["elite"].hp
    for enemy in battle.lanes[lane].enemies:
        health += enemy.hp
        scouts += enemy.kind == "scout"
        elites += enemy.kind == "elite"
    damage = min(scouts, 2) * stats["scout"].dps + min(elites, 1) * stats["elite"].dps / 2
    return Odds(strength(battle, battle.lanes[lane].units), health * damage)


def weak_lane(battle: Battle) -> int | None:
    """The lane that is least ready for the next wave, or None if all are ready."""
    lanes = [odds(battle, lane) for lane in range(LANES)]
    gaps = [lane.threat * _READY - lane.strength for lane in lanes]
    return gaps.index(max(gaps)) if max(gaps) > _LEAK else None
