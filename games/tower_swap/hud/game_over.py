"""The end of a run: its figures, and what banked gold can buy for the next."""

from games.core.sim.rules import Restart
from games.kit.color import fade
from games.kit.easing import ease_out
from games.kit.rects import Rect
from games.kit.screen import Context
from games.tower_swap.art import theme
from games.tower_swap.hud.armoury import Armoury
from games.tower_swap.rules.progress import BuyHeart, Progress, price
from games.tower_swap.rules.queries import has_trophy
from games.tower_swap.rules.state import Phase, State
from games.tower_swap.rules.tuning import TROPHY_DAY

SHOWN_FROM = 0.8
"""Of the last phase. Until then the castle is left to come down in full view."""


class GameOver:
    def __init__(self, context: Context[Progress], state: State) -> None:
        self._context = context
        self._armoury: Armoury | None = None
        if context.memory.pop("armoury", False) and state.is_over:  # The window was resized.
            self._open_armoury()

    def close_armoury(self) -> None:
        if self._armoury:
            self._armoury, self._context.hud.buttons.focus = None, "Armoury"
            del self._context.memory["armoury"]

    def _open_armoury(self) -> None:
        self._armoury = Armoury(self._context, self.close_armoury)
        self._context.memory["armoury"] = True

    def draw(self, state: State) -> None:
        hud = self._context.hud
        entered = ease_out((state.progress() - SHOWN_FROM) / (1 - SHOWN_FROM))
        hud.cover(fade(theme.INK, 0.35 * entered))
        hud.opacity = entered
        if self._armoury:
            self._armoury.draw()
            return

        height = 362
        y = min(hud.area.height * 0.58, hud.area.height - height / 2 - 12) + 10 * (1 - entered)
        panel = Rect.around(hud.area.center[0], y, min(hud.area.width - 12, 470), height)
        hud.panel(panel)
        title, rest = panel.inset(12, 14).split_y(38)
        line, rest = rest.split_y(26)
        goal, rest = rest.split_y(16, 4)
        heading = theme.SHOUT.sized(32)
        if state.phase is Phase.WON:
            hud.label("VICTORY!", title, heading.colored(theme.GOLD))
            hud.label(f"🏆 The castle stands, with ♥ {state.hearts}", line, theme.TEXT)
        else:
            hud.label("GAME OVER", title, heading.colored(theme.RED))
            fell = f"{'🏆 ' * has_trophy(state)}The castle fell on day {state.day}"
            hud.label(fell, line, theme.TEXT)
        if not has_trophy(state):
            days = (state.ruleset.last_day or TROPHY_DAY) - state.days_survived
            short = f"{days} night{'s' * (days > 1)} short of the trophy"
            hud.label(short, goal.moved(0, -2), theme.CAPTION)
        tallies, rest = rest.split_y(78, 20)
        self._draw_tallies(state, tallies)

        shop, again = rest.split_y(-64, 16)
        armoury, rest = again.inset(0, 2).split_x(again.width * 0.36, 8)
        again, font = (again.inset(0, 2) if self._context.contest else rest), theme.PIXEL.sized(24)
        hud.button(
            "PLAY AGAIN", again, lambda: self._context.send(Restart()), look=theme.GO, font=font
        )
        if self._context.contest:
            name, terms = shop.inset(6, 6).rows(2)
            hud.label(self._context.contest, name, theme.PIXEL.colored(theme.GOLD))
            hud.label("Played on equal terms", terms, theme.TEXT)
        else:
            hud.button("Armoury", armoury, self._open_armoury)
            self._draw_shop(state, shop)

    def _draw_tallies(self, state: State, area: Rect) -> None:
        hud, contest = self._context.hud, self._context.contest
        figures = (
            ("days", "☀", state.days_survived, "Days survived"),
            ("kills", "🐉", state.kills, "Dragons slain"),
            ("gold", "●", state.gold, "Gold won" if contest else "Gold banked"),
        )
        for well, (key, icon, number, caption) in zip(area.columns(3, 5), figures, strict=True):
            hud.panel(well, theme.WELL, solid=False)
            figure, name, record = well.inset(1, 6).moved(0, 10 * bool(contest)).rows(3)
            hud.label(icon + theme.short(number), figure.moved(0, 2), theme.PIXEL)
            hud.label(caption, name.moved(0, 3), theme.CAPTION)
            if contest:
                continue
            kept = self._context.records.best(state.rules, key)
            best = max(number, kept.value if kept else 0)
            is_best = 0 < number == best
            font = theme.CAPTION.colored(theme.GOLD) if is_best else theme.CAPTION
            hud.label("Your best!" if is_best else f"Best {theme.short(best)}", record, font)

    def _draw_shop(self, state: State, area: Rect) -> None:
        hud, progress = self._context.hud, self._context.progress
        wallet, offer = area.split_x(area.width * 0.46, 8)
        bank, hearts = wallet.inset(6, 6).rows(2)
        gold = theme.TEXT.colored(theme.GOLD)
        hud.label(f"Bank ● {theme.short(progress.gold)}", bank, gold, align="left")
        start = state.ruleset.hearts + progress.extra_hearts
        hud.label(f"Start with ♥ {start}", hearts, theme.TEXT, align="left")

        cost = price(progress, BuyHeart())
        face = hud.button(
            "Buy a heart",
            offer.inset(0, 4),
            lambda: self._context.send(BuyHeart()),
            text="",
            look=theme.ARMED,
            enabled=cost is not None and cost <= progress.gold,
        )
        name, tag = face.area.inset(6, 7).rows(2)
        hud.label("Buy a heart", name, theme.TEXT, opacity=face.opacity)
        hud.label(
            "SOLD OUT" if cost is None else f"●{cost}", tag, theme.PIXEL, opacity=face.opacity
        )
