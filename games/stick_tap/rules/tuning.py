"""The upgrades, the cosmetics, and the numbers that all worlds share."""

from decimal import Decimal
from typing import Literal, NamedTuple

from games.core.sim.rules import ticks

START_POWER = 1
START_CRIT_PERCENT = 5
START_CRIT_MULTIPLIER = 3
CRIT_PERCENT_CAP = 90

BONKS_SHOWN_PER_SECOND = 3

FULL_COMBO = 30
COMET_GAP_TICKS = ticks(30), ticks(60)
TWIN_GAP_TICKS = ticks(1.5)
COMET_TAPS = 25
"""With few helpers, a comet pays for this many taps instead."""

# Prices after the first world: see prices.py.
TOP_LEVEL = 10
LEVEL_GROWTH = 1.35
ROW_SECONDS = 1.5, 0.4, 0.1, 0.2, 0.2, 0.002, 0.6, 0.6, 0.6, 0.4, 0.8, 0.8, 0.8, 1.2, 2, 20, 60
LANDMARK_SECONDS = 100
"""For each row that ROW_SECONDS does not reach."""
SPARE_CROWN_FACTOR, SPARE_CROWN_GROWTH = 100, 4
MAX_AT_ONCE = 100

CROWN_STARS = 3
SPARE_CROWNS_A_STAR = 3

# At classic prices, a level after n ascensions costs
# base ^ (EXPONENT + n x EXPONENT_STEP) x GROWTH ^ level.
EXPONENT = Decimal("1.47")
EXPONENT_STEP = Decimal("0.05")
GROWTH = Decimal("1.25")

# Ceilings far beyond any play, which keep every sum finite.
MAX_SCORE = 1e300
MAX_COUNT = 10**15
MAX_ASCENSIONS = 500


class Upgrade(NamedTuple):
    name: str
    base_price: int
    price_step: int | None = None
    """What each purchase adds to the price in the first run. None means 40% of the base price."""
    power: int = 0
    auto: int = 0
    bonus: int = 0
    value: float = 0
    crit_multiplier: int = 0
    crit_percent: int = 0
    crit_percent_cap: int = CRIT_PERCENT_CAP


# fmt: off
UPGRADES = (
    Upgrade("Stronger Arms",     10,  12, power=1),
    Upgrade("Tiny Helper",       25,  18, auto=1),
    Upgrade("Lucky Bonk",        40,  28, crit_percent=5, crit_percent_cap=50),
    Upgrade("Mega Bonk",         90,  75, crit_multiplier=1),
    Upgrade("Golden Touch",      130, 95, value=0.25),
    Upgrade("Speed Gloves",      170, 120, bonus=1),
    Upgrade("Titan Grip",        1000, power=10),
    Upgrade("Clone Factory",     1400, auto=5),
    Upgrade("Fortune Engine",    1800, value=0.5),
    Upgrade("Storm Luck",        2200, crit_percent=8),
    Upgrade("Overdrive Core",    3000, auto=2, bonus=2, crit_multiplier=2),
    Upgrade("Tap Empire",        2000, power=15, auto=3),
    Upgrade("Prism Pulse",       2600, value=0.75, crit_multiplier=1),
    Upgrade("Nova Heart",        4000, power=25, auto=8, crit_multiplier=2, crit_percent=10),
    Upgrade("Infinity Reactor",  5000, power=40, auto=12, bonus=3, value=1, crit_multiplier=3,
                                       crit_percent=12),
    Upgrade("Moon Vault",        25_000,  power=50, auto=10),
    Upgrade("Sun Forge",         50_000,  power=60, value=1),
    Upgrade("Cosmic Crown",      100_000, auto=25, crit_multiplier=3, crit_percent=5),
    Upgrade("Void Dynasty",      250_000, power=100, bonus=150, value=1),
    Upgrade("Omni Burst",        500_000, power=120, auto=30, crit_multiplier=3),
    Upgrade("Million Miracle",   10**6,   power=150, auto=40, value=2),
    Upgrade("Stellar Vault",     10**7,   power=200, auto=50, value=2),
    Upgrade("Galaxy Forge",      10**8,   power=300, auto=70, crit_multiplier=6),
    Upgrade("Black Hole Throne", 10**9,   auto=120, bonus=1500, value=5),
    Upgrade("Time Breaker",      10**10,  power=900, auto=200, crit_multiplier=12),
    Upgrade("Reality Engine",    10**11,  power=1800, auto=450, value=14),
    Upgrade("Trillion Crown",    10**12,  power=10_000, auto=2500, bonus=10_000, value=60,
                                          crit_multiplier=60),
)
# fmt: on
TINY_HELPER, TRILLION_CROWN = 1, len(UPGRADES) - 1
FIRST_LANDMARK = 15
"""From Moon Vault on, an upgrade's first level builds a landmark, which multiplies all gains."""
LANDMARKS = len(UPGRADES) - FIRST_LANDMARK

Slot = Literal["skin", "hat", "accessory"]


class Cosmetic(NamedTuple):
    name: str
    slot: Slot
    price: int
    world: int = 0
    """The world whose outfit it is part of. It is free once that world is open."""


COSMETICS = {
    "classic": Cosmetic("Classic", "skin", 0),
    "gold": Cosmetic("Gold Hero", "skin", 150),
    "shadow": Cosmetic("Shadow", "skin", 300),
    "candy": Cosmetic("Candy Pop", "skin", 600),
    "galaxy": Cosmetic("Galaxy Rare", "skin", 1200),
    "inferno": Cosmetic("Inferno Mythic", "skin", 2500),
    "aurora": Cosmetic("Northern Light", "skin", 0, world=1),
    "ember": Cosmetic("Magma", "skin", 0, world=2),
    "pulsar": Cosmetic("Neon", "skin", 0, world=3),
    "bazaar": Cosmetic("Saffron", "skin", 0, world=4),
    "glacier": Cosmetic("Blue Ice", "skin", 0, world=5),
    "clockwork": Cosmetic("Brass", "skin", 0, world=6),
    "verdant": Cosmetic("Sapling", "skin", 0, world=7),
    "zenith": Cosmetic("Daybreak", "skin", 0, world=8),
    "no_hat": Cosmetic("No Hat", "hat", 0),
    "cap": Cosmetic("Blue Cap", "hat", 180),
    "crown": Cosmetic("Star Crown", "hat", 900),
    "antlers": Cosmetic("Antlers", "hat", 0, world=1),
    "horns": Cosmetic("Horns", "hat", 0, world=2),
    "headphones": Cosmetic("Headphones", "hat", 0, world=3),
    "fez": Cosmetic("Fez", "hat", 0, world=4),
    "bobble": Cosmetic("Bobble Hat", "hat", 0, world=5),
    "top_hat": Cosmetic("Top Hat", "hat", 0, world=6),
    "sprout": Cosmetic("Sprout", "hat", 0, world=7),
    "halo": Cosmetic("Halo", "hat", 0, world=8),
    "no_accessory": Cosmetic("No Accessory", "accessory", 0),
    "shades": Cosmetic("Shades", "accessory", 220),
    "chain": Cosmetic("Lucky Chain", "accessory", 750),
}
