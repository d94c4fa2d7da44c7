"""A run of Stick Tap, and what outlives it."""

from typing import Annotated

from msgspec import Meta, Struct, field

from games.core.added import Added
from games.core.sim.rng import Rng
from games.core.sim.rules import TICK_RATE
from games.core.sim.rulesets import CLASSIC, RulesetName
from games.stick_tap.rules import tuning
from games.stick_tap.rules.tuning import COSMETICS, MAX_COUNT, TRILLION_CROWN, UPGRADES

Amount = Annotated[float, Meta(ge=0, le=tuning.MAX_SCORE)]
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Factor = Annotated[int, Meta(ge=1, le=MAX_COUNT)]
Ascensions = Annotated[int, Meta(ge=0, le=tuning.MAX_ASCENSIONS)]
Levels = Annotated[list[Count], Meta(min_length=len(UPGRADES), max_length=len(UPGRADES))]


class Stats(Struct, frozen=True):
    power: Factor = tuning.START_POWER
    auto: Count = 0
    """Automatic taps a second."""
    bonus: Count = 0
    """Added to the power of manual taps."""
    value: Annotated[float, Meta(ge=1, le=MAX_COUNT)] = 1.0
    crit_multiplier: Factor = tuning.START_CRIT_MULTIPLIER
    crit_percent: Annotated[int, Meta(ge=0, le=tuning.CRIT_PERCENT_CAP)] = tuning.START_CRIT_PERCENT


class Wardrobe(Struct):
    """Cosmetics, by their keys in COSMETICS."""

    bought: Annotated[list[str], Meta(max_length=len(COSMETICS))] = field(default_factory=list)
    skin: str = "classic"
    hat: str = "no_hat"
    accessory: str = "no_accessory"

    def __post_init__(self) -> None:
        if len(COSMETICS.keys() & self.bought) < len(self.bought):
            raise ValueError("a cosmetic is unknown, or was bought twice")
        for slot, key in (("skin", self.skin), ("hat", self.hat), ("accessory", self.accessory)):
            if key not in COSMETICS or COSMETICS[key].slot != slot or not self.owns(key):
                raise ValueError(f"the {slot} being worn is not one that is owned")

    def owns(self, key: str) -> bool:
        return COSMETICS[key].price == 0 or key in self.bought

    def wears(self, key: str) -> bool:
        return key in (self.skin, self.hat, self.accessory)


class Helpers(Struct):
    """The automatic taps, of which only a few a second are shown."""

    sixtieths: Annotated[int, Meta(ge=0, lt=TICK_RATE)] = 0
    """How far the next tap has come."""
    rest: Annotated[int, Meta(ge=0, le=TICK_RATE)] = 0
    """Ticks until another bonk may be shown."""
    unshown: Amount = 0.0
    """What has been paid since the last bonk."""
    only_crits: bool = True


class Run(Struct):
    rng: Rng
    wardrobe: Wardrobe = field(default_factory=Wardrobe)
    ascensions: Ascensions = 0
    score: Amount = 0.0
    earned: Amount = 0.0
    """All gains, spent or not, through every ascension."""
    stats: Stats = Stats()
    levels: Levels = field(default_factory=lambda: [0] * len(UPGRADES))
    helpers: Helpers = field(default_factory=Helpers)
    climb_ticks: Count = 0
    """Time spent on the way to the Trillion Crown, paid time away included. It stops there."""
    rules: Added[RulesetName] = CLASSIC

    @property
    def crowned(self) -> bool:
        return self.levels[TRILLION_CROWN] > 0


class Keepsakes(Struct):
    """What a restart does not take away."""

    wardrobe: Wardrobe = field(default_factory=Wardrobe)
    ascensions: Ascensions = 0
