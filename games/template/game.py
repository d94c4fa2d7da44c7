"""The one declaration that the host reads."""

from games.kit.lazy import lazy
from games.kit.screen import Game, Lesson, Piece
from games.kit.ui.theme import Theme

from . import art
from .bots import BOTS
from .controls import BINDINGS
from .rules import RULES, STARS, TO_WIN
from .sounds import SOUNDTRACK

_FOLDER = __name__.split(".")[1]

GAME = Game(
    id=_FOLDER.replace("_", "-"),
    title="Star Catcher",
    pitch="Catch the falling stars.",
    how_to_play=f"Move the basket under each star. Catch {TO_WIN} of the {STARS} to win.",
    pointer_help=[("Click Left or Right", "Move the basket")],
    lessons=[Lesson("Catching", "Be in the star's lane as it lands.", lambda: RULES.start(1), 6)],
    pieces=[
        Piece("Things", "Star", "Falls down one of five lanes.", art.paint_star),
        Piece("Things", "Basket", "Moves one lane at each press.", art.paint_basket),
    ],
    accent=art.GOLD,
    cover=art.paint_cover,
    rules=RULES,
    bots=BOTS,
    crowded=RULES.start,
    screen=lazy(f"games.{_FOLDER}.screen:SkyScreen"),
    bindings=BINDINGS,
    soundtrack=SOUNDTRACK,
    theme=Theme(),
)
