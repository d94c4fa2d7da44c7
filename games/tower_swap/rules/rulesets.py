"""The islands, the storms that follow them, the daily challenge and the first release's rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from games.core.sim.rules import ticks
from games.core.sim.rulesets import CLASSIC, Ruleset, by_name
from games.tower_swap.rules.relics import ICE_RELICS, Relic
from games.tower_swap.rules.tiles import RESOURCES, TOP_TIER, Kind, Terrain, Tile, cell_at
from games.tower_swap.rules.tuning import Breed


class Island(StrEnum):
    GREENHAVEN = "greenhaven"
    FROSTFELL = "frostfell"
    SUNSCAR = "sunscar"
    CINDERPEAK = "cinderpeak"


@dataclass(frozen=True, kw_only=True, eq=False)
class TowerRuleset(Ruleset):
    """The defaults are the first release's. Lengths are in tiles and times in ticks."""

    # The island
    island: Island = Island.GREENHAVEN
    terrain: Mapping[int, Terrain] = field(default_factory=dict)
    crags: tuple[int, ...] = ()
    """Cells that hold a rock, which never moves."""
    resources: tuple[Tile, ...] = RESOURCES
    garrison: tuple[Tile, ...] = ()
    """The defences that a run begins with."""
    hearts: int = 10
    boss_mends: int = 0
    """Hearts given back for a slain boss."""

    # The day
    first_day: int = 1
    last_day: int | None = None
    """Holding out through this one ends the run."""
    moves: int = 5
    wall_refund: int = 0
    """Moves given back for a merge of ice."""
    countdown: int = ticks(3)
    bounties: bool = False
    """Whether spare moves and nights survived pay gold."""
    units_merge_in_threes: bool = False
    """A fourth or fifth defence or chest in a line stays, and is not swallowed for nothing."""
    chest_moves: tuple[int, ...] = (0, 2, 8, 20, 40)
    chest_gold: tuple[int, ...] = (0, 5, 20, 60, 200)
    chest_items: tuple[float, ...] = (0, 0.2, 0.5, 1, 1)
    """By tier: how many, on average."""
    anvil_share: float = 0.4
    anvil_top_tier: int = TOP_TIER
    relic_days: int = 0
    """Relics are offered on every day that is a multiple of this."""
    relic_choices: int = 3
    banned_relics: tuple[Relic, ...] = ()
    bought_starts: bool = False
    """Whether a run begins with the start that the player has bought and chosen."""
    prompt_hints: bool = False
    """A hint shows at once or waits for its next occasion. Otherwise hints queue."""

    # The wave
    flights: bool = False
    """Dragons come in a few flights, which the player is shown. Otherwise singly, and anywhere."""
    debuts: Mapping[int, Breed] = field(default_factory=dict)
    """By day: the breed that comes for the first time, and has that night to itself."""
    bosses: tuple[Breed, ...] = (Breed.BOSS,)
    """They take turns, every tenth day."""
    side_day: int = 5
    side_chance: float = 0.25
    hp_a_day: float = 0
    """What each day adds to a red dragon's HP."""
    hp_growth: float = 1.18
    """What each day from `growth_day` on multiplies it by."""
    growth_day: int = 2
    gentle_days: tuple[float, ...] = ()
    """The share of that HP which dragons have on the first days."""
    dragon_speed: float = 1

    # The fight
    fight_step: int = 1
    """Ticks between the steps of a fight. Long steps make it cheap enough to forecast."""
    call_off: int = 0
    """For so long Undo calls a fight off, and nothing shoots."""
    fury: int | None = None
    """From then on nothing holds dragons up, so that a fight always ends."""
    dps: Mapping[Kind, float] = field(
        default_factory=lambda: {Kind.LOGS: 4, Kind.STONE: 6, Kind.GUNPOWDER: 8}
    )
    shoots_out_to_sea: bool = True
    biting_distance: float = 0.8
    """Under half a tile, whatever reaches a wall also reaches the dragons that bite it."""
    bite_a_day: float = 0
    boss_hearts: int = 3
    whelp_recoil: float = 0
    """How far a boss's whelps are thrown back."""


def _terrain(kind: Terrain, *places: tuple[int, int]) -> dict[int, Terrain]:
    return {cell_at(*place): kind for place in places}


