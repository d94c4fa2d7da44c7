"""Frontier Crown on screen: the world, the HUD, the controls and the sounds, joined up."""

from collections.abc import Sequence

from games.core.sim.rules import Action, Event, NoProgress
from games.frontier_crown.art.canvas import PIXEL
from games.frontier_crown.controls import Joystick, read_actions
from games.frontier_crown.hud.layout import lay_out
from games.frontier_crown.hud.overlay import FrontierHud
from games.frontier_crown.rules import queries, tuning
from games.frontier_crown.rules.events import Arrived, Built, Gathered, Refused, Swapped
from games.frontier_crown.rules.state import Frontier
from games.frontier_crown.view.adventurer import place_of
from games.frontier_crown.view.world import WorldView
from games.kit.rects import Point
from games.kit.screen import Context, Screen

_FANFARE_TICKS = 240


class FrontierScreen(Screen[Frontier]):
    def __init__(self, context: Context[NoProgress], state: Frontier) -> None:
        self._context = context
        layout = lay_out(context.stage.area)
        self.pause_button = layout.pause
        self.toast_top = layout.toast_top(context.stage.area)
        self._joystick = Joystick(layout.joystick)
        self.view = WorldView(context.stage, state)
        self._hud = FrontierHud(context.stage, context.hud, layout, self._joystick, state)
        self._could_afford = queries.can_afford_house(state)

    def poll(self, state: Frontier) -> Sequence[Action]:
        return read_actions(self._context.controls, self._joystick, state)

    def react(self, state: Frontier, events: Sequence[Event]) -> None:
        for event in events:
            self.view.react(state, event, flashes=self._context.settings.flashes)
            self._sound(state, event)
        can_afford = queries.can_afford_house(state)
        if can_afford and not self._could_afford:
            self._context.speaker.play("ready")
        self._could_afford = can_afford

    def draw(self, state: Frontier, blend: float, dt: float) -> None:
        speaker, adventurer = self._context.speaker, self.view.adventurer
        if adventurer.walk(state.player, dt):
            self.view.effects.scuff(place_of(state.player, blend))
            speaker.play("step", pitch=0.85 + adventurer.step * 0.08)
        if state.crowned_at is None:
            speaker.music("meadow")
        else:
            speaker.music("festival" if state.tick > state.crowned_at + _FANFARE_TICKS else None)
        self.view.draw(state, blend, dt)

    def draw_hud(self, state: Frontier) -> None:
        x, y = state.player.spot
        self._hud.draw(state, self.view.camera.view, self.locate(state, x, y - 20))

    def locate(self, state: Frontier, x: float, y: float) -> Point:
        across, down = self.view.camera.to_screen(x / PIXEL, y / PIXEL)
        return across / self._context.stage.scale, down / self._context.stage.scale

    def _sound(self, state: Frontier, event: Event) -> None:
        play = self._context.speaker.play
        match event:
            case Gathered(resource, _, spent):
                play(resource.value, pitch=0.94 + state.stock[resource] % 5 * 0.03)
                if spent:
                    play("spent")
            case Swapped():
                play("swap")
            case Built():
                play("built")
            case Refused():
                play("refused")
            case Arrived(population):
                play("crowned" if population == tuning.FULL_POPULATION else "arrived")
