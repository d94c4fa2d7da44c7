"""The declaration that the catalog imports."""

from games.kit.screen import Context, Game, Screen
from games.pixel_gridiron.art.cover import paint_cover
from games.pixel_gridiron.art.teams import YELLOW
from games.pixel_gridiron.bots import BOTS
from games.pixel_gridiron.bots.scenes import crowded
from games.pixel_gridiron.controls import BINDINGS
from games.pixel_gridiron.hud.looks import THEME
from games.pixel_gridiron.rules import RULES
from games.pixel_gridiron.rules.season import Season
from games.pixel_gridiron.rules.state import Game as Match
from games.pixel_gridiron.sounds import SOUNDTRACK


def _screen(context: Context[Season], state: Match) -> Screen[Match]:
    from games.pixel_gridiron.screen import GridironScreen  # The launcher does not wait for it.

    return GridironScreen(context, state)


GAME = Game(
    id="pixel-gridiron",
    title="Pixel Gridiron",
    pitch="Call the play, lead the pass, win the season.",
    how_to_play=(
        "Outscore the visitors in four quarters. Call a play, then follow your blockers or lead "
        "a receiver, and reach the yellow line in four downs. Mix your calls: the defense reads "
        "the third of a kind."
    ),
    pointer_help=[
        ("Click a play", "Call it"),
        ("Drag on the field", "Aim; release to throw"),
        ("Tap an arrow", "Run that way"),
        ("Click, or JUKE", "Juke, dive or kick"),
    ],
    restart_warning="This week's game starts again. The season so far is kept.",
    accent=YELLOW,
    cover=paint_cover,
    rules=RULES,
    bots=BOTS,
    crowded=crowded,
    preview_from=0.6,
    screen=_screen,
    bindings=BINDINGS,
    soundtrack=SOUNDTRACK,
    theme=THEME,
)
