"""Players for demos, pacing tests, the daily's medals and benchmarks."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from games.core.sim.rng import Rng
from games.core.sim.rules import TICK, TICK_RATE, Action, BotMaker, ticks
from games.stick_tap.rules import RULES, economy, prices, shopping, stars, tapping, travel, worlds
from games.stick_tap.rules.actions import (
    Ascend,
    Away,
    Buy,
    Catch,
    ClimbAgain,
    Learn,
    Tap,
    Unlearn,
    Visit,
    Wear,
)
from games.stick_tap.rules.advice import Advisor
from games.stick_tap.rules.perks import PERKS
from games.stick_tap.rules.rulesets import RULESETS
from games.stick_tap.rules.state import Keepsakes, Run, Wardrobe
from games.stick_tap.rules.step import can_ascend
from games.stick_tap.rules.tuning import (
    COSMETICS,
    MAX_AT_ONCE,
    TOP_LEVEL,
    TRILLION_CROWN,
    UPGRADES,
)
from games.stick_tap.rules.worlds import Twist

CELEBRATION_TICKS, CHOICE_TICKS, TOUR_TICKS = ticks(8), ticks(10), ticks(10 * 60)
DRUM_ROLL_FROM_AUTO = 1_000_000
DRUM_ROLL_TAPS = 20
_TAP = (Tap(),)


class Habits(NamedTuple):
    taps_per_second: float = 4
    """With none, it taps only until it has a helper."""
    press_seconds: float = 2
    """The least time between two presses of anything but TAP."""
    catches: float = 0.85
    """The share of comets that it notices."""
    reaction_seconds: float = 2
    follows_rule: bool = True
    """Whether it taps on the beat, and waits for the frost."""
    beat_error_seconds: float = 0.2
    buys_deepest: bool = False
    """Whether it buys the lowest row that it can afford, and not the best buy."""
    bulk_seconds: float = 6
    """It buys at one press all the levels that cost no more than so many seconds' income."""
    manages: bool = True
    """Whether it learns perks, and visits earlier worlds for their spare Crowns."""


class Player:
    def __init__(self, seed: int, habits: Habits) -> None:
        self.rng = Rng.seeded(seed, stream=1)
        self.habits = habits
        self.tick = 0
        self._next_tap = self._tap_gap()
        self._next_press = self._next_choice = self._budget = 0.0
        self._comet_seen = self._catch_at = self._crowned_at = 0
        self._wish: int | None = None
        self._wished_for: object = None
        self._tour: list[int] = []
        self._next_tour = TOUR_TICKS // 5

    def act(self, state: Run) -> Sequence[Action]:
        self.tick += 1
        if self.tick < self._next_tap and self.tick < self._next_press:
            return ()
        actions: list[Action] = []
        if self.tick >= self._next_tap:
            actions += self._tap(state)
        if self.tick >= self._next_press:
            press = self._catch(state) or self.manage(state) or self.shop(state)
            wait = self.habits.press_seconds if press else min(self.habits.press_seconds, 0.5)
            self._next_press = max(self._next_press, self.tick - 1) + wait * TICK_RATE
            actions += [press] if press else []
        return actions

    def manage(self, run: Run) -> Action | None:
        """All but the shop: perks, ascending, and now and then a tour for spare Crowns."""
        has_worlds = RULESETS[run.rules].worlds
        if has_worlds and self.habits.manages and self.tick >= self._next_choice:
            if choices := stars.learnable(run):
                return Learn(min(choices, key=lambda key: PERKS[key].cost))
            self._next_choice = self.tick + CHOICE_TICKS
            if self.tick >= self._next_tour and run.world == run.ascensions:
                self._next_tour = self.tick + TOUR_TICKS
                self._tour = travel.worlds_with_a_crown_to_buy(run)
        if has_worlds and run.world != run.ascensions and run.crowned:
            if run.levels[TRILLION_CROWN] < TOP_LEVEL and prices.can_buy(run, TRILLION_CROWN):
                return Buy(TRILLION_CROWN, TOP_LEVEL)
            return Visit(self._tour.pop() if self._tour else run.ascensions)
        if not can_ascend(run):
            self._crowned_at = self.tick
            return Visit(self._tour.pop()) if self._tour else None
        return Ascend() if self.tick - self._crowned_at > CELEBRATION_TICKS else None

    def shop(self, run: Run) -> Action | None:
        habits = self.habits
        if not run.crowned and prices.can_buy(run, TRILLION_CROWN):
            return Buy(TRILLION_CROWN)
        if habits.buys_deepest:
            rows = (row for row in reversed(range(len(UPGRADES))) if prices.can_buy(run, row))
            return next((Buy(row) for row in rows), None)
        if (shelf := (run.stats, run.world, run.timers.sale)) != self._wished_for:
            self._wished_for = shelf
            self._budget = economy.income(run, habits.taps_per_second) * habits.bulk_seconds
            advisor = Advisor(run, habits.taps_per_second, self._budget)
            self._wish = advisor.best_buy(habits.press_seconds)
        if self._wish is None or not prices.can_buy(run, self._wish):
            return None
        return Buy(self._wish, max(bisect_right(prices.totals(run, self._wish), self._budget), 1))

    def _tap_gap(self) -> float:
        return TICK_RATE / (self.habits.taps_per_second or 2)

    def _tap(self, run: Run) -> Sequence[Action]:
        habits, clock = self.habits, run.timers.clock
        self._next_tap = max(self._next_tap, self.tick - 1) + self._tap_gap()
        if not habits.taps_per_second:
            return () if run.stats.auto else _TAP
        twist = economy.twist(run) if habits.follows_rule and run.stats.auto else Twist.NONE
        if twist is Twist.BEAT:
            to_beat = worlds.BEAT_TICKS - clock % worlds.BEAT_TICKS
            to_beat += worlds.BEAT_TICKS * (to_beat < worlds.BEAT_TICKS / 2)
            error = ticks(habits.beat_error_seconds)
            slip = (self.rng.between(-error, error) + self.rng.between(-error, error)) / 2
            self._next_tap = self.tick + to_beat + slip
        elif twist is Twist.FROST:
            self._next_tap = self.tick + worlds.FROST_TICKS + ticks(habits.reaction_seconds / 4)
        return _TAP

    def _catch(self, run: Run) -> Action | None:
        if tapping.comet_progress(run) is None:
            return None
        timers = run.timers
        if timers.comet_at != self._comet_seen:
            self._comet_seen, noticed = timers.comet_at, self.rng.chance(self.habits.catches)
            self._catch_at = timers.comet_at + ticks(self.habits.reaction_seconds) if noticed else 0
        return Catch() if 0 < self._catch_at <= timers.clock else None


