"""Frontier Crown, as the catalog sees it."""

from collections.abc import Iterator
from importlib import import_module

from games.core.sim.rules import NoProgress
from games.frontier_crown.art import ground, style
from games.frontier_crown.art.cover import paint_cover
from games.frontier_crown.bots import BOTS, crowded
from games.frontier_crown.controls import BINDINGS
from games.frontier_crown.rules import RULES
from games.frontier_crown.rules.state import Frontier
from games.frontier_crown.sounds import SOUNDTRACK
from games.kit.screen import Context, Game, Screen
from games.kit.stage import StageSize


def _screen(context: Context[NoProgress], state: Frontier) -> Screen[Frontier]:
    from games.frontier_crown.screen import FrontierScreen  # The launcher does not wait for it.

    return FrontierScreen(context, state)


def _preload_steps(state: Frontier, size: StageSize) -> Iterator[object]:
    yield import_module("games.frontier_crown.screen")
    yield ground.meadow()
    yield ground.landmark_chunks(state.land)


GAME = Game(
    id="frontier-crown",
    title="Frontier Crown",
    pitch="Gather, build and grow a village in the wild.",
    how_to_play=(
        "Gather wood with the axe, stone with the pickaxe, and food and gold with either. "
        "Build houses on clear grass, and a villager moves in every 12 seconds. "
        "Reach a population of 10 to become Village Head."
    ),
    pointer_help=(
        ("Drag the joystick", "Walk"),
        ("Click or hold GATHER", "Gather"),
        ("Click BUILD HOUSE", "Build a house"),
        ("Click SWAP TOOL", "Swap tool"),
    ),
    restart_warning="This village is left behind and a new map is made. Your best time is kept.",
    accent=style.READY.color,
    cover=paint_cover,
    rules=RULES,
    bots=BOTS,
    crowded=crowded,
    preview_from=18,
    screen=_screen,
    preload_steps=_preload_steps,
    bindings=BINDINGS,
    soundtrack=SOUNDTRACK,
    theme=style.THEME,
    icons=style.ICONS,
)
