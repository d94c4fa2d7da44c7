"""A game on screen: joins a feed of ticks to the game's screen, and runs both each frame."""

import gc
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from msgspec import structs
from panda3d.core import GraphicsOutput, NodePath, PandaNode, PStatCollector

from games.core.sim.rules import Action, Event
from games.core.storage.settings import Settings
from games.host.platform import memory
from games.host.tick_sources import Feed, PlayerFeed
from games.host.ticker import LONGEST_FRAME, Ticker
from games.kit.audio.player import Audio
from games.kit.draw2d.paint import Image
from games.kit.input.bindings import Binding, remapped
from games.kit.input.controls import Controls, Hardware
from games.kit.rects import Rect
from games.kit.screen import AnyGame, Context
from games.kit.stage import Stage
from games.kit.ui.hud import Hud

_BACKSTAGE = 416
"""The least height of a preview, in points, at which every game has its wide layout."""
_SETTLED = 5
"""Frames after which a new screen's slow first ones are over."""
_RULES, _VIEW, _HUD = (PStatCollector(f"App:Fivefold:{part}") for part in ("Rules", "View", "HUD"))


@dataclass(frozen=True)
class Venue:
    """What a show needs of the host."""

    output: GraphicsOutput
    settings: Settings
    audio: Audio
    hardware: Hardware
    gui: "NodePath[PandaNode] | None"
    sound: Callable[[str], None]
    high_quality: Callable[[], bool]
    pause: Callable[[], None] | None
    silent: bool = False

    def backstage(self, buffer: GraphicsOutput) -> "Venue":
        """The same, but in a texture, and deaf and dumb."""
        idle = Hardware(self.hardware.key_label, on_screen_controls=False)
        settings = structs.replace(self.settings, ui_scale=min(1, buffer.get_y_size() / _BACKSTAGE))
        return replace(
            self, output=buffer, settings=settings, hardware=idle, gui=None, pause=None, silent=True
        )


class Show:
    def __init__(
        self, game: AnyGame, feed: Feed, venue: Venue, avatar: Image | None = None
    ) -> None:
        self.game = game
        self.feed = feed
        self.speed = 1.0
        self.ticks = 0
        self._venue = venue
        self._avatar = avatar
        self._memory: dict[str, Any] = {}
        self._sent: list[Action] = []
        self._ticker = Ticker()
        hardware = venue.hardware
        if feed.watching:
            hardware = Hardware(hardware.key_label, on_screen_controls=hardware.on_screen_controls)
        self.controls = Controls(self._bindings(), hardware, Rect(0, 0, 1, 1))
        self.speaker = venue.audio.speaker(game.id, game.soundtrack, silent=venue.silent)
        self._build()

    def frame(self, dt: float) -> None:
        dt *= self.speed
        _RULES.start()
        for _ in range(self._ticker.due(dt)):
            self.tick()
        _RULES.stop()
        self.draw(min(dt, LONGEST_FRAME))

    def tick(self) -> None:
        feed = self.feed
        actions: Sequence[Action] = ()
        if not feed.watching:
            self.controls.begin_tick()
            polled = self.screen.poll(feed.state)
            actions, self._sent = [*self._sent, *polled], []
        self.ticks += 1
        self.react(feed.advance(actions))

    def react(self, events: Sequence[Event]) -> None:
        if self.feed.state is not self._shown:
            self.rebuild()
        elif events:
            self.screen.react(self._shown, events)

    def draw(self, dt: float) -> None:
        hud = self.hud
        hud.begin(dt)
        _VIEW.start()
        self.screen.draw(self._shown, self._ticker.blend, dt)
        _VIEW.stop()
        _HUD.start()
        self.screen.draw_hud(self._shown)
        if self.feed.watching:
            hud.buttons.shown = []
        if self._venue.pause:
            self._draw_pause_button(self._venue.pause)
        hud.end()
        _HUD.stop()

    def prepare(self, rendering: bool, *, scenes: bool = True) -> None:
        self.stage.prepare(rendering, scenes=scenes)
        self._frames += 1
        self._rendered += rendering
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

    def rebuild(self) -> None:
        self._strike()
        del self.screen, self.hud
        self._build()

    def close(self) -> None:
        self._strike()
        self.speaker.close()

    def _bindings(self) -> list[Binding]:
        return remapped(self.game.bindings, self._venue.settings.bindings.get(self.game.id, {}))

    def _build(self) -> None:
        venue, game, feed = self._venue, self.game, self.feed
        gc.collect()  # The last screen is full of cycles, and its size is hidden from Python.
        self._frames = self._rendered = 0
        self.stage = Stage(venue.output, ui_scale=venue.settings.ui_scale, eager=True)
        self.controls.area = self.stage.area
        self.controls.pointer_held = False  # A drag means nothing in a new layout.
        self.hud = Hud(self.stage, self.controls, venue.gui, venue.sound, game.theme, game.icons)
        context = Context(
            stage=self.stage,
            hud=self.hud,
            controls=self.controls,
            speaker=self.speaker,
            send=lambda action: self._sent.append(action),
            progress=feed.progress,
            records=feed.records,
            settings=venue.settings,
            high_quality=venue.high_quality(),
            memory=self._memory,
            avatar=self._avatar,
            contest=feed.session.contest if isinstance(feed, PlayerFeed) else "",
            watching=feed.watching,
        )
        self._shown = feed.state
        try:
            self.screen = game.screen(context, self._shown)
        except BaseException:
            self.close()
            raise

    def _strike(self) -> None:
        self.hud.buttons.let_go()
        self.hud.buttons.close()
        self.stage.close()

    def _draw_pause_button(self, pause: Callable[[], None]) -> None:
        hud, theme = self.hud, self.game.theme
        hud.opacity = 1
        face = hud.button("Pause", self.screen.pause_button, pause, text="", look=theme.banner)
        x, y = face.area.center
        for side in (-5, 5):
            hud.cards.rect(Rect.around(x + side, y, 5, 16), theme.font.color)
