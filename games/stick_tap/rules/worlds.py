"""The worlds, and the numbers of the rule that each one adds."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from games.core.sim.rules import ticks


class Twist(Enum):
    """A world's own rule. None of them lowers an income or raises a price."""

    NONE = auto()
    SHOWERS = auto()
    ERUPTIONS = auto()
    BEAT = auto()
    SALES = auto()
    FROST = auto()
    SETS = auto()
    SAVINGS = auto()
    MEDLEY = auto()


SHOWER_RATE = 3
FULL_HEAT, ERUPTION_TICKS, ERUPTION_FACTOR = 40, ticks(10), 3
BEAT_TICKS, BEAT_SLACK, BEAT_REST, BEAT_FACTOR = ticks(0.75), ticks(0.17), ticks(0.4), 5
SALE_TICKS, SALE_PRICE, SALE_ROWS = ticks(15), 0.4, 3
FROST_TICKS, FROST_FACTOR, FROST_COMBO_TICKS = ticks(10), 75, ticks(30)
SET_FACTOR = 1.5
SAVINGS_SECONDS, SAVINGS_FACTOR = 60, 2
MEDLEY_TICKS = ticks(60)
MEDLEY = Twist.SHOWERS, Twist.ERUPTIONS, Twist.BEAT, Twist.SALES, Twist.FROST

TWIST_TEXTS = {
    Twist.NONE: "Prices rise slowly, so the climb is a sprint. No perk counts before the Crown.",
    Twist.SHOWERS: "Comets come three times as often.",
    Twist.ERUPTIONS: "Forty taps set off the volcano, and helpers earn ×3 for ten seconds.",
    Twist.BEAT: "One tap on each beat counts ×5. Tapping in between spoils it.",
    Twist.SALES: "Every 15 seconds, one of the newest upgrades is 60% off.",
    Twist.FROST: "Resting charges your next tap, up to ×75 after ten seconds.",
    Twist.SETS: "Each upgrade that reaches level 10 adds half to all gains.",
    Twist.SAVINGS: "Unspent score raises all gains, up to ×2 for a minute's income.",
    Twist.MEDLEY: "The rules of five earlier worlds take turns, a minute each.",
}


class World(NamedTuple):
    key: str
    name: str
    currency: str
    twist: Twist
    landmark_factor: int
    """What each landmark multiplies this world's gains by."""
    cost: float
    """Scales all of its prices, and so sets how long it takes."""
    sprint_cost: float
    """The same for the daily sprint, or 0 if its rule does not suit a race."""


# fmt: off
WORLDS = (
    World("nightfall", "Nightfall", "points",  Twist.NONE,      3,  1,    0),
    World("aurora",    "Aurora",    "glimmer", Twist.SHOWERS,   8,  2.8,  0.07),
    World("ember",     "Ember",     "cinders", Twist.ERUPTIONS, 9,  5.6,  0.12),
    World("pulsar",    "Pulsar",    "volts",   Twist.BEAT,      10, 7.9,  0.12),
    World("bazaar",    "Bazaar",    "coins",   Twist.SALES,     12, 18.2, 0.105),
    World("glacier",   "Glacier",   "flakes",  Twist.FROST,     14, 13.9, 0),
    World("clockwork", "Clockwork", "cogs",    Twist.SETS,      7,  7.2,  0.06),
    World("verdant",   "Verdant",   "seeds",   Twist.SAVINGS,   18, 26.8, 0.105),
    World("zenith",    "Zenith",    "rays",    Twist.MEDLEY,    20, 30,   0.125),
)
# fmt: on
ECHO_COST_STEP = 0.05


@cache
def world(index: int) -> World:
    """After the last, all but the first come round again, as "Aurora 2" and so on."""
    if index < len(WORLDS):
        return WORLDS[index]
    lap, place = divmod(index - 1, len(WORLDS) - 1)
    first = WORLDS[place + 1]
    cost = WORLDS[-1].cost * (1 + ECHO_COST_STEP * (index - len(WORLDS)))
    return first._replace(name=f"{first.name} {lap + 1}", cost=cost)
