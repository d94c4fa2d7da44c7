"""Rulesets: the named numbers and switches that a game's one `step` function reads.

A released ruleset never changes, so its saves and replays always play the same. To change a game,
add a ruleset. A new mechanic is a field of the game's ruleset that the earlier ones leave off.
"""

from dataclasses import dataclass
from typing import Annotated, Protocol, TypeVar

from msgspec import Meta

CLASSIC = "classic"
"""The rules of the first release. A file that names no ruleset means this one."""

RulesetName = Annotated[str, Meta(max_length=32)]


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    """Each game subclasses this, and adds its own numbers."""

    name: str
    """What saves, replays and `--rules` call it."""
    title: str
    summary: str
    """One sentence for the launcher's list."""
    opened_by: tuple[str, ...] = ()
    """The launcher offers it once any of these has been won. With none, it is open at once."""
    listed: bool = True
    """False keeps it out of the launcher's list, as for a daily challenge."""
    endless: bool = False
    """Its runs never end, so only their last minutes are kept as a replay."""


class GameState(Protocol):
    """All that the core knows of a game's state."""

    @property
    def rules(self) -> str:
        """The name of the ruleset that the run is played by."""


R = TypeVar("R", bound=Ruleset)


def by_name(*rulesets: R) -> dict[str, R]:
    """A game's table of rulesets, in the launcher's order."""
    return {ruleset.name: ruleset for ruleset in rulesets}
