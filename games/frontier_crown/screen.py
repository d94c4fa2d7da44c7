"""Frontier Crown on screen: the world, the HUD, the controls and the sounds, joined up."""

from collections.abc import Iterator, Sequence

from games.core.sim.rules import Action, Event
from games.frontier_crown.art import ground
from games.frontier_crown.art.canvas import PIXEL
from games.frontier_crown.art.scenery import scenery_of
from games.frontier_crown.controls import Joystick, Pointing, read_actions, stand_still
from games.frontier_crown.hud.ending import Ending
from games.frontier_crown.hud.layout import lay_out
from games.frontier_crown.hud.overlay import FrontierHud
from games.frontier_crown.hud.pixel_widgets import PixelWidgets
from games.frontier_crown.rules import queries, tuning
from games.frontier_crown.rules.actions import WalkTo
from games.frontier_crown.rules.events import Arrived, Built, Gathered, Refused, SetOut, Swapped
from games.frontier_crown.rules.ghosts import Progress
from games.frontier_crown.rules.state import Frontier
from games.frontier_crown.view.adventurer import place_of
from games.frontier_crown.view.camera import Camera
from games.frontier_crown.view.ground import chunks_under
from games.frontier_crown.view.world import WorldView, deposit_at
from games.kit.audio.player import pan_at
from games.kit.rects import Point
from games.kit.screen import Context, Screen
from games.kit.stage import StageSize

_FANFARE_TICKS = 240


def preload_steps(state: Frontier, size: StageSize) -> Iterator[object]:
    yield None  # Importing this module was the first step.
    yield ground.meadow()
    yield (scenery := scenery_of(state))
    camera = Camera(size.pixels, state.land)
    camera.follow(place_of(state.player, 1))
    for number, chunk in enumerate(chunks_under(camera.view)):
        ground.wild_chunk(scenery, *chunk)
        if number % 4 == 3:
            yield None


class FrontierScreen(Screen[Frontier]):
    def __init__(self, context: Context[Progress], state: Frontier) -> None:
        self._context = context
        self._layout = layout = lay_out(context.stage.area)
        self.pause_button = layout.pause
        self.toast_top = layout.toast_top(context.stage.area)
        self._joystick, self._pointing = Joystick(layout.joystick), Pointing()
        ghost, pixels = context.progress.ghost_for(state), PixelWidgets(context.hud)
        self.view = WorldView(context.stage, state, ghost)
        self._hud = FrontierHud(context, layout, pixels, self._joystick, state, ghost)
        self._ending = Ending(context, layout, pixels, state, ghost)
        self._could_afford = queries.can_afford_house(state)

    def poll(self, state: Frontier) -> Sequence[Action]:
        controls, gathered = self._context.controls, self._ending.has_cut(state)
        self._ending.poll(state)
        if gathered:
            return stand_still(state)
        actions = read_actions(controls, self._joystick, state)
        if not self._joystick.held:
            actions += self._pointing.read(controls, lambda point: self._aim(state, point))
        return actions

    def react(self, state: Frontier, events: Sequence[Event]) -> None:
        for event in events:
            self.view.react(state, event, flashes=self._context.settings.flashes)
            self._sound(state, event)
            if event == Arrived(tuning.FULL_POPULATION):
                self._ending.open(state.tick)
        can_afford = queries.can_afford_house(state)
        if can_afford and not self._could_afford:
            self._context.speaker.play("ready")
        self._could_afford = can_afford

    def draw(self, state: Frontier, blend: float, dt: float) -> None:
        context, adventurer, layout = self._context, self.view.adventurer, self._layout
        speaker, gathered = context.speaker, self._ending.has_cut(state)
        if not gathered and adventurer.walk(state.player, dt):
            self.view.effects.scuff(place_of(state.player, blend))
            speaker.play("step", pitch=0.85 + adventurer.step * 0.08)
        if state.crowned_at is None:
            steward = state.population >= tuning.STEWARD_POPULATION
            speaker.music("meadow", houses=bool(state.houses), steward=steward)
        else:
            speaker.music("festival" if state.tick > state.crowned_at + _FANFARE_TICKS else None)
        if gathered:
            x, y = layout.ending_scene.center
            self.view.draw_gathering(
                state, blend, dt, (x * context.stage.scale, y * context.stage.scale)
            )
        else:
            pointer = (
                context.controls.pointer if context.controls.hardware.device == "pointer" else None
            )
            self.view.draw(state, blend, dt, hovered=pointer and self._in_world(pointer))
        self.pause_button = layout.ending_pause if gathered else layout.pause
        self.toast_top = (
            layout.ending_banner.y - 52 if gathered else layout.toast_top(context.stage.area)
        )

    def draw_hud(self, state: Frontier) -> None:
        if self._ending.has_cut(state):
            self._hud.hide()
        else:
            x, y = state.player.spot
            playing_on = state.crowned_at is not None and self._ending.age(state) is None
            self._hud.draw(state, self.view.camera.view, self.locate(state, x, y - 20), playing_on)
        self._ending.draw(state, over_controls=self._hud.shows_controls)

    def locate(self, state: Frontier, x: float, y: float) -> Point:
        across, down = self.view.camera.to_screen(x / PIXEL, y / PIXEL)
        return across / self._context.stage.scale, down / self._context.stage.scale

    def _in_world(self, point: Point) -> Point:
        view, area = self.view.camera.view, self._context.stage.area
        x, y = point[0] / area.width * view.width, point[1] / area.height * view.height
        return (view.x + x) * PIXEL, (view.y + y) * PIXEL

    def _aim(self, state: Frontier, point: Point) -> WalkTo | None:
        """What a click here asks for. The minimap stands for the whole world."""
        land, layout = state.land, self._layout
        if layout.status.contains(point) or layout.options.contains(point):
            return None
        if layout.minimap.contains(point):
            x, y = self._hud.minimap.in_world(state, point)
            deposit = queries.nearest_deposit(state, (x, y), within=land.width * 0.03)
        else:
            x, y = self._in_world(point)
            deposit = deposit_at(state, (x, y))
        if deposit:
            return WalkTo(*deposit.spot, gather=True)
        return WalkTo(round(min(max(x, 0), land.width)), round(min(max(y, 0), land.height)))

    def _pan(self, state: Frontier, spot: Point) -> float:
        return pan_at(self.locate(state, *spot)[0], self._context.stage.area.width)

    def _sound(self, state: Frontier, event: Event) -> None:
        play = self._context.speaker.play
        match event:
            case Gathered(resource, spot, spent):
                pan = self._pan(state, spot)
                play(resource.value, pitch=0.94 + state.stock[resource] % 5 * 0.03, pan=pan)
                if spent:
                    play("spent", pan=pan)
            case SetOut() if self._context.controls.pointer_pressed:
                play("point")
            case Swapped():
                play("swap")
            case Built(spot):
                play("built", pan=self._pan(state, spot))
            case Refused():
                play("refused")
            case Arrived(population):
                play("crowned" if population == tuning.FULL_POPULATION else "arrived")
