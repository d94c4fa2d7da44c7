"""Runs one game: takes ticks from a source, and has the game's screen draw each frame."""

import gc
from collections.abc import Callable, Sequence
from typing import Any

from panda3d.core import PStatCollector

from games.core.sim.rules import Action, Event
from games.core.sim.ticker import LONGEST_FRAME, Ticker
from games.host.platform import memory
from games.host.tick_sources import PlayerSource, TickSource
from games.kit.draw2d.paint import Image
from games.kit.input.bindings import Binding, remapped
from games.kit.input.controls import Controls, Hardware
from games.kit.rects import Rect
from games.kit.screen import AnyGame, Context
from games.kit.services import HostServices
from games.kit.stage import Stage
from games.kit.ui.hud import Hud

_HUD_REST = 0.045
"""While a HUD rests, with no input and no event, it is declared only so many seconds apart."""
_SETTLED = 5
"""Frames after which a new screen's slow first ones are over."""
_RULES, _VIEW, _HUD = (PStatCollector(f"App:Fivefold:{part}") for part in ("Rules", "View", "HUD"))


class GameRunner:
    def __init__(
        self, game: AnyGame, source: TickSource, services: HostServices, avatar: Image | None = None
    ) -> None:
        self.game = game
        self.source = source
        self.speed = 1.0
        self.ticks = 0
        self._services = services
        self._avatar = avatar
        self._memory: dict[str, Any] = {}
        self._sent: list[Action] = []
        self._ticker = Ticker()
        self._hud_lag = 0.0
        self._reacted = False
        hardware = services.hardware
        if source.watching:
            hardware = Hardware(hardware.key_label, on_screen_controls=hardware.on_screen_controls)
        self.controls = Controls(self._bindings(), hardware, Rect(0, 0, 1, 1))
        self.speaker = services.audio.speaker(game.id, game.soundtrack, silent=services.silent)
        self._first_steps = iter((lambda: self._draw_scene(0), self._lay_out_hud))
        self._build()

    def _build(self, *, hurried: bool = False) -> None:
        services, game, source = self._services, self.game, self.source
        self._owes_collection = hurried
        if not hurried:
            gc.collect()  # The last screen is full of cycles, and its size is hidden from Python.
        self._frames = self._rendered = 0
        self._drawn = False
        self.stage = Stage(services.output, ui_scale=services.settings.ui_scale)
        self.controls.area = self.stage.area
        self.controls.pointer_held = False  # A drag means nothing in a new layout.
        self.hud = Hud(
            self.stage, self.controls, services.gui, services.sound, game.theme, game.icons
        )
        context = Context(
            stage=self.stage,
            hud=self.hud,
            controls=self.controls,
            speaker=self.speaker,
            send=lambda action: self._sent.append(action),
            progress=source.progress,
            records=source.records,
            settings=services.settings,
            high_quality=services.high_quality(),
            memory=self._memory,
            avatar=self._avatar,
            contest=source.session.contest if isinstance(source, PlayerSource) else "",
            watching=source.watching,
        )
        self._shown = source.state
        try:
            self.screen = game.screen(context, self._shown)
        except BaseException:
            self.close()
            raise

    def load(self) -> bool:
        """Do a frame's share of what a new screen needs, and return False once it is ready.

        Painting the scene's art, setting the HUD's text and compiling each shader get a frame each.
        """
        if step := not self._drawn and next(self._first_steps, None):
            step()
        return bool(step) or self.stage.loading

    def run_ticks(self, dt: float) -> None:
        _RULES.start()
        for _ in range(self._ticker.due(dt * self.speed)):
            self.tick()
        _RULES.stop()

    def frame(self, dt: float, *, untouched: bool = False) -> None:
        """`untouched` says that there has been no input lately."""
        self.run_ticks(dt)
        dt = min(dt * self.speed, LONGEST_FRAME)
        if untouched and self.hud.at_rest and not self._reacted and self._hud_lag + dt < _HUD_REST:
            self._hud_lag += dt
            self._draw_scene(dt)
            self.hud.cards.runs.clear()
        else:
            self.draw(dt)

    def tick(self) -> None:
        source = self.source
        actions: Sequence[Action] = ()
        if not source.watching:
            self.controls.begin_tick()
            polled = self.screen.poll(source.state)
            actions, self._sent = [*self._sent, *polled], []
        self.ticks += 1
        self.react(source.advance(actions))

    def react(self, events: Sequence[Event]) -> None:
        if self.source.state is not self._shown:
            self.rebuild()
        elif events:
            self._reacted = True
            self.screen.react(self._shown, events)

    def draw(self, dt: float, *, seen: bool = True) -> None:
        """A frame that nobody sees moves the animations on, but changes no widget."""
        hud = self.hud
        hud.begin(dt + self._hud_lag, seen=seen)
        self._hud_lag, self._reacted = 0.0, False
        self._draw_scene(dt)
        _HUD.start()
        self.screen.draw_hud(self._shown)
        if self.source.watching:
            hud.buttons.shown = []
        if self._services.pause:
            self._draw_pause_button(self._services.pause)
        if seen:
            hud.end()
        self._drawn = True
        _HUD.stop()

    def prepare(self, rendering: bool, *, scenes: bool = True) -> None:
        self.stage.prepare(rendering, scenes=scenes and self._drawn)
        self._frames += 1
        self._rendered += rendering
        if self._frames == _SETTLED and self._owes_collection:
            self._owes_collection = False
            gc.collect()
        # The engine lets go of the last screen in any frame, and of uploaded images in one that is
        # rendered.
        if self._frames == _SETTLED or (rendering and self._rendered == _SETTLED):
            memory.return_the_rest()

    def suspend(self) -> None:
        """Let go of everything that is held, and take the HUD out of the pointer's reach."""
        self.hud.buttons.let_go()
        self.hud.buttons.shown = []
        self.hud.end()
        self.controls.release_all()
        self.speaker.pause()

    def resume(self) -> None:
        self.controls.rebind(self._bindings())
        self.speaker.resume()

    def rebuild(self, *, hurried: bool = False) -> None:
        """Hurried, it leaves the last screen's garbage until the new one has been shown."""
        self._free_screen()
        del self.screen, self.hud
        self._build(hurried=hurried and not self._owes_collection)

    def close(self) -> None:
        self._free_screen()
        self.speaker.close()

    def _draw_scene(self, dt: float) -> None:
        _VIEW.start()
        self.screen.draw(self._shown, self._ticker.blend, dt)
        _VIEW.stop()

    def _lay_out_hud(self) -> None:
        self.hud.begin(0)
        self.screen.draw_hud(self._shown)
        self.hud.begin(0)

    def _bindings(self) -> list[Binding]:
        return remapped(self.game.bindings, self._services.settings.bindings.get(self.game.id, {}))

    def _free_screen(self) -> None:
        self.hud.close()
        self.stage.close()

    def _draw_pause_button(self, pause: Callable[[], None]) -> None:
        hud, theme = self.hud, self.game.theme
        hud.opacity = 1
        face = hud.button("Pause", self.screen.pause_button, pause, text="", look=theme.banner)
        x, y = face.area.center
        for side in (-5, 5):
            hud.cards.rect(Rect.around(x + side, y, 5, 16), theme.font.color)
