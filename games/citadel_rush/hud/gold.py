"""Your gold, large and beside the buttons that spend it."""

import math

from games.citadel_rush.art import tokens
from games.citadel_rush.art.palette import DARK_GOLD, GOLD, INK, MIST
from games.citadel_rush.rules.state import Battle
from games.citadel_rush.rules.tuning import INCOME, INCOME_EVERY
from games.core.sim.rules import TICK_RATE
from games.kit.color import fade
from games.kit.draw2d.boxes import Box
from games.kit.rects import Rect
from games.kit.stage import Stage
from games.kit.text.fonts import Face
from games.kit.text.typesetter import Font
from games.kit.ui.hud import Hud

_LOOK = Box(INK, radius=14, border=fade(DARK_GOLD, 0.55), border_width=1.5)
_INCOME = f"+{INCOME}g every {INCOME_EVERY / TICK_RATE:g}s"


class GoldCounter:
    def __init__(self, stage: Stage, hud: Hud, area: Rect, gold: int) -> None:
        self._hud = hud
        self._area = area
        self._gold, self._leap = gold, 0.0
        if area.width > 3 * area.height:  # A strip over the buttons.
            coin, rest = area.inset(12, 3).split_x(area.height - 8, gap=8)
            self._count, self._note = rest.columns(2)
            self._wide, size = True, area.height * 0.72
        else:
            coin, rest = area.inset(6, area.height * 0.09).split_y(area.height * 0.3)
            self._count, self._note = rest.split_y(-16 if area.width > 120 else -0.01)
            self._wide, size = False, min(area.height * 0.32, area.width * 0.3)
        self._coin_at = coin.center
        self._font = Font(Face.HEAVY, size, GOLD)
        image = tokens.coin(round(coin.height * stage.scale))
        self._coin = stage.atlas.add(image, density=stage.scale)

    def draw(self, battle: Battle) -> None:
        hud = self._hud
        self._leap = 1 if battle.gold > self._gold else max(self._leap - hud.dt * 4, 0)
        self._gold = battle.gold
        hud.panel(self._area, _LOOK, solid=False)
        swell = 1 + 0.2 * math.sin(self._leap * self._leap * math.pi)
        hud.cards.add(self._coin, *self._coin_at, scale=swell)
        count = f"{battle.gold}" if battle.gold < 100_000 else f"{battle.gold:.0e}"
        hud.label(count, self._count, self._font, align="left" if self._wide else "center")
        if self._note.height > 1:
            font = Font(Face.REGULAR, 14, MIST)
            hud.label(_INCOME, self._note, font, align="right" if self._wide else "center")
