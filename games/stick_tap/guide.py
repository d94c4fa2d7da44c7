"""The lessons and the reference of How to play."""

from functools import partial

from games.core.sim.rules import ticks
from games.kit.lazy import lazy
from games.kit.screen import Lesson, Piece
from games.stick_tap.bots import BOTS, staged
from games.stick_tap.rules import prices
from games.stick_tap.rules.perks import PERKS
from games.stick_tap.rules.state import Run
from games.stick_tap.rules.tuning import FIRST_LANDMARK, UPGRADES
from games.stick_tap.rules.worlds import TWIST_TEXTS, WORLDS
from games.stick_tap.wording import describe

_paint = lazy("games.stick_tap.art.icons:icon_image")


def _with_a_comet_due() -> Run:
    run = staged(1, 1, FIRST_LANDMARK + 2, level=10)
    run.timers.comet_at = ticks(1)
    return run


def _saving_for_a_landmark() -> Run:
    run = staged(1, 2, FIRST_LANDMARK + 1, level=10)
    run.score = prices.price(run, FIRST_LANDMARK + 1) * 0.99
    return run


def _saving_for_the_crown() -> Run:
    run = staged(1, 3, len(UPGRADES) - 1, level=10)
    run.score = prices.price(run, len(UPGRADES) - 1) * 0.995
    return run


LESSONS = (
    Lesson(
        "Tap and buy",
        "Taps earn score. Each row of the shop says what it adds and when you can afford it, and "
        "BEST marks the one that pays back soonest.",
        partial(staged, 1, 0, 1),
        14,
    ),
    Lesson(
        "Combos and comets",
        "A tap always earns a share of your helpers' income, and a steady combo doubles that. "
        "Catch golden comets for a burst of score.",
        _with_a_comet_due,
        10,
        BOTS["keen"],
    ),
    Lesson(
        "Landmarks",
        "From Moon Vault on, the first level of an upgrade builds a landmark, which multiplies "
        "all gains. After the first world it also earns a star to spend on perks.",
        _saving_for_a_landmark,
        8,
    ),
    Lesson(
        "Worlds",
        "The Trillion Crown lets you Ascend to a new world with a rule of its own. Earlier worlds "
        "keep earning: visit them to buy spare Crowns.",
        _saving_for_the_crown,
        16,
    ),
)

_COMET = "Catch it before it leaves the sky, for 15 seconds of your helpers' income."
PIECES = (
    *(
        Piece("Upgrades", each.name, describe(each), partial(_paint, each.name))
        for each in UPGRADES
    ),
    *(
        Piece("Worlds", world.name, TWIST_TEXTS[world.twist], partial(_paint, world.key))
        for world in WORLDS
    ),
    Piece("Worlds", "Golden comet", _COMET, partial(_paint, "Comet")),
    *(Piece("Perks", perk.name, perk.text, partial(_paint, perk.name)) for perk in PERKS.values()),
)
