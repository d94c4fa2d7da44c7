"""A run of Stick Tap, and what outlives it."""

from typing import Annotated

from msgspec import Meta, Struct, field

from games.core.added import Added
from games.core.sim.rng import Rng
from games.core.sim.rules import TICK_RATE
from games.core.sim.rulesets import CLASSIC, RulesetName
from games.stick_tap.rules import tuning
from games.stick_tap.rules.perks import PERKS
from games.stick_tap.rules.rulesets import RULESETS
from games.stick_tap.rules.tuning import COSMETICS, MAX_COUNT, TRILLION_CROWN, UPGRADES
from games.stick_tap.rules.worlds import FULL_HEAT

Amount = Annotated[float, Meta(ge=0, le=tuning.MAX_SCORE)]
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Factor = Annotated[int, Meta(ge=1, le=MAX_COUNT)]
Ascensions = Annotated[int, Meta(ge=0, le=tuning.MAX_ASCENSIONS)]
Levels = Annotated[list[Count], Meta(min_length=len(UPGRADES), max_length=len(UPGRADES))]
Moment = Annotated[int, Meta(ge=0, le=2 * MAX_COUNT)]


def _no_levels() -> list[int]:
    return [0] * len(UPGRADES)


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


class ParkedWorld(Struct):
    """A world that is not being visited. Its fields mean what they do in Run."""

    score: Amount = 0.0
    stats: Stats = Stats()
    levels: Levels = field(default_factory=_no_levels)
    climb_ticks: Count = 0
    classic_prices: bool = False


class Tally(Struct):
    """For the page of statistics."""

    taps: Count = 0
    crits: Count = 0
    comets: Count = 0
    levels: Count = 0
    beats: Count = 0
    eruptions: Count = 0
    best_tap: Amount = 0.0
    seconds_played: Count = 0
    seconds_away: Count = 0


class Journey(Struct):
    """What has been won across the worlds. A restart keeps it."""

    parked: dict[Ascensions, ParkedWorld] = {}
    landmarks: Annotated[int, Meta(ge=0, le=tuning.LANDMARKS)] = 0
    """The most that the newest world has had. The Crown counts for all of them."""
    spare_crowns: dict[Ascensions, Annotated[int, Meta(ge=0, lt=tuning.TOP_LEVEL)]] = {}
    """The most that each world has had beyond its first."""
    perks: Annotated[tuple[str, ...], Meta(max_length=len(PERKS))] = ()
    tally: Tally = field(default_factory=Tally)

    def __post_init__(self) -> None:
        if len(PERKS.keys() & self.perks) < len(self.perks):
            raise ValueError("a perk is unknown, or was learned twice")


class Timers(Struct):
    """What comes and goes within seconds. Each moment is a value of `clock`."""

    clock: Count = 0
    combo: Annotated[int, Meta(ge=0, le=tuning.FULL_COMBO)] = 0
    last_tap: Moment = 0
    comet_at: Moment = 0
    """When the next comet appears, or this one did. 0 until the first is planned."""
    afterglow_until: Moment = 0
    heat: Annotated[int, Meta(ge=0, le=FULL_HEAT)] = 0
    eruption_until: Moment = 0
    sale: Annotated[int, Meta(ge=0, lt=len(UPGRADES))] | None = None
    """The upgrade that is on sale."""


class Run(Struct):
    rng: Rng
    wardrobe: Wardrobe = field(default_factory=Wardrobe)
    ascensions: Ascensions = 0
    """How often the player has ascended, which is also the number of the newest world."""
    score: Amount = 0.0
    """Of the world being visited, as are the stats, the levels and the climb's ticks."""
    earned: Amount = 0.0
    """All gains, spent or not, in every world."""
    stats: Stats = Stats()
    levels: Levels = field(default_factory=_no_levels)
    """Of each upgrade, in the shop's order."""
    helpers: Helpers = field(default_factory=Helpers)
    climb_ticks: Count = 0
    """Time spent on the way to the Trillion Crown, paid time away included. It stops there."""
    rules: Added[RulesetName] = CLASSIC
    world: Added[Ascensions] = 0
    """The world being visited, from 0."""
    classic_prices: Added[bool] = False
    """This world was begun in the first release, and keeps its prices and unlimited levels."""
    journey: Added[Journey] = field(default_factory=Journey)
    """The other worlds, the perks and the statistics."""
    timers: Added[Timers] = field(default_factory=Timers)
    """The combo, the comet and the state of the world's rule."""

    def __post_init__(self) -> None:
        if self.rules not in RULESETS:
            raise ValueError("the ruleset is unknown")
        if (
            RULESETS[self.rules].worlds
            and max(self.world, *self.journey.parked, 0) > self.ascensions
        ):
            raise ValueError("a world is not open yet")

    @property
    def crowned(self) -> bool:
        return self.levels[TRILLION_CROWN] > 0


class Keepsakes(Struct):
    """What a restart does not take away."""

    wardrobe: Wardrobe = field(default_factory=Wardrobe)
    ascensions: Ascensions = 0
    journey: Added[Journey] = field(default_factory=Journey)
