"""The layer above any game: the launcher, a stack of dialogs, and toasts."""

import math
from collections import deque
from collections.abc import Callable

from games.core.sim.ticker import Ticker
from games.kit.color import fade
from games.kit.draw2d.boxes import Box
from games.kit.easing import clamp, ease_out
from games.kit.input.bindings import Binding, directions
from games.kit.input.controls import Controls, InputEvent
from games.kit.menus import style
from games.kit.menus.dialog import Dialog
from games.kit.rects import Rect
from games.kit.services import HostServices
from games.kit.stage import Stage
from games.kit.ui.effects import Notice
from games.kit.ui.hud import Hud
from games.kit.ui.theme import Theme

MENU_BINDINGS = (
    *directions(),
    Binding("confirm", "Choose", ("enter", "space"), ("face_a",)),
    Binding("back", "Back", ("escape",), ("face_b",)),
)
_FADE_SECONDS, _DIALOG_SECONDS = 0.22, 0.14
_LONG_TOAST = 80


class Overlay:
    def __init__(self, services: HostServices) -> None:
        self.dialogs: list[Dialog] = []
        self.hardware, self.sound = services.hardware, services.sound
        self.controls = Controls(MENU_BINDINGS, services.hardware, Rect(0, 0, 1, 1))
        self._services = services
        self._ticker = Ticker()
        self._toasts: deque[str] = deque()
        self._toast = Notice()
        self._focus_below: list[object] = []
        self._dialog_age = self._shade = self._fade = self._loading_for = 0.0
        self._build()

    @property
    def moving(self) -> bool:
        busy = any(dialog.busy for dialog in self.dialogs[-1:])
        return busy or self._toast.showing or bool(self._toasts) or self._fade > 0

    @property
    def shows_page(self) -> bool:
        return any(dialog.is_page for dialog in self.dialogs)

    def open(self, dialog: Dialog) -> None:
        dialog.close = lambda: self._remove(dialog)
        self._focus_below.append(self.hud.buttons.focus)
        self.dialogs.append(dialog)
        self._switch(dialog.focus)

    def close_dialogs(self) -> None:
        while self.dialogs:
            self.dialogs[-1].close()

    def toast(self, text: str) -> None:
        """Safe to call from any thread."""
        self._toasts.append(text)

    def fade_in(self) -> None:
        """Fade in from the dark, when one scene takes the place of another."""
        self._fade, self._shade = 1, 0

    def skip_fade(self) -> None:
        self._fade = 0

    def show_loading(self, dt: float) -> None:
        """Stay dark for this frame, and show that work is going on if that lasts."""
        self._fade, self._loading_for = 1, self._loading_for + dt

    def receive(self, event: InputEvent) -> None:
        if not (self.dialogs and self.dialogs[-1].intercept(event)):
            self.controls.receive(event)

    def act(self, dt: float, *, navigate: bool) -> None:
        self.hardware.text_field_open = bool(self.dialogs) and self.dialogs[-1].has_text_field
        self.hud.buttons.act(dt)
        for _ in range(self._ticker.due(dt)):
            self.controls.begin_tick()
            if self.dialogs and self.controls.pressed("back"):
                self.sound("press")
                self.dialogs[-1].back()
            elif navigate:
                self.hud.buttons.navigate()

    def draw(
        self, dt: float, beneath: Callable[[Hud], None], toast_top: float, toast_theme: Theme
    ) -> None:
        """Over a game, toasts take its look and keep clear of its buttons."""
        hud = self.hud
        hud.begin(dt)
        beneath(hud)
        self._dialog_age += dt
        self._shade = clamp(self._shade + (dt if self.dialogs else -dt) / _DIALOG_SECONDS)
        if self.dialogs:
            hud.cover(fade(style.SHADE, 0 if self.shows_page else self._shade))
            hud.opacity = ease_out(0.3 + self._dialog_age / _DIALOG_SECONDS)
            self.dialogs[-1].draw(hud)
            hud.opacity = 1
        elif self._shade:
            hud.cards.rect(hud.area, fade(style.SHADE, self._shade))
        if self._fade > 0:
            if self._fade < 1:
                self._loading_for = 0
            self._fade -= dt / _FADE_SECONDS
            hud.cards.rect(hud.area, fade(style.NIGHT, 0.85 * clamp(self._fade) ** 2))
            for dot in range(3 * (self._loading_for > 0.25)):
                x, y = hud.area.center
                y -= 10 * max(0, math.sin(9 * self._loading_for - dot))
                hud.box(Rect.around(x + 22 * (dot - 1), y, 12, 12), Box(style.GOLD, radius=6))
        if self._toasts and not self._toast.showing:
            text = self._toasts.popleft()
            self._toast.show(text, 2.5 + len(text) / 25)
        if len(self._toast.text) > _LONG_TOAST:  # Such as a path, which a pixel font cannot fit.
            toast_theme = style.THEME
        room = min(620, hud.area.width - 24)
        self._toast.draw(
            hud, hud.area.center[0], toast_top, room, toast_theme.font, toast_theme.banner
        )
        hud.end()
        if hud.buttons.focused is None and hud.buttons.pressable:
            hud.buttons.focus = hud.buttons.pressable[0].key

    def rebuild(self) -> None:
        focus = self.hud.buttons.focus
        self.close()
        self._build()
        self.hud.buttons.focus = focus

    def close(self) -> None:
        self.hud.close()
        self.stage.close()

    def _build(self) -> None:
        services = self._services
        self.stage = Stage(services.output, order=5, ui_scale=services.settings.ui_scale)
        self.controls.area = self.stage.area
        self.hud = Hud(
            self.stage, self.controls, services.gui, services.sound, style.THEME, style.ICONS
        )

    def _remove(self, dialog: Dialog) -> None:
        if dialog in self.dialogs:
            place = self.dialogs.index(dialog)
            del self.dialogs[place]
            self._switch(self._focus_below.pop(place))

    def _switch(self, focus: object) -> None:
        """What was pressed for one dialog must not act on the next."""
        self._dialog_age = 0
        self.hud.buttons.focus, self.hud.buttons.shown = focus, []
        self.controls.release_all()
