"""The settings. Each change takes effect at once, and is remembered."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from games.core.storage.placement import Placement
from games.core.storage.settings import Settings
from games.host.menus.remap import RemapDialog
from games.kit.color import WHITE, fade
from games.kit.draw2d.boxes import Box
from games.kit.menus import style
from games.kit.menus.dialog import Dialog
from games.kit.menus.overlay import Overlay
from games.kit.rects import Rect
from games.kit.screen import AnyGame
from games.kit.ui.hud import TOUCH, Hud
from games.kit.ui.scrolling import Scroll

_PITCH, _HEADING = TOUCH + 6, 36
_SLIDER = Box(style.GOLD)
_SIZES = ((960, 540), (1280, 720), (1280, 800), (1600, 900), (1920, 1080), (2560, 1440))


def _percent(share: float) -> str:
    return f"{share:.0%}"


class Option(NamedTuple):
    label: str
    field: str
    values: tuple[Any, ...] = ()
    """In order. With none, it is a switch."""
    show: Callable[[Any], str] = str.title


_TENTHS = tuple(step / 10 for step in range(11))
OPTIONS: Mapping[str, tuple[Option, ...]] = {
    "SOUND": (
        Option("Music", "music_volume", _TENTHS, _percent),
        Option("Effects", "effects_volume", _TENTHS, _percent),
    ),
    "DISPLAY": (
        Option("Fullscreen", "fullscreen"),
        Option("Window size", "window_size", _SIZES, lambda size: "{}×{}".format(*size)),
        Option(
            "Frame limit",
            "frame_limit",
            ("auto", 30, 60, 120, 144, 240, 0),
            lambda n: str(n or "None").title(),
        ),
        Option("UI scale", "ui_scale", (0.9, 1.0, 1.15, 1.3, 1.5), _percent),
        Option("Render quality", "quality", ("auto", "low", "high")),
    ),
    "COMFORT": (
        Option("Screen shake", "shake"),
        Option("Flashes", "flashes"),
        Option("Rumble", "rumble"),
        Option("Game speed", "game_speed", _TENTHS[5:], _percent),
        Option("On-screen controls", "on_screen_controls", ("auto", "always", "never")),
    ),
}


def neighbour(values: tuple[Any, ...], value: Any, way: int) -> Any:
    """The next value that way, or None at the end. One typed into the file may lie between two."""
    if value in values:
        place = values.index(value) + way
        return values[place] if 0 <= place < len(values) else None
    numbers = [other for other in values if not isinstance(other, str)]
    beyond = [other for other in numbers if (other > value if way > 0 else other < value)]
    return (min if way > 0 else max)(beyond, default=None)


class SettingsDialog(Dialog):
    focus = "Music up"

    def __init__(
        self,
        overlay: Overlay,
        settings: Settings,
        placement: Placement,
        changed: Callable[[], None],
        games: Sequence[AnyGame],
    ) -> None:
        """The games are those whose controls can be changed here."""
        self._overlay, self._changed, self._games = overlay, changed, games
        self._settings, self._placement = settings, placement
        self._scroll = Scroll()

    def draw(self, hud: Hud) -> None:
        rows: list[str | Callable[[Hud, Rect], None]] = []
        for heading, options in OPTIONS.items():
            rows += [heading, *(partial(self._draw_option, option) for option in options)]
            if heading == "DISPLAY":
                rows.insert(-3, partial(_draw_action, "Window position", "Centre", self._centre))
        rows.append("KEYS AND BUTTONS")
        for game in self._games:
            remap = partial(self._overlay.open, RemapDialog(game, self._settings, self._changed))
            rows.append(partial(_draw_action, game.title, "Change", remap))
        heights = [_HEADING if isinstance(row, str) else _PITCH for row in rows]
        content = self.frame(hud, "Settings", 520, sum(heights))
        with hud.scrolling(self._scroll, content.inset(-10, 0), sum(heights)) as y:
            for row, height in zip(rows, heights, strict=True):
                line = Rect(content.x, y + 3, content.width, height - 6)
                if isinstance(row, str):
                    hud.label(row, line, style.HEADING, align="left")
                else:
                    row(hud, line)
                y += height

    def _draw_option(self, option: Option, hud: Hud, line: Rect) -> None:
        value = getattr(self._holder(option), option.field)
        control = _draw_name(hud, line, option.label)
        if not option.values:
            toggle = partial(self._set, option, not value)
            face = hud.button(option.label, control, toggle, text="")
            word, switch = face.area.inset(14, 10).split_x(-46)
            hud.label("On" if value else "Off", word, align="left")
            hud.box(switch, Box(style.GOLD if value else fade(WHITE, 0.16), radius=12))
            knob = Rect(switch.right - 21 if value else switch.x + 3, switch.y + 3, 18, 18)
            hud.box(knob, Box(style.NIGHT if value else style.MUTED, radius=9))
            return
        less, rest = control.split_x(TOUCH)
        middle, more = rest.split_x(-TOUCH)
        if option.values is _TENTHS:
            hud.slider(
                f"{option.label} volume",
                middle,
                value,
                partial(self._set, option),
                step=0.1,
                look=_SLIDER,
            )
            middle = Rect(control.x - 58, line.y, 56, line.height)
        hud.label(option.show(value), middle.inset(3, 0), style.STRONG.colored(style.GOLD))
        for name, arrow, way, place in (("down", "‹", -1, less), ("up", "›", 1, more)):
            other = neighbour(option.values, value, way)
            change = partial(self._set, option, other)
            hud.button(
                f"{option.label} {name}", place, change, text=arrow, enabled=other is not None
            )

    def _holder(self, option: Option) -> Settings | Placement:
        return self._placement if option.field == "window_size" else self._settings

    def _set(self, option: Option, value: object) -> None:
        setattr(self._holder(option), option.field, value)
        self._changed()

    def _centre(self) -> None:
        self._placement.window_position = None
        self._changed()


def _draw_name(hud: Hud, line: Rect, name: str) -> Rect:
    """Returns the room that is left for the control."""
    label, control = line.split_x(-min(220, line.width * 0.58), 8)
    hud.label(name, label, style.BODY, align="left", wrap=True)
    return control


def _draw_action(name: str, verb: str, act: Callable[[], None], hud: Hud, line: Rect) -> None:
    hud.button(name, _draw_name(hud, line, name), act, text=verb)