STEADY = Habits(press_seconds=1 / 8, catches=1, beat_error_seconds=TICK, bulk_seconds=0)


class Showman(Player):
    """A quick player who dresses up whenever it costs next to nothing."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed, STEADY._replace(taps_per_second=6))
        self._next_change = 0

    def shop(self, run: Run) -> Action | None:
        if run.stats.auto >= DRUM_ROLL_FROM_AUTO and not run.crowned:
            self.habits = self.habits._replace(taps_per_second=DRUM_ROLL_TAPS)
        if self.tick >= self._next_change:
            self._next_change = self.tick + ticks(4 if run.world == 0 else 45)
            budget = min(4 * economy.income(run, self.habits.taps_per_second), run.score)
            choices = [
                key
                for key, cosmetic in COSMETICS.items()
                if (
                    0 < cosmetic.price <= budget
                    or (cosmetic.world and shopping.is_offered(run, key))
                )
                and not run.wardrobe.wears(key)
            ]
            if choices:
                return Wear(self.rng.choice(choices))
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
            return [Buy(rng.below(len(UPGRADES)), rng.choice((1, 1, 10, MAX_AT_ONCE)))]
        wear, perk = Wear(rng.choice([*COSMETICS, "wig"])), rng.choice([*PERKS, "flight"])
        others = Catch(), Ascend(), Visit(rng.below(4)), Learn(perk), Unlearn(perk), ClimbAgain()
        return [rng.choice([wear, Away(rng.below(20)), rng.choice(others), rng.choice(others)])]


HABITS = {
    "steady": STEADY,
    "keen": Habits(5, press_seconds=1, catches=1, reaction_seconds=1, beat_error_seconds=0.15),
    "person": Habits(),
    "deepest": Habits(buys_deepest=True),
    "casual": Habits(3, press_seconds=3, catches=0.5, reaction_seconds=4, beat_error_seconds=0.3),
    "idle": Habits(0, press_seconds=5, catches=0),
}
BOTS: dict[str, BotMaker[Run]] = {
    "showman": Showman,
    **{name: partial(Player, habits=habits) for name, habits in HABITS.items()},
    "random": Masher,
}


def staged(seed: int, world: int, rows: int, level: int = 5) -> Run:
    """Midway up the newest world, with this level of so many upgrades."""
    run = RULES.new_state(seed, Keepsakes(ascensions=world), RULES.default_ruleset)
    for row in range(rows):
        run.stats = economy.improved(run.stats, UPGRADES[row], level - run.levels[row])
        run.levels[row] = level
    travel.put_on_outfit(run)
    return run


def crowded(seed: int) -> Run:
    """Every landmark but the Crown, a million automatic taps a second, and a shop of bargains."""
    run = staged(seed, 40, TRILLION_CROWN, 6)
    run.wardrobe = Wardrobe(["galaxy", "crown", "chain"], "galaxy", "crown", "chain")
    run.stats, run.classic_prices = replace(run.stats, auto=DRUM_ROLL_FROM_AUTO), True
    run.score, run.journey.perks = 1e30, tuple(PERKS)
    return run
