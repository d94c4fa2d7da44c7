"""The top and bottom bars, hints, the tile card, and the words that cross the board."""

import math

from games.core.rules import TICK_RATE
from games.kit.boxes import Box
from games.kit.color import WHITE, Color, fade
from games.kit.easing import clamp, ease_out, overshoot
from games.kit.hud import Hud
from games.kit.rects import Rect
from games.tower_swap import theme
from games.tower_swap.controls import stock
from games.tower_swap.hand import Hand
from games.tower_swap.layout import Layout
from games.tower_swap.rules import queries
from games.tower_swap.rules.progress import Progress
from games.tower_swap.rules.state import Item, Phase, State

CAPTION = theme.TEXT.colored(theme.MUTED)
ITEMS = {
    Item.TNT: ("TNT", "🧨", "Pick the middle of a 3x3 to clear"),
    Item.ANVIL: ("Anvil", "⚒", "Pick a tile to upgrade"),
}


class Herald:
    """A word or two on a ribbon across the board."""

    def __init__(self) -> None:
        self._title = self._news = ""
        self._colour = WHITE
        self._age = self._seconds = 0.0

    def announce(self, title: str, news: str, colour: Color, seconds: float) -> None:
        self._title, self._news, self._colour = title, news, colour
        self._age, self._seconds = 0, seconds

    def draw(self, hud: Hud, board: Rect) -> None:
        self._age += hud.dt
        if self._age >= self._seconds:
            return
        shown = min(ease_out(self._age / 0.2), clamp((self._seconds - self._age) / 0.25))
        size = 48 if board.width > 480 else 32
        x, y = board.center[0], board.y + board.height * 0.3
        ribbon = Rect.around(x, y, board.width, (size + (64 if self._news else 36)) * shown)
        hud.cards.rect(ribbon, fade(theme.INK, 0.82 * shown))
        for edge in (ribbon.y, ribbon.bottom):
            hud.cards.rect(Rect.around(x, edge, ribbon.width, 3), fade(self._colour, shown))
        font, scale = theme.SHOUT.sized(size).colored(self._colour), overshoot(self._age / 0.25)
        line = Rect.around(x, y - 13 * bool(self._news), board.width, size)
        hud.label(self._title, line, font, scale=max(scale, 0.1), opacity=shown)
        hud.label(self._news, line.moved(0, size / 2 + 18), theme.TEXT, opacity=shown)


