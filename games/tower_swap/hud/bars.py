"""The top and the bottom bar: the run's figures, and the buttons."""

import math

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
from games.tower_swap.hud.pictures import draw_picture
from games.tower_swap.rules import queries, tuning
from games.tower_swap.rules.progress import Progress
from games.tower_swap.rules.state import Item, Phase, State
from games.tower_swap.view.hand import Hand

ITEM_BUTTONS = {Item.TNT: ("TNT", "🧨"), Item.ANVIL: ("Anvil", "⚒")}
FEW_HEARTS = 3
LARGE = theme.PIXEL.sized(24)
ALARM = theme.OUTLINED.colored(theme.RED)


def _next_offer(state: State) -> int:
    return state.day + 1 + (-state.day - 1) % state.ruleset.relic_days


def _day_caption(state: State) -> str:
    """By day, with the wave in the forecast, it looks further ahead."""
    if state.flights and not state.is_night:
        days = -state.day % tuning.BOSS_EVERY
        if days <= 3:
            return "Boss tonight" if not days else f"Boss in {days} day" + "s" * (days > 1)
        if not queries.has_trophy(state):
            return f"Goal: day {state.ruleset.last_day or tuning.TROPHY_DAY}"
    dragons = queries.dragons_left(state)
    if queries.boss_column(state) is not None:
        return f"{dragons - 1} + the boss"
    return f"{dragons} dragon" + "s" * (dragons != 1)