GREENHAVEN = TowerRuleset(
    name="greenhaven",
    title="Greenhaven",
    summary="Defences on its hills hit harder, and a slain boss mends two hearts.",
    terrain=_terrain(Terrain.HILL, (1, 2), (4, 2)),
    garrison=(Tile(Kind.GUNPOWDER, 1), Tile(Kind.STONE, 1)),
    boss_mends=2,
    countdown=ticks(2),
    bounties=True,
    units_merge_in_threes=True,
    chest_moves=(0, 2, 7, 22, 68),
    chest_gold=(0, 5, 20, 65, 200),
    chest_items=(0, 0.15, 0.5, 2, 6),
    anvil_share=0.3,
    anvil_top_tier=3,
    relic_days=3,
    bought_starts=True,
    prompt_hints=True,
    flights=True,
    debuts={
        3: Breed.GREEN,
        6: Breed.IRONBACK,
        8: Breed.SOARER,
        12: Breed.MENDER,
        14: Breed.SCORCHER,
    },
    bosses=(Breed.BOSS, Breed.KING),
    hp_a_day=15,
    hp_growth=1.09,
    growth_day=11,
    gentle_days=(0.8, 0.33, 0.37, 0.53, 0.7, 0.83, 0.92),
    fight_step=6,
    call_off=ticks(2),
    fury=ticks(33),
    dps={Kind.LOGS: 6, Kind.STONE: 7, Kind.GUNPOWDER: 6},
    shoots_out_to_sea=False,
    biting_distance=0.45,
    bite_a_day=0.6,
    boss_hearts=6,
    whelp_recoil=1.5,
)
FROSTFELL = replace(
    GREENHAVEN,
    name="frostfell",
    title="Frostfell",
    summary="Snowdrifts slow dragons. Days give four moves, but each wall built gives one back.",
    opened_by=(GREENHAVEN.name,),
    island=Island.FROSTFELL,
    terrain=_terrain(Terrain.DRIFT, (0, 3), (1, 1), (2, 3), (3, 2), (4, 1), (5, 2)),
    boss_mends=0,
    moves=4,
    wall_refund=1,
    hp_a_day=16,
)
SUNSCAR = replace(
    GREENHAVEN,
    name="sunscar",
    title="Sunscar",
    summary="Crags break up the board, and most flights ride the wind in from the sides.",
    opened_by=(FROSTFELL.name,),
    island=Island.SUNSCAR,
    terrain={},
    crags=(cell_at(1, 4), cell_at(4, 1)),
    boss_mends=0,
    side_day=2,
    side_chance=0.7,
)
CINDERPEAK = replace(
    GREENHAVEN,
    name="cinderpeak",
    title="Cinderpeak",
    summary="Vents burn dragons and defences alike. No ice falls, so cascades run wild.",
    opened_by=(SUNSCAR.name,),
    island=Island.CINDERPEAK,
    terrain=_terrain(Terrain.VENT, (0, 2), (2, 4), (3, 1), (5, 4)),
    resources=tuple(tile for tile in RESOURCES if tile.kind is not Kind.ICE),
    banned_relics=ICE_RELICS,
    boss_mends=0,
    moves=3,
    hp_a_day=28,
)
ISLANDS = (GREENHAVEN, FROSTFELL, SUNSCAR, CINDERPEAK)

_HARDSHIPS: tuple[tuple[str, dict[str, Any]], ...] = (
    ("dragons fly faster", {"dragon_speed": 1.12}),
    ("two relics to choose from", {"relic_choices": 2}),
    ("seven hearts", {"hearts": 7}),
    ("a relic only every fourth day", {"relic_days": 4}),
    ("dragons grow faster from day 8", {"growth_day": 8}),
)


def _storms() -> list[TowerRuleset]:
    """The ladder goes round the islands again. Each level keeps the hardships before it."""
    storms: list[TowerRuleset] = []
    changes: dict[str, Any] = {}
    for level, (hardship, change) in enumerate(_HARDSHIPS, 1):
        changes |= change
        island, before = ISLANDS[(level - 1) % len(ISLANDS)], [CINDERPEAK, *storms][-1]
        earlier = f"the hardships of {before.title}, and " if storms else ""
        storms.append(
            replace(
                island,
                name=f"storm-{level}",
                title=f"Storm {level}",
                summary=f"{island.title} in a storm: {earlier}{hardship}.",
                opened_by=(before.name,),
                **changes,
            )
        )
    return storms


STORMS = _storms()
DAILY = replace(
    GREENHAVEN,
    name="daily",
    title="Five nights",
    summary="Hold a half-built board from day 6 until the boss of day 10 has come.",
    listed=False,
    garrison=(
        Tile(Kind.STONE, 2),
        *(Tile(kind, 1) for kind in (Kind.LOGS, Kind.GUNPOWDER) * 2),
        Tile(Kind.STONE, 1),
        Tile(Kind.ICE, 1),
    ),
    first_day=6,
    last_day=10,
    hp_a_day=17,
    bought_starts=False,
)
RULESETS = by_name(
    *ISLANDS,
    *STORMS,
    TowerRuleset(name=CLASSIC, title="Classic", summary="The first release's rules."),
    DAILY,
)
