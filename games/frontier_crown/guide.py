"""The lessons and the reference of How to play."""

from functools import partial

from games.frontier_crown import scenes
from games.frontier_crown.bots import BOTS
from games.kit.lazy import lazy
from games.kit.screen import Lesson, Piece

LESSONS = (
    Lesson(
        "Gather",
        "Walk up to a deposit and gather, or just click it. Trees need the axe and rocks the "
        "pickaxe. Crops and gold take either.",
        scenes.gathering,
        seconds=10,
        bot=BOTS["clicker"],
    ),
    Lesson(
        "Build",
        "A house costs 20 wood, 10 stone, 5 food and 2 gold, and goes up where you stand. The "
        "outline shows a tick where the grass is clear.",
        scenes.building,
        seconds=7,
    ),
    Lesson(
        "Grow a village",
        "A villager comes every 12 seconds while there is room, so build early. Houses that stand "
        "together gain paths, gardens, a well and lanterns.",
        scenes.growing,
        seconds=9,
        bot=BOTS["idle"],
    ),
)

_PIECES = (
    ("Deposits", "Wood", "Needs the axe. Four gathers of 3 wood."),
    ("Deposits", "Stone", "Needs the pickaxe. Four gathers of 3 stone."),
    ("Deposits", "Food", "Either tool. Three gathers of 2 food."),
    ("Deposits", "Gold", "Either tool. Three gathers of 1 gold. A map has only seven."),
    ("Tools", "Axe", "Fells trees. You hold one tool at a time, and can swap at once."),
    ("Tools", "Pickaxe", "Breaks rocks."),
    ("Village", "House", "20 wood, 10 stone, 5 food and 2 gold. Makes room for two villagers."),
    ("Village", "Villager", "Five inhabitants make you Steward, and ten Village Head."),
    ("Village", "Ghost", "Your best run on this map. It takes nothing from your deposits."),
)
PIECES = tuple(
    Piece(group, name, text, partial(lazy("games.frontier_crown.art.cover:paint_piece"), name))
    for group, name, text in _PIECES
)
