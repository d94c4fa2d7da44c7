"""Frontier Crown, as the catalog sees it."""

from games.frontier_crown.art import style
from games.frontier_crown.art.cover import paint_cover
from games.frontier_crown.bots import BOTS
from games.frontier_crown.controls import BINDINGS
from games.frontier_crown.guide import LESSONS, PIECES
from games.frontier_crown.rules import RULES
from games.frontier_crown.scenes import crowded
from games.frontier_crown.sounds import SOUNDTRACK
from games.kit.lazy import lazy
from games.kit.screen import Game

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
        ("Click the ground or the map", "Walk there"),
        ("Click a deposit", "Walk to it and gather"),
        ("Drag the joystick", "Walk"),
        ("Click or hold GATHER", "Gather"),
        ("Click BUILD HOUSE", "Build a house"),
        ("Click SWAP TOOL", "Swap tool"),
    ),
    lessons=LESSONS,
    pieces=PIECES,
    restart_warning="This village is left behind and a new map is made. Your best time is kept.",
    accent=style.READY.color,
    cover=paint_cover,
    rules=RULES,
    bots=BOTS,
    crowded=crowded,
    preview_from=18,
    screen=lazy("games.frontier_crown.screen:FrontierScreen"),
    preload_steps=lazy("games.frontier_crown.screen:preload_steps"),
    bindings=BINDINGS,
    soundtrack=SOUNDTRACK,
    theme=style.THEME,
    icons=style.ICONS,
)
