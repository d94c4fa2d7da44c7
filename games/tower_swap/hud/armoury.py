"""Where banked gold buys starts and adds relics to those that runs offer."""

from collections.abc import Callable
from functools import partial

from games.kit.rects import Rect
from games.kit.screen import Context
from games.tower_swap.art import theme
from games.tower_swap.hud.pictures import draw_picture
from games.tower_swap.rules.progress import (
    STARTS,
    TOP_RANK,
    BuyRelic,
    BuyStart,
    ChooseStart,
    Progress,
    Start,
    price,
)
from games.tower_swap.rules.relics import RELICS, Relic

FOR_SALE = [relic for relic, info in RELICS.items() if info.price]


def _purchase(ware: Start | Relic) -> BuyStart | BuyRelic:
    return BuyStart(ware) if isinstance(ware, Start) else BuyRelic(ware)


class Armoury:
    def __init__(self, context: Context[Progress], close: Callable[[], None]) -> None:
        self._context, self._close = context, close
        self._ware: Start | Relic = context.progress.start or Start.GARRISON

    def draw(self) -> None:
        hud, progress = self._context.hud, self._context.progress
        width = min(hud.area.width - 12, 520)
        relic_rows = 1 if width > 420 else 2
        panel = Rect.around(*hud.area.center, width, 320 + 60 * relic_rows)
        hud.panel(panel)
        head, rest = panel.inset(12, 10).split_y(26, 2)
        hud.label("ARMOURY", head, theme.PIXEL.colored(theme.GOLD), align="left")
        bank = f"Bank ● {theme.short(progress.gold)}"
        hud.label(bank, head, theme.TEXT.colored(theme.GOLD), align="right")

        line, rest = rest.split_y(22, 2)
        hud.label("Head starts: a run takes the one with ✓", line, theme.CAPTION, align="left")
        row, rest = rest.split_y(54, 6)
        for start, slot in zip(Start, row.columns(len(Start), 6), strict=True):
            self._draw_ware(start, STARTS[start].name, slot)
        line, rest = rest.split_y(22, 2)
        hud.label("Relics to add to those on offer", line, theme.CAPTION, align="left")
        shelf, rest = rest.split_y(60 * relic_rows - 6, 10)
        across = -(-len(FOR_SALE) // relic_rows)
        slots = [slot for row in shelf.rows(relic_rows, 6) for slot in row.columns(across, 6)]
        for relic, slot in zip(FOR_SALE, slots, strict=False):
            self._draw_ware(relic, RELICS[relic].name, slot)

        caption, foot = rest.split_y(-48, 12)
        self._draw_caption(caption)
        back, buy = foot.split_x(foot.width * 0.4, 8)
        hud.button("Back", back, self._close)
        cost = price(progress, purchase := _purchase(self._ware))
        hud.button(
            "Buy",
            buy,
            partial(self._context.send, purchase),
            text="OWNED" if cost is None else f"Buy ●{cost}",
            look=theme.GO,
            enabled=cost is not None and cost <= progress.gold,
        )

    def _choose(self, ware: Start | Relic) -> None:
        self._ware = ware
        if isinstance(ware, Start):
            self._context.send(ChooseStart(ware))
        if self._context.hud.controls.hardware.device != "pointer":
            self._context.hud.buttons.focus = "Buy"

    def _draw_ware(self, ware: Start | Relic, name: str, slot: Rect) -> None:
        hud, progress = self._context.hud, self._context.progress
        look = theme.CHOSEN if ware is self._ware else theme.BUTTON
        area = hud.button(name, slot, partial(self._choose, ware), text="", look=look).area
        x, y = area.center
        draw_picture(hud, ware, (x, y - 9), 24)
        cost = price(progress, _purchase(ware))
        font = theme.TEXT.colored(theme.GOLD if (cost or 0) <= progress.gold else theme.MUTED)
        hud.label(str(cost or ""), area.inset(2, 4).split_y(-18)[1], font)
        for rank in range(TOP_RANK) if isinstance(ware, Start) else ():
            owned = rank < progress.starts.get(Start(ware), 0)
            pip = Rect.around(area.x + 12, y - 1 - 8 * rank, 10 if owned else 5, 5)
            hud.cards.rect(pip.inset(-1), theme.INK)
            hud.cards.rect(pip, theme.GOLD if owned else theme.SPENT)
        if ware is progress.start or ware in progress.relics:
            hud.label("✓", Rect(area.right - 22, area.y + 3, 20, 18), theme.TEXT)

    def _draw_caption(self, area: Rect) -> None:
        hud, ware = self._context.hud, self._ware
        if isinstance(ware, Start):
            (name, ranks), rank = STARTS[ware], self._context.progress.starts.get(ware, 0)
            lines = [f"Now: {ranks[rank - 1]}"] if rank else []
            lines += (
                [f"{'Next:' if rank else 'Start with'} {ranks[rank]}"] if rank < TOP_RANK else []
            )
            text = "\n".join(lines)
        else:
            name, text, _ = RELICS[ware]
        hud.panel(area, theme.WELL, solid=False)
        upper, lower = area.inset(8, 4).split_y(22)
        hud.label(name, upper, theme.PIXEL)
        hud.label(text, lower, theme.TEXT, wrap=True)
