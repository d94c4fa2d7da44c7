"""The declaration that the catalog imports."""

from games.kit.lazy import lazy
from games.kit.screen import Game
from games.pixel_gridiron.art.cover import paint_cover
from games.pixel_gridiron.art.teams import YELLOW
from games.pixel_gridiron.bots import BOTS
from games.pixel_gridiron.bots.scenes import crowded
from games.pixel_gridiron.controls import BINDINGS
from games.pixel_gridiron.guide import LESSONS, PIECES
from games.pixel_gridiron.hud.looks import THEME
from games.pixel_gridiron.rules import RULES
from games.pixel_gridiron.sounds import SOUNDTRACK

GAME = Game(
    id="pixel-gridiron",
    title="Pixel Gridiron",
    pitch="Call the play, lead the pass, win the season.",
    how_to_play=(
        "Outscore the visitors in four quarters. Call a play, then follow your blockers or lead "
        "a receiver, and reach the yellow line in four downs. On defense, read the formation, "
        "call against it, and steer at the ball. The top two teams meet for the title."
    ),
    pointer_help=[
        ("Click a play", "Call it"),
        ("Drag on the field", "Aim; release to throw"),
        ("Tap an arrow", "Run that way"),
        ("Click, or the round button", "Snap, juke, dive or kick"),
    ],
    restart_warning="This week's game starts again. The season so far is kept.",
    accent=YELLOW,
    cover=paint_cover,
    rules=RULES,
    bots=BOTS,
    crowded=crowded,
    preview_from=0.6,
    screen=lazy("games.pixel_gridiron.screen:GridironScreen"),
    preload_steps=lazy("games.pixel_gridiron.screen:preload_steps"),
    lessons=LESSONS,
    pieces=PIECES,
    bindings=BINDINGS,
    soundtrack=SOUNDTRACK,
    theme=THEME,
)
