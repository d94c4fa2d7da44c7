"""What the game says over the scene: hints, a tile's card, the countdown and the herald."""

from typing import NamedTuple

from games.core.sim.rules import TICK_RATE
from games.kit.color import WHITE, Color, fade
from games.kit.easing import clamp, ease_out, overshoot
from games.kit.rects import Rect
from games.kit.ui.hud import Hud
from games.tower_swap.art import theme
from games.tower_swap.hud.layout import Layout
from games.tower_swap.rules import queries
from games.tower_swap.rules.progress import Progress
from games.tower_swap.rules.state import Item, Phase, State
from games.tower_swap.rules.tiles import CELLS
from games.tower_swap.view.hand import Hand

ITEM_CARDS = {
    Item.TNT: ("TNT", "Pick the middle of a 3x3"),
    Item.ANVIL: ("Anvil", "Pick a tile to upgrade"),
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


class Tooltip(NamedTuple):
    """What the hand is about to do, or else what it rests on."""

    area: Rect
    title: str
    text: str
    keys: str
    tier: int


class Scroll(NamedTuple):
    hint: str
    entered: float


class Messages:
    def __init__(self, hud: Hud, layout: Layout, board: Rect, progress: Progress) -> None:
        self._hud, self._layout, self._board, self._progress = hud, layout, board, progress
        self._hint: str | None = None
        self._hint_age = 0.0

    def read(self, state: State, hand: Hand) -> tuple[Tooltip | None, Scroll | None]:
        """Once a frame."""
        if state.phase is Phase.OVER:
            return None, None
        card, text = self._card(state, hand), queries.hint_text(state, self._progress)
        self._hint_age = self._hint_age + self._hud.dt if text == self._hint else 0
        self._hint = text
        if not text or (card and card.area.overlap(self._layout.hint)):
            return card, None
        return card, Scroll(text, ease_out(0.2 + self._hint_age / 0.25))

    def paint(self, card: Tooltip | None, hint: Scroll | None) -> None:
        if card:
            self._paint_card(*card)
        if hint:
            self._paint_hint(*hint)

    def _paint_hint(self, text: str, entered: float) -> None:
        hud, area, font = self._hud, self._layout.hint, theme.TEXT.colored(theme.INK)
        hud.opacity = entered
        width = min(area.width, hud.type.width(text, font) + 28)
        scroll = Rect.around(*area.center, width, area.height).moved(0, 6 * (1 - entered))
        hud.panel(scroll, theme.SCROLL, solid=False)
        hud.label(text, scroll.inset(4, 2), font)
        hud.opacity = 1

    def _card(self, state: State, hand: Hand) -> Tooltip | None:
        prompt = self._hud.controls.prompt
        tile = None if hand.inspected is None else state.board[hand.inspected]
        keys = ""
        if hand.item:
            title, text = ITEM_CARDS[hand.item]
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
            return None
        area = self._layout.card
        if not hand.by_keys or state.is_night:
            area, keys = area.split_y(-58)[1], ""
        if area.overlap(self._board):  # With no room below the board it goes over the castle.
            above = area._replace(y=self._layout.scene.y + 6)
            in_upper_half = hand.cursor is not None and hand.cursor < len(CELLS) / 2
            area = area if in_upper_half and above.overlap(self._board) else above
        tier = tile.tier if tile and not (hand.item or hand.water) else 0
        return Tooltip(area, title, text, keys, tier)

    def _paint_card(self, area: Rect, title: str, text: str, keys: str, tier: int) -> None:
        hud = self._hud
        hud.panel(area, solid=False)
        for stud in range(tier):  # On the board, the unit in front can hide them.
            x = area.center[0] + 16 * stud - 8 * (tier - 1)
            hud.cards.rect(Rect.around(x, area.y, 12, 12), theme.INK)
            hud.cards.rect(Rect.around(x, area.y, 8, 8), theme.GOLD)
        line = Rect(area.x + 8, area.y + 9, area.width - 16, 20)
        hud.label(title, line, theme.PIXEL.colored(theme.GOLD))
        hud.label(text, line.moved(0, 22), theme.TEXT)
        hud.label(keys, line.moved(0, 41), theme.CAPTION)

    def draw_countdown(self, state: State) -> None:
        second = state.elapsed / TICK_RATE % 1
        area = Rect.around(*self._board.center, 96, 96)
        self._hud.panel(area, solid=False)
        self._hud.label(
            str(queries.countdown_seconds(state)),
            area,
            theme.PIXEL.sized(64).colored(theme.GOLD),
            scale=0.5 + 0.5 * overshoot(second * 4),
            opacity=clamp(4 * (1 - second)),
        )
