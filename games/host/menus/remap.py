"""Choosing the keys and pad buttons of one game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from games.core.storage.settings import Remap, Settings
from games.kit.input.bindings import Binding, remapped
from games.kit.input.controls import Device, InputEvent
from games.kit.menus import style
from games.kit.menus.dialog import GAP, Dialog
from games.kit.rects import Rect
from games.kit.screen import AnyGame
from games.kit.ui.hud import TOUCH, Hud
from games.kit.ui.scrolling import Scroll

_PITCH = TOUCH + 8
_HOST_INPUTS = ("escape", "start")
_LISTENING = style.THEME.button._replace(border=style.GOLD, border_width=2)
_CLASHING = style.THEME.button._replace(border=style.WARNING, border_width=2)


class Slot(NamedTuple):
    binding: str
    device: Device
    place: int


def _inputs(binding: Binding, device: Device) -> Sequence[str]:
    return binding.pad if device == "pad" else binding.keys


class RemapDialog(Dialog):
    def __init__(self, game: AnyGame, settings: Settings, changed: Callable[[], None]) -> None:
        self._game, self._settings, self._changed = game, settings, changed
        self._scroll = Scroll()
        self._listening: Slot | None = None
        self.focus = Slot(game.bindings[0].name, "keyboard", 0)

    def intercept(self, event: InputEvent) -> bool:
        slot = self._listening
        if slot is None or not event.down:
            return False
        self._listening = None
        if event.device == slot.device and event.name not in _HOST_INPUTS:
            self._assign(slot, event.name)
        return True

    def draw(self, hud: Hud) -> None:
        bindings = self._bindings()
        height = len(bindings) * _PITCH + 6
        content = self.frame(hud, self._game.title, 600, height + GAP + TOUCH)
        table, foot = content.split_y(-TOUCH, GAP)
        with hud.scrolling(self._scroll, table.inset(-10, 0), height) as top:
            for number, binding in enumerate(bindings):
                line = Rect(table.x, top + 6 + number * _PITCH, table.width, TOUCH)
                self._draw_binding(hud, line, binding, bindings)
        hint, reset = foot.split_x(-100, GAP)
        text = "Choose a slot, then press a key or pad button."
        if self._listening:
            pad = self._listening.device == "pad"
            start = hud.controls.hardware.pad_label("start")
            text = f"Press a pad button. {start} cancels." if pad else "Press a key. Esc cancels."
        hud.label(text, hint, style.SMALL, align="left", wrap=True)
        hud.button("Reset", reset, self._reset, enabled=self._game.id in self._settings.bindings)

    def _draw_binding(self, hud: Hud, line: Rect, binding: Binding, every: list[Binding]) -> None:
        name, slots = line.split_x(-min(330, line.width * 0.66), 6)
        kinds: list[tuple[Device, int]] = [("keyboard", 0), ("keyboard", 1), ("pad", 0)]
        rivals, hardware = [], hud.controls.hardware
        for (device, place), area in zip(kinds, slots.columns(3, 6), strict=True):
            slot, inputs = Slot(binding.name, device, place), _inputs(binding, device)
            text, look = "–", None
            if place < len(inputs):
                held = inputs[place]
                text = (hardware.pad_label if device == "pad" else hardware.key_label)(held)
                others = [b.label for b in every if b is not binding and held in _inputs(b, device)]
                rivals += others
                look = _CLASHING if others else None
            if slot == self._listening:
                text, look = "Press", _LISTENING
            title = f"{binding.label}: " + ("pad" if device == "pad" else f"key {place + 1}")
            font = style.STRONG.sized(14).colored(style.GOLD if device == "pad" else style.INK)
            hud.button(
                title, area, partial(self._listen, slot), text=text, look=look, font=font, key=slot
            )
        if rivals:
            name, warning = name.rows(2)
            font = style.SMALL.sized(13).colored(style.WARNING)
            hud.label(f"Also: {rivals[0]}", warning, font, align="left")
        hud.label(binding.label, name, style.BODY.sized(15), align="left", wrap=not rivals)

    def _bindings(self) -> list[Binding]:
        return remapped(self._game.bindings, self._settings.bindings.get(self._game.id, {}))

    def _listen(self, slot: Slot) -> None:
        self._listening = slot

    def _assign(self, slot: Slot, name: str) -> None:
        binding = next(each for each in self._bindings() if each.name == slot.binding)
        remap = Remap(list(binding.keys), list(binding.pad))
        inputs = remap.pad if slot.device == "pad" else remap.keys
        inputs[slot.place : slot.place + 1] = [name]
        inputs[:] = dict.fromkeys(inputs)
        self._settings.bindings.setdefault(self._game.id, {})[binding.name] = remap
        self._changed()

    def _reset(self) -> None:
        self._listening = None
        self._settings.bindings.pop(self._game.id, None)
        self._changed()
