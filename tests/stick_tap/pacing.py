"""Bots' play through the worlds, measured."""

from dataclasses import dataclass, field

from games.core.codec import clone
from games.core.sim.playout import play_out
from games.core.sim.rules import TICK_RATE, ticks
from games.stick_tap.bots import HABITS, Player
from games.stick_tap.rules import RULES, economy
from games.stick_tap.rules.actions import Buy
from games.stick_tap.rules.events import Ascended, Built, Crowned, Learned
from games.stick_tap.rules.perks import PERKS
from games.stick_tap.rules.tuning import UPGRADES
from games.stick_tap.rules.worlds import world

PERSON = HABITS["person"]
BUYERS = "errand_runner", "manager"
MINUTE = 60 * TICK_RATE


@dataclass
class Climb:
    start: object
    minutes: float = 0
    presses: int = 0
    """In the shop."""
    samples: list = field(default_factory=list)
    """The run at its third, seventh and eleventh landmark."""
    news: list = field(default_factory=list)
    """Minutes since the climb began, and what there was to see or decide."""


def climb(run, bot, hours=12):
    """Play on to the next Crown."""
    result, step = Climb(clone(run)), RULES.step
    for tick in range(ticks(hours * 3600)):
        if actions := bot.act(run):
            result.presses += type(actions[-1]) is Buy
        for event in step(run, actions):
            kind = type(event)
            if kind is Built:
                result.news.append((tick / MINUTE, UPGRADES[event.upgrade].name))
                if economy.landmarks(run.levels) % 4 == 3:
                    result.samples.append(clone(run))
            elif kind is Learned:
                result.news.append((tick / MINUTE, f"perk {PERKS[event.perk].name}"))
            elif kind is Ascended:
                result.start = clone(run)
                result.news.append((tick / MINUTE, f"WORLD {world(run.world).name}"))
            elif kind is Crowned:
                result.minutes = tick / MINUTE
                return result
    result.minutes = float("inf")
    return result


def journey(seed, habits=PERSON, worlds=9):
    run, bot = RULES.start(seed), Player(seed, habits)
    return [climb(run, bot) for _ in range(worlds)]


class Tapper(Player):
    """Buys nothing, so that incomes can be compared."""

    def manage(self, run):
        return None

    def shop(self, run):
        return None


def earnings(start, habits, seconds=300, seed=1):
    """In the world being visited."""
    run = clone(start)
    run.journey.perks = tuple(key for key in run.journey.perks if key not in BUYERS)
    play_out(RULES, Tapper(seed, habits), run, seconds)
    return run.score - start.score


def active_over_idle(start, habits=PERSON):
    return earnings(start, habits) / earnings(start, HABITS["idle"])
