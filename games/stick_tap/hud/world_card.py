"""The cards that show the world, how its rule stands, and the next landmark."""

from games.core.durations import minutes_and_seconds
from games.core.sim.rules import TICK
from games.kit.color import WHITE, Color, fade
from games.kit.draw2d.boxes import Box
from games.kit.rects import Rect
from games.kit.ui.buttons import Press
from games.kit.ui.hud import Hud
from games.stick_tap.art import style
from games.stick_tap.art.scenery import scenery_of
from games.stick_tap.rules import economy, tapping, worlds
from games.stick_tap.rules.figures import short
from games.stick_tap.rules.rulesets import RULESETS
from games.stick_tap.rules.state import Run
from games.stick_tap.rules.tuning import LANDMARKS, UPGRADES
from games.stick_tap.rules.worlds import TWIST_TEXTS, Twist, world

_LOOK = style.PILL._replace(fill=fade(style.NIGHT, 0.86), radius=16)
_NEWS = _LOOK._replace(border=style.YELLOW, border_width=2)
_RULE = style.DETAIL._replace(line_height=1.15)
_STATE = style.TEXT.sized(12.5)
_READY = _STATE.colored(style.YELLOW)
_TROUGH = Box(fade(WHITE, 0.12))


def meter(run: Run) -> tuple[str, float]:
    """A few words on the world's rule, and how full its bar is."""
    timers, clock = run.timers, run.timers.clock
    match economy.twist(run):
        case Twist.SHOWERS if tapping.comet_progress(run) is not None:
            return "Catch the comet!", 1
        case Twist.SHOWERS:
            seconds = max(timers.comet_at - clock, 0) * TICK
            return "A comet is coming", max(1 - seconds / 20, 0)
        case Twist.ERUPTIONS if clock < timers.eruption_until:
            left = (timers.eruption_until - clock) / worlds.ERUPTION_TICKS
            return f"Erupting: ×{worlds.ERUPTION_FACTOR}!", left
        case Twist.ERUPTIONS:
            return f"Heat {timers.heat} / {worlds.FULL_HEAT}", timers.heat / worlds.FULL_HEAT
        case Twist.BEAT:
            return "Tap on the beat", clock % worlds.BEAT_TICKS / worlds.BEAT_TICKS
        case Twist.SALES if timers.sale is not None:
            return f"Sale: {UPGRADES[timers.sale].name}", 1 - clock / worlds.SALE_TICKS % 1
        case Twist.FROST:
            return f"Next tap ×{int(tapping.charge_factor(run))}", tapping.charge(run)
        case Twist.SETS:
            sets = economy.sets(run.levels)
            factor = short(economy.power_of(worlds.SET_FACTOR, sets))
            return f"{sets} at level 10: ×{factor}", sets / len(UPGRADES)
        case Twist.SAVINGS:
            share = economy.savings_share(run)
            return f"Savings ×{1 + (worlds.SAVINGS_FACTOR - 1) * share:.1f}", share
    built = economy.landmarks(run.levels)
    return f"Landmarks {built} / {LANDMARKS}", built / LANDMARKS


def draw_world_card(
    hud: Hud, area: Rect, run: Run, press: Press | None, *, news: bool = False
) -> None:
    """A tall one also spells out the rule. In a sprint it holds the time that is left.

    `news` says that a spare Crown can be bought in another world.
    """
    name, accent = world(run.world).name, scenery_of(run.world).accent
    if press:
        area = hud.button(
            "Worlds", area, press, text="", look=_NEWS if news else _LOOK, focused=False
        ).area
    else:
        hud.panel(area, _LOOK)
    title, rest = area.inset(10, 5).split_y(20)
    limit = RULESETS[run.rules].sprint_ticks
    room = title.split_x(-34)[0] if limit else title.split_x(-14)[0]
    hud.label(name, room, style.TITLE.sized(16).colored(accent), align="left")
    if limit:
        left = minutes_and_seconds((limit - run.climb_ticks + 59) * TICK)
        hud.label(left, title, style.FIGURES.sized(14), align="right")
    elif news:
        hud.label("Crown elsewhere" if area.height > 70 else "★", title, _READY, align="right")
    else:
        hud.label(
            f"World {run.world + 1} →" if area.height > 70 else "→", title, _RULE, align="right"
        )
    rule, state = rest.split_y(-25)
    if area.height > 70:
        hud.label(TWIST_TEXTS[economy.twist(run)], rule, _RULE, align="left", wrap=True)
    text, share = meter(run)
    state, bar = state.split_y(17, 2)
    hud.label(text, state, _STATE, align="left")
    _draw_bar(hud, bar, share, accent)


def draw_next_landmark(hud: Hud, area: Rect, upgrade: int, share: float, press: Press) -> None:
    """What to save for, and how much of its price is in hand."""
    face = hud.button("Next landmark", area, press, text="", look=_LOOK, focused=False).area
    caption, name, bar = (
        Rect(face.x + 10, face.y + top, face.width - 20, 16) for top in (4, 20, 39)
    )
    hud.label("Next", caption, _RULE, align="left")
    hud.label(f"{int(min(share, 1) * 100)}%", caption, _READY, align="right")
    hud.label(UPGRADES[upgrade].name, name, _STATE, align="left")
    _draw_bar(hud, bar, min(share, 1), style.YELLOW)


def _draw_bar(hud: Hud, area: Rect, share: float, color: Color) -> None:
    hud.box(area._replace(height=4), _TROUGH)
    hud.cards.rect(Rect(area.x, area.y, round(area.width * share), 4), color)