class Bars:
    def __init__(self, hud: Hud, layout: Layout, progress: Progress) -> None:
        self._hud, self._layout, self._progress = hud, layout, progress
        self._big = theme.PIXEL.sized(24 if layout.large else 16)
        self._clock = 0.0
        self._figures: dict[Rect, tuple[str, float]] = {}
        self._hint: tuple[str | None, float] = None, 0

    def draw(self, state: State, hand: Hand, clock: float) -> None:
        hud, layout, self._clock = self._hud, self._layout, clock
        for bar in layout.bars:
            hud.cards.rect(bar, theme.BAR)
            edge = bar.y if bar.y else bar.bottom - 2
            hud.cards.rect(Rect(0, edge, bar.width, 2), theme.PLAQUE.border or WHITE)
            hud.block(bar)
        for plaque in layout.plaques:
            hud.panel(plaque)
        for well in (layout.hearts, layout.day, layout.gold, layout.moves) if layout.bars else ():
            hud.panel(well, theme.WELL, solid=False)
        self._status(state)
        self._tools(state, hand)
        self._fight_button(state)

    def _figure(self, area: Rect, text: str, caption: str, colour: Color = theme.CREAM) -> Rect:
        """It jumps when it changes. Returns the caption's place."""
        was, since = self._figures.setdefault(area, (text, -1))
        if text != was:
            self._figures[area] = text, (since := self._clock)
        jump = 5 * math.sin(clamp((self._clock - since) / 0.2) * math.pi)
        upper, lower = area.inset(3, 1).split_y(area.height * 0.6)
        self._hud.label(text, upper.moved(0, 2 - jump), self._big.colored(colour))
        self._hud.label(caption, lower, CAPTION)
        return lower

    def _status(self, state: State) -> None:
        layout = self._layout
        in_danger = state.hearts <= 3
        strip = self._figure(
            layout.hearts, f"♥{state.hearts}", "", theme.RED if in_danger else theme.CREAM
        )
        step = int((strip.width - 6) // state.full_hearts)
        left, middle = strip.center[0] - (step * state.full_hearts - 2) / 2, strip.center[1]
        for heart in range(state.full_hearts):
            height, colour = (9, theme.RED) if heart < state.hearts else (3, theme.SPENT)
            self._hud.cards.rect(
                Rect(left + heart * step, middle + 4 - height, step - 2, height), colour
            )

        dragons = queries.dragons_left(state)
        wave = f"{dragons} dragon" + "s" * (dragons != 1)
        if queries.boss_column(state) is not None:
            wave = f"{dragons - 1} + the boss"
        badge = "🏆" if queries.has_trophy(state) else "☾" if state.at_war else "☀"
        roomy = layout.day.width >= self._big.size * 7.5 + 6
        self._figure(layout.day, f"{badge * roomy}DAY {state.day}", wave)
        self._figure(layout.gold, f"●{state.gold}", f"Bank {self._progress.gold:,}", theme.GOLD)
        colour = theme.CREAM if state.moves else theme.MUTED
        self._figure(layout.moves, f"⇄{state.moves}", "Moves remaining", colour)

    def _tool(self, name: str, binding: str, area: Rect, text: str, usable: bool, on: bool) -> None:
        hud = self._hud
        look = theme.ARMED if on else theme.BUTTON
        face = hud.button(name, area, binding, text="", look=look, dimmed=not usable, focused=False)
        upper, lower = face.area.inset(3, 3).split_y(face.area.height * 0.52)
        hud.label(text, upper.moved(0, 1), theme.PIXEL, opacity=face.opacity)
        hud.label(
            self._prompt(binding) or name, lower, CAPTION.colored(WHITE), opacity=face.opacity
        )

    def _prompt(self, binding: str) -> str:
        controls = self._hud.controls
        return "" if controls.hardware.device == "pointer" else f"[{controls.prompt(binding)}]"

    def _tools(self, state: State, hand: Hand) -> None:
        layout = self._layout
        self._tool("Undo", "undo", layout.undo, "↶", queries.can_undo(state), on=False)
        for item, area in ((Item.TNT, layout.tnt), (Item.ANVIL, layout.anvil)):
            (name, icon, _), count = ITEMS[item], stock(state, item)
            if count or layout.bars:
                usable = count > 0 and not state.at_war
                self._tool(name, item, area, f"{icon}{count}", usable, hand.item is item)
        self._tool("Speed", "speed", layout.speed, "2x" if state.fast else "1x", True, state.fast)

    def _fight_button(self, state: State) -> None:
        hud, area = self._hud, self._layout.fight
        if queries.awaits_fight(state):
            pulse = 0.5 + 0.5 * math.sin(self._clock * 6)
            glow = Box(theme.GOLD, radius=8)
            hud.box(area.inset(-3 - 4 * pulse), glow, fade(WHITE, 0.35 + 0.6 * pulse))
        ready = not state.at_war and state.phase is not Phase.DAWN
        face = hud.button(
            "FIGHT", area, "fight", text="", look=theme.FIGHT, enabled=ready, focused=False
        )
        upper, lower = face.area.inset(6, 5).split_y(area.height * 0.56)
        font = theme.PIXEL.sized(24)
        word = hud.label("FIGHT", upper.moved(0, 2), font, opacity=face.opacity)
        for x in (word.x - 26, word.right + 23) if upper.width > 205 else ():
            swords = Rect.around(x, face.area.center[1], 32, 32)
            hud.label("⚔", swords, theme.PIXEL, opacity=face.opacity)
        caption = f"NEXT WAVE {self._prompt('fight')}".strip()
        hud.label(caption, lower, CAPTION.colored(theme.CREAM), opacity=face.opacity)

    def draw_hint(self, state: State) -> None:
        hud, area = self._hud, self._layout.hint
        text = queries.hint_text(state, self._progress)
        if text != self._hint[0]:
            self._hint = text, self._clock
        if text:
            hud.opacity = entered = ease_out(0.2 + (self._clock - self._hint[1]) / 0.25)
            font = theme.TEXT.colored(theme.INK)
            width = min(area.width, hud.type.width(text, font) + 28)
            scroll = Rect.around(*area.center, width, area.height).moved(0, 6 * (1 - entered))
            hud.panel(scroll, theme.SCROLL, solid=False)
            hud.label(text, scroll.inset(4, 2), font)
            hud.opacity = 1

    def draw_card(self, state: State, hand: Hand) -> None:
        """What the hand is about to do, or else what it rests on."""
        hud, prompt = self._hud, self._hud.controls.prompt
        tile = None if hand.inspected is None else state.board[hand.inspected]
        keys = ""
        if hand.item:
            title, _, text = ITEMS[hand.item]
            keys = f"{prompt('confirm')}: use    {prompt('undo')}: put away"
        elif hand.water:
            title, text = "Discard", "Let go to sink it, for one move"
        elif tile and (tile.tier or hand.by_keys or hand.selected is not None):
            title, text = tile.name, queries.describe(tile)
            if hand.selected is None:
                keys = f"{prompt('confirm')}: pick up    {prompt('discard')}: discard"
            else:
                again = "open" if tile.is_chest else "put down"
                keys = f"Move: swap    {prompt('confirm')}: {again}"
        else:
            return
        area = self._layout.card
        if not hand.by_keys or state.at_war:
            area, keys = area.split_y(-58)[1], ""
        hud.panel(area, solid=False)
        line = Rect(area.x + 8, area.y + 9, area.width - 16, 20)
        hud.label(title, line, theme.PIXEL.colored(theme.GOLD))
        hud.label(text, line.moved(0, 22), theme.TEXT)
        hud.label(keys, line.moved(0, 41), CAPTION)

    def draw_countdown(self, state: State, board: Rect) -> None:
        second = state.elapsed / TICK_RATE % 1
        area = Rect.around(*board.center, 120, 100)
        self._hud.label(
            str(queries.countdown_seconds(state)),
            area,
            theme.SHOUT.sized(80).colored(theme.GOLD),
            scale=0.5 + 0.5 * overshoot(second * 4),
            opacity=clamp(4 * (1 - second)),
        )
