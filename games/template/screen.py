"""Joins the controls, the view, the HUD and the sounds."""

from collections.abc import Sequence

from games.core.sim.rules import Action, Event, NoProgress
from games.kit.rects import Point, Rect
from games.kit.screen import Context, Screen

from . import controls
from .hud import draw_hud
from .rules import Landed, Sky
from .view import View


class SkyScreen(Screen[Sky]):
    toast_top = 64

    def __init__(self, context: Context[NoProgress], sky: Sky) -> None:
        self._context = context
        self._view = View(context.stage, sky)
        self.pause_button = Rect(context.stage.area.right - 54, 10, 44, 44)

    def poll(self, state: Sky) -> Sequence[Action]:
        return controls.read(self._context.controls)

    def react(self, state: Sky, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Landed):
                self._context.speaker.play("catch" if event.caught else "miss")
                if event.caught:
                    self._view.sparkle(event.lane)

    def draw(self, state: Sky, blend: float, dt: float) -> None:
        self._view.draw(state, blend, dt)

    def draw_hud(self, state: Sky) -> None:
        draw_hud(self._context.hud, state)

    def locate(self, state: Sky, x: float, y: float) -> Point:
        return self._view.locate(x, y)
