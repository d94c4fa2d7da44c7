"""Made-up names for the Boars' players."""

from collections.abc import Collection

from games.core.sim.rng import Rng

_FIRST = "Ace Bo Cal Dex Eli Finn Gus Hank Ike Jax Kit Lou Moe Ned Oz Pip Rex Sal Ty Vic Wes Zed"
_STEMS = "Ash Bram Cob Dun Flint Gar Holl Kes Lark Mab Nor Oak Pell Quill Rusk Stan Tarr Wick"
_ENDINGS = "by den ford ham ley low mere ner son ton way"


def new_name(rng: Rng, taken: Collection[str]) -> str:
    """It shares neither part with a name that is taken."""
    surnames = {surname(name) for name in taken}
    firsts = {name.partition(" ")[0] for name in taken}
    while True:
        last = rng.choice(_STEMS.split()) + rng.choice(_ENDINGS.split())
        if last not in surnames and "lll" not in last:
            free = [first for first in _FIRST.split() if first not in firsts]
            return f"{rng.choice(free)} {last}"


def surname(name: str) -> str:
    return name.rpartition(" ")[2]
