"""Citadel Rush, as the host sees it."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module

from games.citadel_rush.art.palette import BLUE, RED
from games.citadel_rush.bots import BOTS, crowded
from games.citadel_rush.controls import BINDINGS
from games.citadel_rush.hud.top import THEME
from games.citadel_rush.rules import RULES
from games.citadel_rush.rules.state import Battle
from games.citadel_rush.sounds import SOUNDTRACK
from games.citadel_rush.view.layout import lay_out
from games.core.sim.rules import NoProgress
from games.kit.draw2d.pictures import load_picture
from games.kit.screen import Context, Game, Screen
from games.kit.stage import StageSize


def _screen(context: Context[NoProgress], state: Battle) -> Screen[Battle]:
    from games.citadel_rush.screen import BattleScreen  # The launcher does not wait for it.

    return BattleScreen(context, state)


def _preload_steps(state: Battle, size: StageSize) -> Iterator[object]:
    yield import_module("games.citadel_rush.screen")
    from games.citadel_rush.view.fort import paint_fort

    for shades in (BLUE, RED):
        yield paint_fort(shades, lay_out(size.area), size.scale)


GAME = Game(
    id="citadel-rush",
    title="Citadel Rush",
    pitch="Hold three lanes and topple the enemy citadel.",
    how_to_play=(
        "Select a lane and hire troops into it: they march, fight and besiege by themselves. "
        "Every kill and every cleared wave pays gold. "
        "Bring down the red citadel before the waves bring down yours."
    ),
    pointer_help=(
        ("Click a lane", "Select it"),
        ("Click a unit's button", "Hire it"),
        ("Click START WAVE", "Call the next wave early"),
    ),
    restart_warning="This battle will be lost. Your records stay.",
    accent=BLUE.light,
    cover=partial(load_picture, "citadel_rush/cover.jpg"),
    rules=RULES,
    bots=BOTS,
    crowded=crowded,
    preview_from=20,
    screen=_screen,
    preload_steps=_preload_steps,
    bindings=BINDINGS,
    soundtrack=SOUNDTRACK,
    theme=THEME,
)
