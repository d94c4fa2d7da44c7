"""What the game says over the scene: hints, tooltips, the countdown and the herald."""

from typing import NamedTuple

from games.core.sim.rules import TICK_RATE
from games.kit.color import WHITE, Color, fade
from games.kit.easing import clamp, ease_out, overshoot
from games.kit.rects import Rect
from games.kit.ui.hud import Hud
from games.tower_swap.art import theme
from games.tower_swap.hud.layout import Layout
from games.tower_swap.rules import queries
from games.tower_swap.rules.forecast import Outlook
from games.tower_swap.rules.progress import Progress
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.state import Flight, Item, State
from games.tower_swap.rules.tiles import CELLS, CRAG, TERRAIN_TEXTS
from games.tower_swap.rules.tuning import BREEDS
from games.tower_swap.rules.waves import dragon_hp
from games.tower_swap.view.hand import Hand

ITEM_TIPS = {
    Item.TNT: ("TNT", "Pick the middle of a 3x3"),
    Item.ANVIL: ("Anvil", "Pick a tile to upgrade"),
}


def describe_flight(state: State, flight: Flight) -> tuple[str, str]:
    traits = BREEDS[flight.breed]
    hp = theme.short(dragon_hp(flight.breed, state.day, state.ruleset))
    return traits.name, f"{hp} HP. {traits.text}"


class Herald:
    """A word or two on a ribbon."""

    def __init__(self) -> None:
        self._title = self._news = ""
        self._colour = WHITE
        self._age = self._seconds = 0.0

    def announce(self, title: str, news: str, colour: Color, seconds: float) -> None:
        self._title, self._news, self._colour = title, news, colour
        self._age, self._seconds = 0, seconds

    def draw(self, hud: Hud, board: Rect, top: float) -> None:
        """Over the castle's foot, but no higher than `top`."""
        self._age += hud.dt
        if self._age >= self._seconds:
            return
        shown = min(ease_out(self._age / 0.2), clamp((self._seconds - self._age) / 0.25))
        size = 48 if board.width > 480 else 32
        height = size + (64 if self._news else 36)
        x, y = board.center[0], max(board.y - 8, top + height / 2)
        ribbon = Rect.around(x, y, board.width, height * shown)
        hud.cards.rect(ribbon, fade(theme.INK, 0.82 * shown))
        for edge in (ribbon.y, ribbon.bottom):
            hud.cards.rect(Rect.around(x, edge, ribbon.width, 3), fade(self._colour, shown))
        font, scale = theme.SHOUT.sized(size).colored(self._colour), overshoot(self._age / 0.25)
        line = Rect.around(x, y - 13 * bool(self._news), board.width, size)
        hud.label(self._title, line, font, scale=max(scale, 0.1), opacity=shown)
        hud.label(self._news, line.moved(0, size / 2 + 18), theme.TEXT, opacity=shown)


class Tooltip(NamedTuple):
    """What the hand is about to do, or else what it rests on."""

    title: str
    text: str
    more: str = ""


