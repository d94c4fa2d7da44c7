"""Stick Tap, as the catalog sees it."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module

from games.kit.draw2d.pictures import load_picture
from games.kit.lazy import lazy
from games.kit.scene3d.meshes import read_models
from games.kit.screen import Game
from games.kit.stage import StageSize
from games.stick_tap.art.style import THEME, VIOLET
from games.stick_tap.bots import BOTS, crowded
from games.stick_tap.controls import BINDINGS
from games.stick_tap.guide import LESSONS, PIECES
from games.stick_tap.rules import RULES
from games.stick_tap.rules.state import Run
from games.stick_tap.sounds import SOUNDTRACK


def _preload_steps(state: Run, size: StageSize) -> Iterator[object]:
    yield import_module("games.stick_tap.screen")
    yield from read_models("stick_tap")


GAME = Game(
    id="stick-tap",
    title="Stick Tap",
    pitch="Bonk a stick man to a trillion, and through nine worlds.",
    how_to_play=(
        "Tap the stick man to earn points, and spend them in the shop on stronger taps, helpers "
        "and outfits. Helpers keep tapping while you are away. Work your way down the list to "
        "the Trillion Crown, which opens the next world."
    ),
    pointer_help=(
        ("Click the figure or TAP", "Tap"),
        ("Click a comet", "Catch it"),
        ("Click a row", "Buy or equip it"),
        ("Hold a row", "Buy it again and again"),
        ("Drag or wheel", "Scroll the shop"),
    ),
    restart_warning="Your newest world starts again. Other worlds, stars, perks and outfits stay.",
    lessons=LESSONS,
    pieces=PIECES,
    runs_unfocused=True,
    accent=VIOLET,
    cover=partial(load_picture, "stick_tap/cover.jpg"),
    rules=RULES,
    bots=BOTS,
    crowded=crowded,
    preview_from=19,
    screen=lazy("games.stick_tap.screen:StickTapScreen"),
    preload_steps=_preload_steps,
    bindings=BINDINGS,
    soundtrack=SOUNDTRACK,
    theme=THEME,
)