class Bars:
    def __init__(self, hud: Hud, layout: Layout, progress: Progress) -> None:
        self._hud, self._layout, self._progress = hud, layout, progress
        self._font = LARGE if layout.large else theme.PIXEL
        self._clock = 0.0
        self._figures: dict[Rect, tuple[str, float]] = {}
        """What each shows, and since when."""

    def draw(self, state: State, hand: Hand, at_risk: int, clock: float) -> None:
        """`at_risk` is how many hearts the forecast says that tonight will take."""
        hud, layout, self._clock = self._hud, self._layout, clock
        for bar in layout.bars:
            hud.cards.rect(bar, theme.BAR)
            hud.cards.rect(Rect(0, bar.y or bar.bottom - 2, bar.width, 2), theme.BRASS)
            hud.block(bar)
        for plaque in layout.plaques:
            hud.panel(plaque)
        self._draw_status(state, at_risk)
        self._draw_tools(state, hand)
        if state.ruleset.relic_days:
            self._draw_relics(state, hand)
        self._draw_fight(state, deadly=at_risk >= state.hearts > 0)

    def _draw_status(self, state: State, at_risk: int) -> None:
        layout, font = self._layout, self._font
        badge = "🏆" if queries.has_trophy(state) else "☾" if state.is_night else "☀"
        roomy = layout.day.width >= font.size * 7.5 + 6
        hearts_font = font.colored(theme.RED) if state.hearts <= FEW_HEARTS else font
        self._draw_figure(layout.hearts, f"♥{state.hearts}", "", hearts_font)
        day, deadly = f"{badge * roomy}DAY {state.day}", at_risk >= state.hearts > 0
        if deadly:
            self._draw_figure(layout.day, day, "Deadly night!", font, ALARM)
        else:
            self._draw_figure(layout.day, day, _day_caption(state), font)
        bank = f"Bank {short(self._progress.gold)}"
        self._draw_figure(layout.gold, f"●{short(state.gold)}", bank, font.colored(theme.GOLD))
        self._draw_figure(layout.moves, f"⇄{state.moves}", "Moves remaining", LARGE)

        area, full = layout.hearts, state.full_hearts
        step = (area.width - 12) // full
        gap = 2 if step > 4 else 1
        left, foot = area.center[0] - (step * full - gap) / 2, area.y + area.height * 0.8 + 3
        for heart in range(full):
            height, colour = (9, theme.RED) if heart < state.hearts else (3, theme.SPENT)
            if state.hearts - at_risk <= heart < state.hearts:
                height, colour = 6, theme.GOLD
            self._hud.cards.rect(
                Rect(left + heart * step, foot - height, step - gap, height), colour
            )

    def _draw_figure(
        self, area: Rect, text: str, caption: str, font: Font, small: Font = theme.CAPTION
    ) -> None:
        """It jumps when it changes."""
        was, since = self._figures.setdefault(area, (text, -1))
        if text != was:
            self._figures[area] = text, (since := self._clock)
        jump = round(4 * math.sin(clamp((self._clock - since) / 0.2) * math.pi))
        if self._layout.bars:
            self._hud.panel(area, theme.WELL, solid=False)
        upper, lower = area.inset(3, 1).split_y(area.height * 0.6)
        self._hud.label(text, upper.moved(0, 2 - jump), font)
        self._hud.label(caption, lower, small)

    def _key(self, binding: str) -> str:
        controls = self._hud.controls
        return "" if controls.hardware.device == "pointer" else f"[{controls.prompt(binding)}]"

    def _draw_tools(self, state: State, hand: Hand) -> None:
        layout, usable = self._layout, queries.can_undo(state)
        self._tool("Undo", "undo", layout.undo, "↶", usable=usable, on=state.may_call_off)
        for item, area in ((Item.TNT, layout.tnt), (Item.ANVIL, layout.anvil)):
            (name, icon), count = ITEM_BUTTONS[item], stock(state, item)
            if count or layout.bars:
                usable = count > 0 and not state.is_night
                self._tool(name, item, area, f"{icon}{count}", usable=usable, on=hand.item is item)
        self._tool("Speed", "speed", layout.speed, f"{1 + state.fast}x", on=state.fast)

    def _button(self, name: str, binding: str, area: Rect, *, usable: bool, on: bool) -> ButtonFace:
        look = theme.ARMED if on else theme.BUTTON
        return self._hud.button(
            name, area, binding, text="", look=look, dimmed=not usable, focused=False
        )

    def _tool(
        self, name: str, binding: str, area: Rect, text: str, *, usable: bool = True, on: bool
    ) -> None:
        hud, key = self._hud, self._key(binding)
        face = self._button(name, binding, area, usable=usable, on=on)
        upper, lower = face.area.inset(3, 3).split_y(face.area.height * 0.5)
        caption = f"{name} {key}".strip()
        if key and hud.type.width(caption, theme.TEXT) > lower.width:
            caption = key
        hud.label(text, upper.moved(0, 1), theme.PIXEL, opacity=face.opacity)
        hud.label(caption, lower, opacity=face.opacity)

    def _draw_relics(self, state: State, hand: Hand) -> None:
        hud, area, on = self._hud, self._layout.relics, hand.reading or bool(state.offer)
        if state.offer and not hand.reading and not state.is_night:
            self._draw_glow(area)
        if self._layout.bars:
            self._tool(
                "Relics", "relics", area, "◆!" if state.offer else f"◆{len(state.relics)}", on=on
            )
            return
        face = self._button("Relics", "relics", area, usable=True, on=on)
        name = (
            "◆ Choose a relic"
            if state.offer
            else f"◆ Relic on day {_next_offer(state)}" * (not state.relics)
        )
        row = face.area.inset(8, 2)
        taken = hud.label(
            f"{name} {self._key('relics')}".strip(), row, align="center" if name else "right"
        )
        room = row.width - taken.width
        for number, relic in enumerate(() if name else state.relics):
            pitch = min(34, (room - 30) / max(1, len(state.relics) - 1))
            side = 34 if pitch > 28 else 24
            draw_picture(hud, relic, (row.x + 15 + number * pitch, row.center[1]), side)

    def _draw_fight(self, state: State, *, deadly: bool) -> None:
        """Once a fight can no longer be called off, the same button skips it."""
        hud, area = self._hud, self._layout.fight
        skips = state.phase is Phase.FIGHT and not state.may_call_off
        ready = skips or not (state.is_night or state.is_over or state.phase is Phase.DAWN)
        if queries.awaits_fight(state):
            self._draw_glow(area)
        look = theme.BUTTON if skips else theme.DOOM if deadly else theme.FIGHT
        face = hud.button("FIGHT", area, "fight", text="", look=look, enabled=ready, focused=False)
        upper, lower = face.area.inset(6, 5).split_y(face.area.height * 0.56)
        word = hud.label(
            "SKIP" if skips else "FIGHT", upper.moved(0, 2), LARGE, opacity=face.opacity
        )
        for x in (word.x - 24, word.right + 21) if upper.width > 200 and not skips else ():
            swords = Rect.around(x, upper.center[1] + 2, 32, 32)
            hud.label("☠" if deadly else "⚔", swords, theme.PIXEL, opacity=face.opacity)
        caption = "TO DAWN" if skips else "NEXT WAVE"
        hud.label(f"{caption} {self._key('fight')}".strip(), lower, opacity=face.opacity)

    def _draw_glow(self, button: Rect) -> None:
        pulse = 0.5 + 0.5 * math.sin(self._clock * 6)
        reach = 2 + round(4 * pulse)
        glow = Box(radius=4 + reach, border=theme.GOLD, border_width=reach)
        with_shadow = button._replace(height=button.height + 4)
        self._hud.box(with_shadow.inset(-reach), glow, fade(WHITE, 0.35 + 0.6 * pulse))
