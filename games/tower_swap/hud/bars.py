"""The top and the bottom bar: the run's figures, and the buttons."""

import math
from typing import NamedTuple

from games.kit.color import WHITE, fade
from games.kit.draw2d.boxes import Box
from games.kit.easing import clamp
from games.kit.rects import Rect
from games.kit.text.typesetter import Font
from games.kit.ui.hud import ButtonFace, Hud
from games.tower_swap.art import theme
from games.tower_swap.art.theme import short
from games.tower_swap.controls import stock
from games.tower_swap.hud.layout import Layout
from games.tower_swap.rules import queries
from games.tower_swap.rules.progress import Progress
from games.tower_swap.rules.state import Item, Phase, State
from games.tower_swap.view.hand import Hand

ITEM_BUTTONS = {Item.TNT: ("TNT", "🧨"), Item.ANVIL: ("Anvil", "⚒")}
FEW_HEARTS = 3
LARGE = theme.PIXEL.sized(24)


def _paint_figure(hud: Hud, area: Rect, text: str, caption: str, font: Font, jump: int) -> None:
    upper, lower = area.inset(3, 1).split_y(area.height * 0.6)
    hud.label(text, upper.moved(0, 2 - jump), font)
    hud.label(caption, lower, theme.CAPTION)


def _paint_heart_strip(hud: Hud, area: Rect, hearts: int, full_hearts: int) -> None:
    step = (area.width - 12) // full_hearts
    left, foot = area.center[0] - (step * full_hearts - 2) / 2, area.y + area.height * 0.8 + 3
    for heart in range(full_hearts):
        height, colour = (9, theme.RED) if heart < hearts else (3, theme.SPENT)
        hud.cards.rect(Rect(left + heart * step, foot - height, step - 2, height), colour)


def _paint_tool(hud: Hud, face: ButtonFace, text: str, name: str, key: str) -> None:
    upper, lower = face.area.inset(3, 3).split_y(face.area.height * 0.5)
    caption = f"{name} {key}".strip()
    if key and hud.type.width(caption, theme.TEXT) > lower.width:
        caption = key
    hud.label(text, upper.moved(0, 1), theme.PIXEL, opacity=face.opacity)
    hud.label(caption, lower, opacity=face.opacity)


def _paint_fight(hud: Hud, face: ButtonFace, key: str) -> None:
    upper, lower = face.area.inset(6, 5).split_y(face.area.height * 0.56)
    word = hud.label("FIGHT", upper.moved(0, 2), LARGE, opacity=face.opacity)
    for x in (word.x - 24, word.right + 21) if upper.width > 200 else ():
        swords = Rect.around(x, upper.center[1] + 2, 32, 32)
        hud.label("⚔", swords, theme.PIXEL, opacity=face.opacity)
    hud.label(f"NEXT WAVE {key}".strip(), lower, opacity=face.opacity)


class Figure(NamedTuple):
    area: Rect
    text: str
    caption: str
    font: Font
    jump: int


class Tool(NamedTuple):
    name: str
    binding: str
    area: Rect
    text: str
    key: str
    usable: bool
    on: bool


class Readings(NamedTuple):
    figures: list[Figure]
    hearts: tuple[int, int]
    tools: list[Tool]
    fight: tuple[bool, str]
    """Whether one can begin, and its key."""


