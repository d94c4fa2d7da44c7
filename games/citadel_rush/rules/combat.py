"""Marching, fighting and besieging in one lane."""

from operator import attrgetter

from games.citadel_rush.rules.events import Fell, Struck
from games.citadel_rush.rules.rulesets import Stats
from games.citadel_rush.rules.state import Fighter
from games.citadel_rush.rules.tuning import FIELD, FILES, SPACING, Kind
from games.core.sim.rules import Event

_MARCHED = attrgetter("marched")
_NO_FOE = float("inf")
_NOBODY: list[Fighter | None] = [None] * FILES


def take_turn(
    column: list[Fighter],
    foes: list[Fighter],
    table: dict[Kind, Stats],
    queues_besiege: bool,
    lane: int,
    events: list[Event],
) -> float:
    """Each of one side fights, besieges, marches or waits. Returns the harm to the far citadel.

    The two sides never pass each other, so the nearest foe is always their foremost.
    """
    harm, last, overtaken = 0.0, FIELD, False
    front = FIELD - foes[0].marched if foes else _NO_FOE
    # By file. An archer queues behind anyone, and the rest walk past archers.
    ally_ahead, melee_ahead = _NOBODY.copy(), _NOBODY.copy()
    for fighter in column:
        stats, file = table[fighter.kind], fighter.file
        was = now = fighter.marched
        if fighter.reload:
            fighter.reload -= 1

        if front - was <= stats.range:
            fighter.doing = "fight"
            if not fighter.reload:
                _strike(fighter, stats, foes, lane, events)
                front = FIELD - foes[0].marched if foes else _NO_FOE
        elif was >= (limit := stats.goal):
            fighter.doing = "siege"
            harm += stats.harm
        else:
            ahead = ally_ahead[file] if stats.ranged else melee_ahead[file]
            if ahead is not None and (place := ahead.marched - SPACING) < limit:
                limit = place
            if limit > was:
                fighter.doing = "march"
                now = was + stats.stride
                fighter.marched = now = now if now < limit else limit
            elif queues_besiege and ahead is not None and ahead.doing == "siege":
                fighter.doing = "siege"
                harm += stats.harm
            else:
                fighter.doing = "wait"

        fighter.stride = now - was
        if now > last:
            overtaken = True
        last = now
        ally_ahead[file] = fighter
        if not stats.ranged:
            melee_ahead[file] = fighter
    if overtaken:
        column.sort(key=_MARCHED, reverse=True)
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
