"""Marching, fighting and besieging in one lane."""

from operator import attrgetter

from games.citadel_rush.rules.events import Fell, Struck
from games.citadel_rush.rules.state import Fighter
from games.citadel_rush.rules.tuning import FIELD, SPACING, Kind, Stats
from games.core.sim.rules import TICK, Event

_NOBODY = float("inf")
_MARCHED = attrgetter("marched")


def take_turn(
    column: list[Fighter],
    foes: list[Fighter],
    table: dict[Kind, Stats],
    lane: int,
    events: list[Event],
) -> float:
    """Each of one side fights, besieges, marches or waits. Returns the harm to the far citadel.

    The two sides never pass each other, so the nearest foe is always their foremost.
    """
    harm = 0.0
    ally_ahead = melee_ahead = _NOBODY
    for fighter in column:
        stats = table[fighter.kind]
        was = fighter.marched
        if fighter.reload:
            fighter.reload -= 1

        if foes and FIELD - foes[0].marched - was <= stats.range:
            fighter.doing = "fight"
            if not fighter.reload:
                _strike(fighter, stats, foes, lane, events)
        elif was >= FIELD - stats.halt:
            fighter.doing = "siege"
            harm += stats.siege * stats.dps * TICK
        elif (place := (ally_ahead if stats.ranged else melee_ahead) - SPACING) > was:
            fighter.doing = "march"
            fighter.marched = min(was + stats.speed * TICK, place, FIELD - stats.halt)
        else:
            fighter.doing = "wait"

        fighter.stride = fighter.marched - was
        ally_ahead = fighter.marched
        if not stats.ranged:
            melee_ahead = ally_ahead
    column.sort(key=_MARCHED, reverse=True)  # Someone may have passed an archer.
    return harm


def _strike(
    attacker: Fighter, stats: Stats, foes: list[Fighter], lane: int, events: list[Event]
) -> None:
    target = foes[0]
    attacker.reload = stats.reload
    target.hp -= stats.damage
    events.append(Struck(attacker, target, lane))
    if target.hp <= 0:
        events.append(Fell(foes.pop(0), lane))
