"""The top and the bottom bar: the run's figures, and the buttons."""

import math
from functools import partial

from games.kit.boxes import Box
from games.kit.color import WHITE, fade
from games.kit.easing import clamp
from games.kit.hud import ButtonFace, Hud
from games.kit.rects import Rect
from games.kit.stamps import Stamps
from games.kit.text import Font
from games.tower_swap import theme
from games.tower_swap.controls import stock
from games.tower_swap.hand import Hand
from games.tower_swap.layout import Layout
from games.tower_swap.rules import queries
from games.tower_swap.rules.progress import Progress
from games.tower_swap.rules.state import Item, Phase, State
from games.tower_swap.theme import short

ITEM_BUTTONS = {Item.TNT: ("TNT", "🧨"), Item.ANVIL: ("Anvil", "⚒")}
FEW_HEARTS = 3
GLOW = Box(theme.GOLD, radius=8)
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


class Bars:
    def __init__(self, hud: Hud, stamps: Stamps, layout: Layout, progress: Progress) -> None:
        self._hud, self._layout, self._progress = hud, layout, progress
        self._stamp = partial(stamps.put, 0, 0)
        self._font = LARGE if layout.large else theme.PIXEL
        self._clock = 0.0
        self._figures: dict[Rect, tuple[str, float]] = {}
        """What each shows, and since when."""

    def draw(self, state: State, hand: Hand, clock: float) -> None:
        hud, layout, self._clock = self._hud, self._layout, clock
        for bar in layout.bars:
            hud.cards.rect(bar, theme.BAR)
            hud.cards.rect(Rect(0, bar.y or bar.bottom - 2, bar.width, 2), theme.BRASS)
            hud.block(bar)
        for plaque in layout.plaques:
            hud.panel(plaque)
        for well in (layout.hearts, layout.day, layout.gold, layout.moves) if layout.bars else ():
            hud.panel(well, theme.WELL, solid=False)
        self._status(state)
        self._tools(state, hand)
        self._fight_button(state)

    def _figure(self, area: Rect, text: str, caption: str, font: Font) -> None:
        """It jumps when it changes."""
        was, since = self._figures.setdefault(area, (text, -1))
        if text != was:
            self._figures[area] = text, (since := self._clock)
        jump = round(4 * math.sin(clamp((self._clock - since) / 0.2) * math.pi))
        self._stamp(_paint_figure, area, text, caption, font, jump)

    def _status(self, state: State) -> None:
        layout, font = self._layout, self._font
        in_danger = state.hearts <= FEW_HEARTS
        self._figure(
            layout.hearts, f"♥{state.hearts}", "", font.colored(theme.RED) if in_danger else font
        )
        self._stamp(_paint_heart_strip, layout.hearts, state.hearts, state.full_hearts)

        dragons = queries.dragons_left(state)
        wave = f"{dragons} dragon" + "s" * (dragons != 1)
        if queries.boss_column(state) is not None:
            wave = f"{dragons - 1} + the boss"
        badge = "🏆" if queries.has_trophy(state) else "☾" if state.at_war else "☀"
        roomy = layout.day.width >= font.size * 7.5 + 6
        self._figure(layout.day, f"{badge * roomy}DAY {state.day}", wave, font)
        bank = f"Bank {short(self._progress.gold)}"
        self._figure(layout.gold, f"●{short(state.gold)}", bank, font.colored(theme.GOLD))
        self._figure(layout.moves, f"⇄{state.moves}", "Moves remaining", LARGE)

    def _key(self, binding: str) -> str:
        controls = self._hud.controls
        return "" if controls.hardware.device == "pointer" else f"[{controls.prompt(binding)}]"

    def _tool(self, name: str, binding: str, area: Rect, text: str, usable: bool, on: bool) -> None:
        look = theme.ARMED if on else theme.BUTTON
        face = self._hud.button(
            name, area, binding, text="", look=look, dimmed=not usable, focused=False
        )
        self._stamp(_paint_tool, face, text, name, self._key(binding))

    def _tools(self, state: State, hand: Hand) -> None:
        layout = self._layout
        self._tool("Undo", "undo", layout.undo, "↶", queries.can_undo(state), on=False)
        for item, area in ((Item.TNT, layout.tnt), (Item.ANVIL, layout.anvil)):
            (name, icon), count = ITEM_BUTTONS[item], stock(state, item)
            if count or layout.bars:
                usable = count > 0 and not state.at_war
                self._tool(name, item, area, f"{icon}{count}", usable, on=hand.item is item)
        self._tool("Speed", "speed", layout.speed, f"{state.speed}x", usable=True, on=state.fast)

    def _fight_button(self, state: State) -> None:
        hud, area = self._hud, self._layout.fight
        if queries.awaits_fight(state):
            pulse = 0.5 + 0.5 * math.sin(self._clock * 6)
            hud.box(area.inset(-3 - 4 * pulse), GLOW, fade(WHITE, 0.35 + 0.6 * pulse))
        ready = not state.at_war and state.phase is not Phase.DAWN
        face = hud.button(
            "FIGHT", area, "fight", text="", look=theme.FIGHT, enabled=ready, focused=False
        )
        self._stamp(_paint_fight, face, self._key("fight"))
