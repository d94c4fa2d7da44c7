"""What stands over the battlefield: both health bars, the title, the tally and the banners."""

import math
from typing import NamedTuple

from games.citadel_rush.art.palette import BLUE, CREAM, GOLD, INK, MIST, RED, Shades
from games.citadel_rush.rules import events
from games.citadel_rush.rules.state import Battle
from games.citadel_rush.rules.tuning import ELITES_FROM_WAVE, FULL_HEALTH, WAVE_GOLD
from games.citadel_rush.view.layout import Layout
from games.core.durations import minutes_and_seconds
from games.core.sim.rules import TICK_RATE, Event
from games.kit.color import WHITE, fade, lighten, rgb
from games.kit.draw2d.boxes import Box
from games.kit.easing import approach, clamp
from games.kit.rects import Rect
from games.kit.text.fonts import Face
from games.kit.text.typesetter import Font
from games.kit.ui.effects import Notice
from games.kit.ui.hud import Hud
from games.kit.ui.theme import Theme

THEME = Theme(
    font=Font(color=CREAM),
    banner=Box(rgb("#080e22", 0.9), radius=14, border=fade(MIST, 0.35)),
    focus=GOLD,
)


class Reading(NamedTuple):
    """What a health bar shows, in steps that can be seen."""

    percent: int
    fill: float
    trail: float
    hurt: float


class TopHud:
    def __init__(self, hud: Hud, layout: Layout, battle: Battle) -> None:
        self._hud = hud
        self._layout = layout
        self._notice = Notice()
        if battle.wave == 0:
            self._notice.show("Hire troops, then launch a wave!", seconds=5)
        self._yours = HealthBar("CITADEL", layout.bars[0], BLUE, battle.citadel)
        self._theirs = HealthBar("ENEMY", layout.bars[1], RED, battle.enemy_citadel)
        size = 17 if layout.roomy else 14
        self._font = Font(size=size, color=CREAM)
        self._tally_font = self._font.colored(GOLD)
        self._bar_font = Font(Face.HEAVY, size - 1, WHITE, outline=fade(INK, 0.55), spacing=0.04)
        self._title_font = Font(Face.HEAVY, size * 3 - 20, CREAM, shadow=INK, spacing=0.05)

    def react(self, event: Event) -> None:
        if text := announcement(event):
            self._notice.show(text)

    def draw(self, battle: Battle) -> None:
        hud, layout = self._hud, self._layout
        for bar, health in (self._yours, battle.citadel), (self._theirs, battle.enemy_citadel):
            bar.paint(hud, bar.read(health, hud.dt), self._bar_font)
        hud.label("CITADEL RUSH", layout.title, self._title_font)
        clock = minutes_and_seconds(battle.tick / TICK_RATE)
        hud.label(clock, layout.clock, self._font.colored(MIST), align="left")
        tally = f"Wave {battle.wave} • Gold {battle.gold} • Score {battle.score}"
        hud.label(tally, layout.status, self._tally_font)
        if not battle.outcome:
            x, room = layout.area.width / 2, layout.area.width - 24
            self._notice.draw(hud, x, layout.banner_top, room, self._font)


class HealthBar:
    """A pale trail lingers where health has just been lost, and the rim lights up."""

    def __init__(self, name: str, area: Rect, shades: Shades, health: float) -> None:
        self._name = name
        self._area, self._inner = area, area.inset(3)
        self._lingering = health
        radius = area.height / 2
        self._frame = Box(INK, radius=radius, border=fade(shades.light, 0.7), border_width=1.5)
        self._rim = Box(radius=radius + 2, border=lighten(shades.light, 0.5), border_width=3)
        self._trail = Box(CREAM, radius=radius - 3)
        self._fill = Box(lighten(shades.main, 0.15), shades.dark, radius=radius - 3)

    def read(self, health: float, dt: float) -> Reading:
        self._lingering = approach(self._lingering, health, 1.2, dt)
        hurt = round(clamp((self._lingering - health) * 2) * 16) / 16
        fill, trail = (
            math.ceil(2 * self._inner.width * level / FULL_HEALTH) / 2
            for level in (health, self._lingering if hurt else 0)
        )
        return Reading(math.ceil(health), fill, trail, hurt)  # So that 0% always means fallen.

    def paint(self, hud: Hud, reading: Reading, font: Font) -> None:
        hud.panel(self._area, self._frame, solid=False)
        if reading.hurt:
            hud.box(self._area.inset(-2), self._rim, fade(WHITE, reading.hurt))
            self._fill_to(hud, reading.trail, self._trail)
        self._fill_to(hud, reading.fill, self._fill)
        hud.label(f"{self._name} {reading.percent}%", self._area, font)

    def _fill_to(self, hud: Hud, width: float, look: Box) -> None:
        with hud.clipped(self._inner.split_x(width)[0]):
            hud.box(self._inner, look)


def announcement(event: Event) -> str | None:
    match event:
        case events.LaneSelected(lane):
            return f"Lane {lane + 1} selected"
        case events.Hired(unit, lane):
            return f"{unit.kind.title()} hired for lane {lane + 1}"
        case events.TooPoor(kind, short):
            return f"Not enough gold: {kind.title()} needs {short} more"
        case events.LaneFull(lane):
            return f"Lane {lane + 1} is full"
        case events.WaveStarted(wave):
            who = "raiders" if wave >= ELITES_FROM_WAVE else "scouts"
            return f"Wave {wave}: enemy {who} incoming!"
        case events.WaveUnderWay():
            return "A wave is already marching"
        case events.WaveCleared():
            return f"Wave cleared! +{WAVE_GOLD} gold"
    return None
