"""A game's goal, and its controls on the device in use."""

import math
from functools import partial

from games.core.storage.settings import Settings
from games.kit.input.bindings import remapped
from games.kit.input.controls import Device, Hardware
from games.kit.menus import style
from games.kit.menus.dialog import GAP
from games.kit.rects import Rect
from games.kit.screen import AnyGame
from games.kit.ui.hud import TOUCH, Hud
from games.kit.ui.scrolling import Scroll

_TABS: dict[Device, str] = {"pointer": "Pointer", "keyboard": "Keyboard", "pad": "Gamepad"}
_LINE = 36


class ControlsTable:
    def __init__(self, game: AnyGame, settings: Settings) -> None:
        self._game = game
        self._bindings = remapped(game.bindings, settings.bindings.get(game.id, {}))
        self._last_used: Device | None = None
        self._shown: Device = "pointer"

    def draw(self, hud: Hud, area: Rect, scroll: Scroll) -> None:
        hardware, goal_text = hud.controls.hardware, self._game.how_to_play
        if hardware.device != self._last_used:
            self._shown = self._last_used = hardware.device
        across = 2 if area.width > 560 else 1
        goal_height = 22 * len(hud.type.wrap(goal_text, style.BODY, area.width))
        lines = self._lines(self._shown, hardware)
        down = math.ceil(len(lines) / across)
        height = goal_height + TOUCH + 2 * GAP + down * _LINE
        with hud.scrolling(scroll, area.inset(-6, 0), height) as top:
            goal, rest = Rect(area.x, top, area.width, height).split_y(goal_height, GAP)
            hud.label(goal_text, goal, style.BODY, align="left", wrap=True)
            tabs, table = rest.split_y(TOUCH, GAP)
            for (device, name), tab in zip(_TABS.items(), tabs.columns(3, 8), strict=True):
                look = style.CHOSEN if device == self._shown else style.WELL
                hud.button(name, tab, partial(self._choose, device), look=look)
            columns = table.columns(across, 28)
            for number, (inputs, does) in enumerate(lines):
                column = columns[number // down]
                line = Rect(column.x, column.y + number % down * _LINE, column.width, _LINE)
                self._draw_line(hud, line, inputs, does)

    def _choose(self, device: Device) -> None:
        self._shown = device

    def _lines(self, device: Device, hardware: Hardware) -> list[tuple[list[str], str]]:
        if device == "pointer":
            return [([gesture], does) for gesture, does in self._game.pointer_help]
        if device == "pad":
            lines = [
                ([hardware.pad_label(name) for name in b.pad], b.label) for b in self._bindings
            ]
        else:
            lines = [([hardware.key_label(key) for key in b.keys], b.label) for b in self._bindings]
        return [
            *(line for line in lines if line[0]),
            ([hardware.pad_label("start") if device == "pad" else "Esc"], "Pause"),
        ]

    def _draw_line(self, hud: Hud, line: Rect, inputs: list[str], does: str) -> None:
        if self._shown == "pointer":
            gesture, rest = line.split_x(line.width * 0.5, 8)
            hud.label(
                inputs[0],
                gesture,
                style.STRONG.sized(14).colored(style.GOLD),
                align="left",
                wrap=True,
            )
            hud.label(does, rest, style.BODY.sized(14), align="left", wrap=True)
            return
        font, right = style.STRONG.sized(13).colored(style.NIGHT), line.right
        for text in reversed(inputs[:3]):
            width = min(max(28, hud.type.width(text, font) + 16), 96)
            cap = Rect(right - width, line.y + 4, width, _LINE - 11)
            hud.panel(cap, style.KEYCAP, solid=False)
            hud.label(text, cap.inset(4, 0), font)
            right = cap.x - 6
        hud.label(
            does, line.split_x(right - line.x)[0], style.BODY.sized(14), align="left", wrap=True
        )