class Bars:
    def __init__(self, hud: Hud, layout: Layout, progress: Progress) -> None:
        self._hud, self._layout, self._progress = hud, layout, progress
        self._font = LARGE if layout.large else theme.PIXEL
        self._alarmed, self._golden = self._font.colored(theme.RED), self._font.colored(theme.GOLD)
        self._clock = 0.0
        self._figures: dict[Rect, tuple[str, float]] = {}
        """What each shows, and since when."""

    def read(self, state: State, hand: Hand, clock: float) -> Readings:
        """Once a frame."""
        self._clock = clock
        return Readings(
            self._status(state),
            (state.hearts, state.full_hearts),
            self._tools(state, hand),
            (not state.is_night and state.phase is not Phase.DAWN, self._key("fight")),
        )

    def draw_glow(self, state: State) -> None:
        if queries.awaits_fight(state):
            pulse = 0.5 + 0.5 * math.sin(self._clock * 6)
            reach, button = 2 + round(4 * pulse), self._layout.fight
            glow = Box(radius=4 + reach, border=theme.GOLD, border_width=reach)
            with_shadow = button._replace(height=button.height + 4)
            self._hud.box(with_shadow.inset(-reach), glow, fade(WHITE, 0.35 + 0.6 * pulse))

    def paint(self, readings: Readings) -> None:
        figures, hearts, tools, fight = readings
        hud, layout = self._hud, self._layout
        for bar in layout.bars:
            hud.cards.rect(bar, theme.BAR)
            hud.cards.rect(Rect(0, bar.y or bar.bottom - 2, bar.width, 2), theme.BRASS)
            hud.block(bar)
        for plaque in layout.plaques:
            hud.panel(plaque)
        for figure in figures:
            if layout.bars:
                hud.panel(figure.area, theme.WELL, solid=False)
            _paint_figure(hud, *figure)
        _paint_heart_strip(hud, layout.hearts, *hearts)
        for name, binding, area, text, key, usable, on in tools:
            look = theme.ARMED if on else theme.BUTTON
            face = hud.button(
                name, area, binding, text="", look=look, dimmed=not usable, focused=False
            )
            _paint_tool(hud, face, text, name, key)
        ready, key = fight
        face = hud.button(
            "FIGHT", layout.fight, "fight", text="", look=theme.FIGHT, enabled=ready, focused=False
        )
        _paint_fight(hud, face, key)

    def _figure(self, area: Rect, text: str, caption: str, font: Font) -> Figure:
        """It jumps when it changes."""
        was, since = self._figures.setdefault(area, (text, -1))
        if text != was:
            self._figures[area] = text, (since := self._clock)
        jump = round(4 * math.sin(clamp((self._clock - since) / 0.2) * math.pi))
        return Figure(area, text, caption, font, jump)

    def _status(self, state: State) -> list[Figure]:
        layout, font = self._layout, self._font
        hearts_font = self._alarmed if state.hearts <= FEW_HEARTS else font
        dragons = queries.dragons_left(state)
        wave = f"{dragons} dragon" + "s" * (dragons != 1)
        if queries.boss_column(state) is not None:
            wave = f"{dragons - 1} + the boss"
        badge = "🏆" if queries.has_trophy(state) else "☾" if state.is_night else "☀"
        roomy = layout.day.width >= font.size * 7.5 + 6
        bank = f"Bank {short(self._progress.gold)}"
        return [
            self._figure(layout.hearts, f"♥{state.hearts}", "", hearts_font),
            self._figure(layout.day, f"{badge * roomy}DAY {state.day}", wave, font),
            self._figure(layout.gold, f"●{short(state.gold)}", bank, self._golden),
            self._figure(layout.moves, f"⇄{state.moves}", "Moves remaining", LARGE),
        ]

    def _key(self, binding: str) -> str:
        controls = self._hud.controls
        return "" if controls.hardware.device == "pointer" else f"[{controls.prompt(binding)}]"

    def _tools(self, state: State, hand: Hand) -> list[Tool]:
        layout, key = self._layout, self._key
        tools = [
            Tool("Undo", "undo", layout.undo, "↶", key("undo"), queries.can_undo(state), False)
        ]
        for item, area in ((Item.TNT, layout.tnt), (Item.ANVIL, layout.anvil)):
            (name, icon), count = ITEM_BUTTONS[item], stock(state, item)
            if count or layout.bars:
                usable, armed = count > 0 and not state.is_night, hand.item is item
                tools.append(Tool(name, item, area, f"{icon}{count}", key(item), usable, armed))
        speed = f"{state.speed}x"
        return [*tools, Tool("Speed", "speed", layout.speed, speed, key("speed"), True, state.fast)]
