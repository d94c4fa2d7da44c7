"""Joins the controls, the battlefield, the HUD and the sound."""

from collections.abc import Iterator, Sequence

from games.citadel_rush import controls
from games.citadel_rush.art.palette import BLUE, CHOSEN_TURF, RED, TURF
from games.citadel_rush.hud.ending import Ending
from games.citadel_rush.hud.gold import GoldCounter
from games.citadel_rush.hud.panel import ControlPanel
from games.citadel_rush.hud.top import TopHud
from games.citadel_rush.rules.state import Battle
from games.citadel_rush.view.backdrop import paint_hills, paint_road
from games.citadel_rush.view.battlefield import Battlefield
from games.citadel_rush.view.cues import Cues
from games.citadel_rush.view.fort import paint_fort
from games.citadel_rush.view.layout import lay_out
from games.citadel_rush.view.troops import paint_tokens
from games.core.sim.rules import Action, Event, NoProgress
from games.kit.rects import Point
from games.kit.screen import Context, Screen
from games.kit.stage import StageSize


def preload_steps(battle: Battle, size: StageSize) -> Iterator[object]:
    yield None  # Importing this module was the first step.
    layout = lay_out(size.area)
    yield paint_hills(layout, size.scale)
    yield paint_tokens(layout, size.scale)
    for shades, turf in (BLUE, TURF), (RED, CHOSEN_TURF):
        yield paint_fort(shades, layout, size.scale)
        yield paint_road(turf, layout, size.scale)


class BattleScreen(Screen[Battle]):
    def __init__(self, context: Context[NoProgress], battle: Battle) -> None:
        stage, hud = context.stage, context.hud
        self._controls = context.controls
        self._layout = layout = lay_out(stage.area)
        self.pause_button = layout.pause
        self.toast_top = layout.banner_top  # The lanes must stay in view.
        self._field = Battlefield(stage, layout, context.settings, battle)
        self._top = TopHud(hud, layout, battle)
        self._panel = ControlPanel(stage, hud, layout)
        self._gold = GoldCounter(stage, hud, layout.gold, battle.gold)
        self._ending = Ending(context, layout, battle)
        self._cues = Cues(context.speaker, context.controls.hardware)

    def poll(self, state: Battle) -> Sequence[Action]:
        return controls.read(self._controls, self._layout, state, self._ending.shows_result)

    def react(self, state: Battle, events: Sequence[Event]) -> None:
        for event in events:
            self._field.react(event)
            self._top.react(event)
            self._panel.react(event)
            self._cues.react(event)

    def draw(self, state: Battle, blend: float, dt: float) -> None:
        blows = self._field.blows_on_gates(state)
        self._cues.follow(state, blows)
        self._field.draw(state, blend, dt)

    def draw_hud(self, state: Battle) -> None:
        self._gold.draw(state)
        self._panel.draw(state)
        self._top.draw(state)
        if state.outcome:
            self._ending.draw(state)

    def locate(self, state: Battle, x: float, y: float) -> Point:
        """x runs from 0 at your gate to 480 at theirs; y is the lane, from 0 at the top."""
        return self._layout.x(x), self._layout.y(y)
