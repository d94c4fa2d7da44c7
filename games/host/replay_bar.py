"""The controls that lie over a replay."""

from collections.abc import Callable

from games.core.sim.rules import TICK_RATE
from games.host.runner import GameRunner
from games.host.tick_sources import ReplaySource
from games.kit.draw2d.boxes import Box
from games.kit.easing import clamp
from games.kit.menus import style
from games.kit.rects import Rect
from games.kit.ui.hud import TOUCH, Hud

SPEEDS = (0.5, 1, 2, 4, 8)
_STAY, _FADE = 3, 0.3


def clock_time(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICK_RATE, 60)
    return f"{minutes}:{seconds:02}"


class ReplayBar:
    def __init__(self, runner: GameRunner, source: ReplaySource, leave: Callable[[], None]) -> None:
        self._leave = leave
        self._runner = runner
        self._source = source
        self._speed: float = 1
        self._held = False
        self._left_alone = 0.0

    def draw(self, hud: Hud, *, stirred: bool) -> None:
        """It hides part of the game, so it fades while the replay runs and nothing is touched."""
        self._runner.controls.hardware.on_screen_controls = False  # The bar takes their place.
        playback, width = self._source.playback, min(460, hud.area.width - 16)
        panel = Rect(
            hud.area.center[0] - width / 2, hud.area.bottom - TOUCH - 24, width, TOUCH + 16
        )
        ended = playback.finished or self._source.failure
        self._left_alone = 0 if stirred or ended or self._held else self._left_alone + hud.dt
        hud.opacity = clamp((_STAY - self._left_alone) / _FADE + 1)
        hud.panel(panel, style.THEME.banner)
        hold, rest = panel.inset(8).split_x(76, 8)
        meter, speed = rest.split_x(-104, 8)
        if ended:
            hud.button("Done", hold, self._leave, key="hold")
        else:
            hud.button("Play" if self._held else "Hold", hold, self._toggle, key="hold")
        hud.button(f"Speed {self._speed:g}×", speed, self._next_speed, key="speed")
        text = f"Replay {clock_time(playback.tick)} / {clock_time(playback.replay.ticks)}"
        share = playback.tick / max(1, playback.replay.ticks)
        fill = Box(style.THEME.button.fill, radius=10, border=style.GOLD)
        hud.bar(meter.inset(0, 6), share, fill, text, style.SMALL.colored(style.INK))
        hud.opacity = 1
        if failure := self._source.failure:
            hud.banner(f"Stopped: {failure}.", *hud.area.center, width)

    def _toggle(self) -> None:
        self._held = not self._held
        self._runner.speed = 0 if self._held else self._speed

    def _next_speed(self) -> None:
        self._speed = SPEEDS[(SPEEDS.index(self._speed) + 1) % len(SPEEDS)]
        self._runner.speed = 0 if self._held else self._speed
