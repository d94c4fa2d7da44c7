"""Records and goals."""

from games.core.sim.rules import TICK, Goal, Record
from games.stick_tap.rules import economy, stars
from games.stick_tap.rules.figures import duration, short
from games.stick_tap.rules.perks import PERKS
from games.stick_tap.rules.rulesets import RULESETS
from games.stick_tap.rules.state import Keepsakes, Run
from games.stick_tap.rules.tuning import COSMETICS, LANDMARKS
from games.stick_tap.rules.worlds import WORLDS

QUICK_CLIMB_SECONDS = 60
_FOR_SALE = sum(cosmetic.price > 0 for cosmetic in COSMETICS.values())


def climb_seconds(run: Run) -> float | None:
    """Of a finished sprint or first climb. No later world is climbed on equal terms."""
    ruleset = RULESETS[run.rules]
    later = run.world if ruleset.worlds else run.ascensions
    return run.climb_ticks * TICK or None if run.crowned and not later else None


def _stopwatch(seconds: float) -> str:
    tenths = int(seconds * 10 + 1e-6)
    return f"{duration(seconds)[:-1]}.{tenths % 10}s" if seconds < 3600 else duration(seconds)


def _was_quick(run: Run) -> bool:
    seconds = climb_seconds(run)
    return run.world == 0 and seconds is not None and seconds < QUICK_CLIMB_SECONDS


def _crowned_worlds(run: Run) -> int:
    if not RULESETS[run.rules].worlds:
        return 0
    return run.ascensions + (run.journey.landmarks == LANDMARKS)


TIME_TO_CROWN = Record(
    "crown", "Time to the Crown", climb_seconds, _stopwatch, lower_is_better=True
)
RECORDS: tuple[Record[Run], ...] = (
    Record("earned", "Score earned", lambda run: run.earned // 1 or None, short),
    TIME_TO_CROWN,
    Record("ascensions", "Ascensions", lambda run: run.ascensions or None),
    Record(
        "stars",
        "Stars earned",
        lambda run: (RULESETS[run.rules].worlds and stars.earned(run)) or None,
    ),
)

GOALS: tuple[Goal[Run, Keepsakes], ...] = (
    Goal("million", "Earn a million", lambda run, _: run.earned >= 1e6),
    Goal("crown", "Buy the Trillion Crown", lambda run, _: run.crowned or run.ascensions > 0),
    Goal(
        "wardrobe",
        "Buy every skin, hat and accessory",
        lambda run, _: len(run.wardrobe.bought) >= _FOR_SALE,
        rewards=("face Shades",),
    ),
    Goal(
        "comets",
        "Catch 50 comets",
        lambda run, _: run.journey.tally.comets >= 50,
        rewards=("emblem Comet",),
    ),
    Goal(
        "skyline",
        "Build all twelve landmarks in one world",
        lambda run, _: economy.landmarks(run.levels) == LANDMARKS,
    ),
    Goal(
        "quick",
        "Climb the first world in under a minute",
        lambda run, _: _was_quick(run),
        rewards=("pattern Rays",),
    ),
    Goal("beats", "Tap on 200 beats in Pulsar", lambda run, _: run.journey.tally.beats >= 200),
    Goal("ascend", "Ascend six times", lambda run, _: run.ascensions >= 6, ("outfit Cosmic",)),
    Goal(
        "zenith",
        "Win the Crown of all nine worlds",
        lambda run, _: _crowned_worlds(run) >= len(WORLDS),
        rewards=("hat Halo",),
    ),
    Goal("perks", "Learn every perk", lambda run, _: len(run.journey.perks) == len(PERKS)),
)
