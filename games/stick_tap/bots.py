"""Players for demos, pacing tests and benchmarks."""

from functools import partial

from games.core.sim.rng import Rng
from games.core.sim.rules import TICK_RATE, Action, BotMaker, ticks
from games.stick_tap.rules import economy
from games.stick_tap.rules.actions import Ascend, Away, Buy, Tap, Wear
from games.stick_tap.rules.state import Run, Stats, Wardrobe
from games.stick_tap.rules.tuning import COSMETICS, TRILLION_CROWN, UPGRADES

PURCHASES_PER_SECOND = 8
CELEBRATION_TICKS = ticks(8)
DRUM_ROLL_FROM_AUTO = 1_000_000
DRUM_ROLL_TAPS = 20


def is_beat(tick: int, per_second: int) -> bool:
    """True on so many evenly spread ticks of every second."""
    return tick * per_second % TICK_RATE < per_second


class Shopper:
    """Taps to a steady beat, saves for the upgrade that pays back soonest, and ascends."""

    def __init__(self, seed: int, taps_per_second: int) -> None:
        self.rng = Rng.seeded(seed, stream=1)
        self.taps_per_second = taps_per_second
        self.tick = 0
        self.ticks_crowned = 0
        self.wish: int | None = None

    def act(self, state: Run) -> list[Action]:
        self.tick += 1
        self.ticks_crowned = self.ticks_crowned + 1 if state.crowned else 0
        if self.ticks_crowned > CELEBRATION_TICKS:
            self.wish = None
            return [Ascend()]
        actions: list[Action] = [Tap()] if is_beat(self.tick, self.taps_per_second) else []
        if is_beat(self.tick, PURCHASES_PER_SECOND):
            actions += self.shop(state)
        return actions

    def shop(self, run: Run) -> list[Action]:
        if not run.crowned and economy.can_buy(run, TRILLION_CROWN):
            self.wish = TRILLION_CROWN
        elif self.wish is None:
            self.wish = min(range(len(UPGRADES)), key=partial(self.payback_seconds, run))
        if run.score < economy.price(run, self.wish):
            return []
        wish, self.wish = self.wish, None
        return [Buy(wish)]

    def payback_seconds(self, run: Run, upgrade: int) -> float:
        """The time to earn its price, plus the time that it takes to earn that back."""
        better = economy.improved(run.stats, UPGRADES[upgrade])
        before = economy.income(run.stats, run.ascensions, self.taps_per_second)
        after = economy.income(better, run.ascensions, self.taps_per_second)
        if after <= before:
            return float("inf")
        wait = max(economy.price(run, upgrade) / before, 1 / PURCHASES_PER_SECOND)
        return wait * after / (after - before)


class Showman(Shopper):
    """A shopper with quicker fingers, who dresses up whenever it costs next to nothing."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed, taps_per_second=6)
        self.next_change = 0

    def shop(self, run: Run) -> list[Action]:
        self.taps_per_second = DRUM_ROLL_TAPS if run.stats.auto >= DRUM_ROLL_FROM_AUTO else 6
        if self.tick >= self.next_change:
            self.next_change = self.tick + ticks(4)
            budget = 4 * economy.income(run.stats, run.ascensions, self.taps_per_second)
            choices = [
                key
                for key, cosmetic in COSMETICS.items()
                if 0 < cosmetic.price <= min(budget, run.score) and not run.wardrobe.wears(key)
            ]
            if choices:
                return [Wear(self.rng.choice(choices))]
        return super().shop(run)


class Masher:
    """Sends every kind of action, whether it makes sense or not."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng.seeded(seed, stream=1)

    def act(self, state: Run) -> list[Action]:
        rng = self.rng
        if not rng.chance(0.2):
            return []
        if rng.chance(0.5):
            return [Tap()]
        if rng.chance(0.7):
            return [Buy(rng.below(len(UPGRADES)))]
        wear = Wear(rng.choice([*COSMETICS, "top_hat"]))
        return [rng.choice([wear, wear, Ascend(), Away(rng.below(20))])]


BOTS: dict[str, BotMaker[Run]] = {
    "showman": Showman,
    "steady": partial(Shopper, taps_per_second=4),
    "random": Masher,
}


def crowded(seed: int) -> Run:
    """A million automatic taps a second, and a shop full of bargains short of the Crown."""
    return Run(
        Rng.seeded(seed),
        Wardrobe(["galaxy", "crown", "chain"], "galaxy", "crown", "chain"),
        ascensions=40,
        score=1e24,
        stats=Stats(power=5000, auto=DRUM_ROLL_FROM_AUTO, value=20.0, crit_percent=50),
    )