class Messages:
    def __init__(
        self, hud: Hud, layout: Layout, board: Rect, lanes: Rect, progress: Progress
    ) -> None:
        self._hud, self._layout, self._board, self._progress = hud, layout, board, progress
        self._field = board.joined(lanes)
        """What no message should cover."""
        self._hint: str | None = None
        self._hint_age = 0.0

    def draw(self, state: State, hand: Hand, lane: tuple[Outlook, Rect] | None) -> None:
        """`lane` is the one that the pointer is on, with its badge."""
        tooltip = self._lane_tooltip(state, lane[0]) if lane else self._tooltip(state, hand)
        area = None
        if tooltip and not hand.reading:
            area = self._draw_tooltip(tooltip, hand, lane[1] if lane else None)
        text = queries.hint_text(state, self._progress)
        self._hint_age = self._hint_age + self._hud.dt if text == self._hint else 0
        self._hint = text
        in_the_way = (area and area.overlap(self._layout.hint)) or (
            hand.reading and self._layout.bars
        )
        if text and not in_the_way:
            self._draw_hint(text, ease_out(0.2 + self._hint_age / 0.25))

    def _draw_hint(self, text: str, entered: float) -> None:
        hud, area, font = self._hud, self._layout.hint, theme.TEXT.colored(theme.INK)
        hud.opacity = entered
        if self._layout.bars:
            area = Rect.around(
                *area.center, min(area.width, hud.type.width(text, font) + 28), area.height
            )
        area = area.moved(0, round(6 * (1 - entered)))
        hud.panel(area, theme.SCROLL, solid=False)
        hud.label(text, area.inset(6, 2), font, wrap=not self._layout.bars)
        hud.opacity = 1

    @staticmethod
    def _lane_tooltip(state: State, lane: Outlook) -> Tooltip:
        name, text = describe_flight(state, lane.flight)
        loss = f"Cover {min(lane.cover, 0.99):.0%}: you lose {lane.hearts}♥"
        return Tooltip(name, text, loss if lane.hearts else "All will be slain")

    def _tooltip(self, state: State, hand: Hand) -> Tooltip | None:
        prompt, by_keys = self._hud.controls.prompt, hand.by_keys and not state.is_night
        if hand.item:
            keys = f"{prompt('confirm')}: use    {prompt('undo')}: put away"
            return Tooltip(*ITEM_TIPS[hand.item], keys * by_keys)
        if hand.water:
            free = state.is_ready(Relic.NET)
            return Tooltip("Discard", f"Let go to sink it, for {'free' if free else 'one move'}")
        cell = hand.inspected
        if cell is None or not (tile := state.board[cell]):
            return None
        terrain = state.ruleset.terrain.get(cell)
        if terrain and tile.is_resource and hand.selected is None:
            title, text = TERRAIN_TEXTS[terrain]
        elif not tile.is_resource or hand.by_keys or hand.selected is not None:
            title, text = tile.name, queries.describe(state, tile, cell)
        else:
            return None
        if not by_keys or tile == CRAG:
            return Tooltip(title, text)
        if hand.selected is None:
            return Tooltip(
                title, text, f"{prompt('confirm')}: pick up    {prompt('discard')}: discard"
            )
        again = "open" if tile.is_chest else "put down"
        return Tooltip(title, text, f"Move: swap    {prompt('confirm')}: {again}")

    def _draw_tooltip(self, tooltip: Tooltip, hand: Hand, badge: Rect | None) -> Rect:
        hud, area = self._hud, self._layout.tooltip
        text, more = (
            hud.type.wrap(words, theme.TEXT, area.width - 16) if words else []
            for words in (tooltip.text, tooltip.more)
        )
        height = 38 + 20 * len(text + more)
        area = area._replace(y=area.bottom - height, height=height)
        if badge and not self._layout.bars:
            x = clamp(badge.center[0] - area.width / 2, 4, hud.area.width - area.width - 4)
            area = area._replace(x=x, y=badge.y - height - 8)
        elif area.overlap(self._field):  # With no room beside the board it goes over the castle.
            above = area._replace(
                x=self._board.center[0] - area.width / 2, y=self._layout.scene.y + 2
            )
            in_upper_half = hand.cursor is not None and hand.cursor < len(CELLS) / 2
            area = area if in_upper_half and above.overlap(self._board) else above
        hud.panel(area, solid=False)
        line = Rect(area.x + 8, area.y + 9, area.width - 16, 20)
        hud.label(tooltip.title, line, theme.PIXEL.colored(theme.GOLD))
        for row, words in enumerate(text + more, 1):
            font = theme.TEXT if row <= len(text) else theme.CAPTION
            hud.label(words.strip(), line.moved(0, 2 + 20 * row), font)
        return area

    def draw_boss_bar(self, state: State) -> None:
        """Over the castle, where it cannot cover the boss."""
        for dragon in state.dragons:
            if dragon.breed.is_boss:
                y = self._board.y - 26 if self._layout.bars else 20
                area = Rect.around(self._board.center[0], y, min(self._board.width - 24, 400), 26)
                self._hud.box(area.inset(-3), theme.PLAQUE)
                share = round(dragon.hp / dragon.full_hp, 2)
                self._hud.bar(area, share, theme.BLOOD, BREEDS[dragon.breed].name, theme.PIXEL)
                return

    def draw_countdown(self, state: State) -> None:
        second = state.elapsed / TICK_RATE % 1
        area = Rect.around(self._board.center[0], max(self._board.y - 56, 52), 96, 96)
        self._hud.panel(area, solid=False)
        self._hud.label(
            str(queries.countdown_seconds(state)),
            area,
            theme.PIXEL.sized(64).colored(theme.GOLD),
            scale=0.5 + 0.5 * overshoot(second * 4),
            opacity=clamp(4 * (1 - second)),
        )
