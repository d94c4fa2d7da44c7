"""Made-up names for the Boars' players."""

from collections.abc import Collection

from games.core.sim.rng import Rng

_FIRST = "Ace Bo Cal Dex Eli Finn Gus Hank Ike Jax Kit Lou Moe Ned Oz Pip Rex Sal Ty Vic Wes Zed"
_STEMS = "Ash Bram Cob Dun Flint Gar Holl Kes Lark Mad Nor Oak Pell Quill Rusk Stan Tarr Wick"
_ENDINGS = "by den ford ham ley low mere ner son ton way"


def new_name(rng: Rng, taken: Collection[str]) -> str:
    """With a surname of its own, since messages use nothing else."""
    surnames = {surname(name) for name in taken}
    while True:
        last = rng.choice(_STEMS.split()) + rng.choice(_ENDINGS.split())
        if last not in surnames and "lll" not in last:
            return f"{rng.choice(_FIRST.split())} {last}"


def surname(name: str) -> str:
    return name.rpartition(" ")[2]
