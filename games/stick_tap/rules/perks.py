"""The tree of perks that stars buy, and what a choice of them adds up to."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from games.core.sim.rules import ticks


class Effects(NamedTuple):
    """The numbers that perks change, as they are with none."""

    tap_share: float = 0.15
    """A tap earns at least this share of what the helpers earn in a second."""
    top_combo: float = 2
    """What a full combo multiplies that share by."""
    combo_ticks: int = ticks(3)
    """The rest after which the combo drains."""
    cheer: float = 1
    """What a full combo multiplies the helpers' gains by."""
    hold_taps: int = 0
    ghost_taps: int = 0
    comet_ticks: int = ticks(8)
    comet_seconds: float = 15
    """A comet pays for so many seconds of the helpers' work."""
    comet_rate: float = 1
    twin_chance: float = 0
    net_share: float = 0
    afterglow_ticks: int = 0
    gains: float = 1
    runner_seconds: float = 0
    """The Errand Runner buys what costs less than so many seconds of the helpers' work."""
    manager: bool = False
    away_hours: int = 8
    elsewhere: float = 1
    """Multiplies the gains of the worlds that are not being visited."""
    tribute: float = 0.02
    """What each spare Crown adds to the gains of every world."""
    head_start: int = 0
    """So many upgrades, from the top of the list, start at HEAD_START_LEVEL."""
    level_price: float = 1
    landmark_price: float = 1


HEAD_START_LEVEL = 5
AFTERGLOW_FACTOR = 2
MANAGER_TICKS = ticks(5)


class Perk(NamedTuple):
    name: str
    text: str
    effects: Mapping[str, float]
    """Fields of Effects, and their new values."""
    branch: str
    place: int
    """In its branch: see PLACES."""

    @property
    def cost(self) -> int:
        return PLACES[self.place].cost


class Place(NamedTuple):
    cost: int
    after: tuple[int, ...]
    """Any one of these places must be learned first."""


# Each branch forks from its root into two paths of two perks, which meet again in the last.
PLACES = (
    Place(1, ()),
    Place(2, (0,)),
    Place(3, (0,)),
    Place(6, (1,)),
    Place(7, (2,)),
    Place(12, (3, 4)),
)

# fmt: off
BRANCHES: dict[str, tuple[tuple[str, str, Mapping[str, float]], ...]] = {
    "Hands": (
        ("Firm Hand", "Taps earn a fifth more of the helpers' income.", {"tap_share": 0.18}),
        ("Hold On", "Holding TAP taps four times a second.", {"hold_taps": 4}),
        ("Long Memory", "The combo waits 20 seconds, and while it is full helpers earn 15% more.",
         {"combo_ticks": ticks(20), "cheer": 1.15}),
        ("Hot Streak", "A full combo is worth ×2.5, up from ×2.", {"top_combo": 2.5}),
        ("Cheer Squad", "At a full combo helpers earn 50% more, up from 15%.", {"cheer": 1.5}),
        ("Ghost Hand", "While you rest, helpers earn as if you tapped three times a second.",
         {"ghost_taps": 3}),
    ),
    "Comets": (
        ("Stargazer", "Comets stay for 20 seconds, up from 8, and pay a fifth more.",
         {"comet_ticks": ticks(20), "comet_seconds": 18}),
        ("Gold Dust", "A comet pays 28 seconds of income, up from 18.", {"comet_seconds": 28}),
        ("Comet Net", "A comet that you miss still pays 60%.", {"net_share": 0.6}),
        ("Comet Call", "Comets come 50% more often.", {"comet_rate": 1.5}),
        ("Afterglow", "A catch doubles the helpers' gains for 10 seconds.",
         {"afterglow_ticks": ticks(10)}),
        ("Twin Tails", "Four catches in ten bring another comet at once.", {"twin_chance": 0.4}),
    ),
    "Helpers": (
        ("Pep Talk", "All gains rise by 25%.", {"gains": 1.25}),
        ("Errand Runner", "A helper buys every level that costs under 15 seconds of income.",
         {"runner_seconds": 15}),
        ("Night Shift", "Time away pays for 24 hours, up from 8.", {"away_hours": 24}),
        ("Manager", "A helper makes the best buy every 5 seconds, and leaves you the Crown.",
         {"manager": True}),
        ("Trade Routes", "The worlds that you are not in earn ×4.", {"elsewhere": 4}),
        ("Dream Team", "All gains rise by 75%, in place of Pep Talk's 25%.", {"gains": 1.75}),
    ),
    "Empire": (
        ("Head Start", "The first 6 upgrades start at level 5 in every world.", {"head_start": 6}),
        ("Haggler", "Every level but a landmark costs 25% less.", {"level_price": 0.75}),
        ("Royal Tribute", "Each spare Crown adds 3% to all gains, up from 2%.", {"tribute": 0.03}),
        ("Architect", "Landmarks cost 25% less.", {"landmark_price": 0.75}),
        ("Flying Start", "The first 15 upgrades start at level 5.", {"head_start": 15}),
        ("Founder", "The first 17 upgrades, with two landmarks, start at level 5.",
         {"head_start": 17}),
    ),
}
# fmt: on


def _key(name: str) -> str:
    return name.lower().replace(" ", "_")


PERKS = {
    _key(name): Perk(name, text, effects, branch, place)
    for branch, perks in BRANCHES.items()
    for place, (name, text, effects) in enumerate(perks)
}


def parents(key: str) -> list[str]:
    perk = PERKS[key]
    return [_key(BRANCHES[perk.branch][place][0]) for place in PLACES[perk.place].after]


def is_reachable(key: str, learned: Collection[str]) -> bool:
    before = parents(key)
    return not before or any(parent in learned for parent in before)


def without(learned: Collection[str], key: str) -> tuple[str, ...]:
    """What is left once a perk goes, with all that hang on it."""
    kept: list[str] = []
    for other in PERKS:
        if other in learned and other != key and is_reachable(other, kept):
            kept.append(other)
    return tuple(kept)


@lru_cache(maxsize=64)
def effects_of(learned: tuple[str, ...]) -> Effects:
    """Of two perks that set one number, the later in the tree counts."""
    changes = dict(pair for key in PERKS if key in learned for pair in PERKS[key].effects.items())
    return Effects()._replace(**changes)  # type: ignore[arg-type]
