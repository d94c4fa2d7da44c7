"""What moves on the ground: the gold outline, the lanes' alarms, and fireflies."""

import math

import numpy as np

from games.citadel_rush.art import ground, tokens
from games.citadel_rush.art.palette import GOLD, LANE_EDGE, MIST, RED, ROSE
from games.citadel_rush.rules.state import Battle, Lane
from games.citadel_rush.view.layout import Layout
from games.core.storage.settings import Settings
from games.kit.color import WHITE, fade, rgb
from games.kit.draw2d.boxes import Box, draw_box
from games.kit.draw2d.cards import Cards
from games.kit.easing import ease_to
from games.kit.rects import Rect
from games.kit.stage import Stage
from games.kit.text.fonts import Face
from games.kit.text.typesetter import Font, Typesetter

WARNING = "⚠"
OUTLINE = Box(radius=13, border=GOLD, border_width=3)
ALARM = Box(radius=10, border=ROSE, border_width=3)
SIGN_FONT = Font(Face.HEAVY, 12, spacing=0.08)
SIGN = Box(rgb("#0d2a3d"), radius=7, border=LANE_EDGE), SIGN_FONT.colored(MIST)
CHOSEN_SIGN = SIGN[0]._replace(border=GOLD), SIGN_FONT.colored(GOLD)
ALARM_SIGN = Box(RED.main, RED.dark, radius=7, border=ROSE), SIGN_FONT


class Markings:
    def __init__(self, stage: Stage, layout: Layout, settings: Settings, selected: int) -> None:
        self._layout = layout
        self._settings = settings
        self._outline = stage.cards()
        self._outlined: float | None = None
        self._alarms = stage.cards()
        self._outline_at = float(selected)
        self._time = 0.0
        density = stage.scale * layout.grain
        self._chevron = stage.atlas.add(ground.chevron(density), density=stage.scale)
        self._firefly = stage.atlas.add(ground.firefly(density), density=stage.scale)
        meadow = layout.lanes[0].joined(layout.lanes[-1]).inset(layout.front, 20)
        self._fireflies = np.random.default_rng(3).uniform(
            (meadow.x, meadow.y, 0.3),
            (meadow.right, meadow.bottom, 0.8),
            (int(meadow.width / 60), 3),
        )

    def draw(self, road: Cards, battle: Battle, dt: float) -> None:
        self._time += dt
        self._outline_at = ease_to(self._outline_at, battle.selected, 24, dt, 0.004)
        self._draw_selection(road)
        self._draw_alarms(_besieged(battle))
        self._draw_fireflies(road)

    def _draw_selection(self, road: Cards) -> None:
        layout, y = self._layout, self._layout.y(self._outline_at)
        if y != self._outlined:
            self._outlined = y
            self._outline.clear()
            draw_box(self._outline, layout.lanes[0].moved(0, y - layout.y(0)).inset(-1), OUTLINE)
        for i in range(3):  # Chevrons show where the next hire will set out.
            glow = 0.5 + 0.4 * math.sin(self._time * 5 - i * 1.1)
            x = layout.front + self._chevron.width * (1.2 + i)
            road.add(self._chevron, x, y + 4, tint=fade(GOLD, glow))

    def _draw_alarms(self, besieged: list[bool]) -> None:
        self._alarms.clear()
        pulse = 0.75 + 0.25 * math.sin(self._time * 7) if self._settings.flashes else 1
        for lane, alarmed in zip(self._layout.lanes, besieged, strict=True):
            if alarmed:
                draw_box(self._alarms, lane.inset(3), ALARM, fade(WHITE, pulse))

    def _draw_fireflies(self, road: Cards) -> None:
        """Each circles its own spot, at its own pace."""
        for x, y, pace in self._fireflies.tolist():
            turn = self._time * pace + x
            place = x + 26 * math.sin(turn), y + 9 * math.sin(turn * 1.7)
            road.add(self._firefly, *place, scale=abs(math.sin(turn * 1.3)))


class LaneSigns:
    """Each lane's name, and a warning while its gate is attacked or nobody stands in the way."""

    def __init__(self, stage: Stage, layout: Layout) -> None:
        self._layout = layout
        self._signs = stage.cards()
        self._type = Typesetter(self._signs, {WARNING: tokens.warning})
        self._signed: tuple[int, list[str]] | None = None

    def draw(self, battle: Battle) -> None:
        warnings = ["" if battle.outcome else _warning(lane) for lane in battle.lanes]
        if self._signed == (battle.selected, warnings):
            return
        self._signed = battle.selected, warnings
        self._signs.clear()
        for index, (lane, warning) in enumerate(zip(self._layout.lanes, warnings, strict=True)):
            text, chosen = f"LANE {index + 1}", index == battle.selected
            look, font = ALARM_SIGN if warning else CHOSEN_SIGN if chosen else SIGN
            text = f"{WARNING} {text} {warning}" if warning else text
            sign = Rect(self._layout.front + 10, lane.y - 9, self._type.width(text, font) + 18, 20)
            draw_box(self._signs, sign, look)
            self._type.write(text, *sign.center, font)


def _warning(lane: Lane) -> str:
    if lane.gate_under_attack:
        return "UNDER ATTACK"
    return "IS OPEN" if lane.enemies and not lane.units else ""


def _besieged(battle: Battle) -> list[bool]:
    return [lane.gate_under_attack and not battle.outcome for lane in battle.lanes]
