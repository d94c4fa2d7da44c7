"""Citadel Rush, as the host sees it."""

from functools import partial

from games.citadel_rush.art.palette import BLUE
from games.citadel_rush.bots import BOTS
from games.citadel_rush.controls import BINDINGS
from games.citadel_rush.guide import LESSONS, PIECES
from games.citadel_rush.hud.top import THEME
from games.citadel_rush.rules import RULES
from games.citadel_rush.scenes import crowded
from games.citadel_rush.sounds import SOUNDTRACK
from games.kit.draw2d.pictures import load_picture
from games.kit.lazy import lazy
from games.kit.screen import Game

GAME = Game(
    id="citadel-rush",
    title="Citadel Rush",
    pitch="Hold three lanes and topple the enemy citadel.",
    how_to_play=(
        "The red gates show where the next wave gathers. Hire into each lane that needs it: "
        "troops march, fight and besiege by themselves, and each kill pays gold. "
        "Bring down the red citadel before the waves bring down yours."
    ),
    pointer_help=(
        ("Click a lane", "Select it"),
        ("Click a unit's button", "Hire it"),
        ("Click START WAVE", "Call the wave early, for gold"),
    ),
    lessons=LESSONS,
    pieces=PIECES,
    restart_warning="This battle will be lost. Your records stay.",
    accent=BLUE.light,
    cover=partial(load_picture, "citadel_rush/cover.jpg"),
    rules=RULES,
    bots=BOTS,
    crowded=crowded,
    preview_from=48,
    screen=lazy("games.citadel_rush.screen:BattleScreen"),
    preload_steps=lazy("games.citadel_rush.screen:preload_steps"),
    bindings=BINDINGS,
    soundtrack=SOUNDTRACK,
    theme=THEME,
)
