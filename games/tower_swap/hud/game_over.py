"""The reckoning after the castle falls, where banked gold buys hearts for the next run."""

from games.core.sim.records import Best
from games.core.sim.rules import Restart
from games.kit.color import fade
from games.kit.easing import ease_out
from games.kit.rects import Rect
from games.kit.screen import Context
from games.tower_swap.art import theme
from games.tower_swap.rules import tuning
from games.tower_swap.rules.progress import Progress, buy_heart, heart_price
from games.tower_swap.rules.queries import has_trophy
from games.tower_swap.rules.state import State

SHOWN_FROM = 0.45
"""Of the last phase. Until then the castle is left to come down in full view."""


def draw_game_over(context: Context[Progress], state: State) -> None:
    hud = context.hud
    entered = ease_out((state.progress() - SHOWN_FROM) / 0.2)
    hud.cover(fade(theme.INK, 0.35 * entered))
    hud.opacity = entered

    height = 342
    y = min(hud.area.height * 0.58, hud.area.height - height / 2 - 14) + 24 * (1 - entered)
    panel = Rect.around(hud.area.center[0], y, min(hud.area.width - 12, 470), height)
    hud.panel(panel)
    title, rest = panel.inset(12, 14).split_y(38)
    hud.label("GAME OVER", title, theme.SHOUT.sized(32).colored(theme.RED))
    line, rest = rest.split_y(26, 6)
    hud.label(f"{'🏆 ' * has_trophy(state)}The castle fell on day {state.day}", line, theme.TEXT)

    tallies, rest = rest.split_y(78, 14)
    figures = (
        ("days", "☀", state.days_survived, "Days survived"),
        ("kills", "🐉", state.kills, "Dragons slain"),
        ("gold", "●", state.gold, "Gold banked"),
    )
    for well, (key, icon, number, caption) in zip(tallies.columns(3, 5), figures, strict=True):
        hud.panel(well, theme.WELL, solid=False)
        figure, name, record = well.inset(1, 6).rows(3)
        best = max(number, context.records.bests.get(key, Best(0)).value)
        hud.label(icon + theme.short(number), figure.moved(0, 2), theme.PIXEL)
        hud.label(caption, name.moved(0, 3), theme.CAPTION)
        is_best = 0 < number == best
        font = theme.CAPTION.colored(theme.GOLD) if is_best else theme.CAPTION
        hud.label("Your best!" if is_best else f"Best {theme.short(best)}", record, font)

    shop, again = rest.split_y(-64, 16)
    hud.button(
        "PLAY AGAIN",
        again.inset(0, 2),
        lambda: context.send(Restart()),
        look=theme.GO,
        font=theme.PIXEL.sized(24),
    )
    if context.contest:
        name, terms = shop.inset(6, 6).rows(2)
        hud.label(context.contest, name, theme.PIXEL.colored(theme.GOLD))
        hud.label("Your best run goes to the clan's table", terms, theme.TEXT)
    else:
        _draw_shop(context, shop)


def _draw_shop(context: Context[Progress], area: Rect) -> None:
    hud, progress = context.hud, context.progress
    wallet, offer = area.split_x(area.width * 0.46, 8)
    bank, hearts = wallet.inset(6, 6).rows(2)
    gold = theme.TEXT.colored(theme.GOLD)
    hud.label(f"Bank ● {theme.short(progress.gold)}", bank, gold, align="left")
    start = tuning.HEARTS + progress.extra_hearts
    hud.label(f"Start with ♥ {start}", hearts, theme.TEXT, align="left")
    _offer_heart(context, offer.inset(0, 4))


def _offer_heart(context: Context[Progress], area: Rect) -> None:
    hud, price = context.hud, heart_price(context.progress)

    def buy() -> None:
        if buy_heart(context.progress):
            context.speaker.play("super")

    affordable = price is not None and price <= context.progress.gold
    face = hud.button("Buy a heart", area, buy, text="", look=theme.ARMED, enabled=affordable)
    name, cost = face.area.inset(6, 7).rows(2)
    hud.label("Buy a heart", name, theme.TEXT, opacity=face.opacity)
    hud.label("SOLD OUT" if price is None else f"●{price}", cost, theme.PIXEL, opacity=face.opacity)
