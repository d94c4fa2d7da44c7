"""The list of worlds."""

from collections.abc import Callable
from functools import partial

from games.core.sim.rules import Action
from games.kit.rects import Rect
from games.kit.ui.hud import Hud
from games.kit.ui.scrolling import Scroll
from games.stick_tap.art import style
from games.stick_tap.hud.rows import draw_icon
from games.stick_tap.rules import economy, travel
from games.stick_tap.rules.actions import Visit
from games.stick_tap.rules.figures import short
from games.stick_tap.rules.perks import effects_of
from games.stick_tap.rules.state import Run
from games.stick_tap.rules.tuning import LANDMARKS, TOP_LEVEL
from games.stick_tap.rules.worlds import TWIST_TEXTS, world

_PITCH, _GAP = 96, 6
_TEXT = style.DETAIL._replace(line_height=1.15)
_NEWS = style.TEXT.sized(12.5)


def draw_worlds(
    hud: Hud,
    run: Run,
    area: Rect,
    scroll: Scroll,
    act: Callable[[Action], None],
    climb_again: Callable[[], None],
) -> None:
    """The newest is at the top, under a glimpse of the next."""
    listing, foot = area.split_y(-54, 4)
    note, again = foot.inset(6, 5).split_x(-120, 8)
    tribute = effects_of(run.journey.perks).tribute
    total = tribute * sum(run.journey.spare_crowns.values())
    text = f"Each Crown after a world's first adds {tribute:.0%} to all gains. Now: +{total:.0%}"
    hud.label(text, note, _TEXT, align="left", wrap=True)
    hud.button(
        "Climb again", again, climb_again, look=style.QUIET_BUTTON, enabled=run.ascensions > 0
    )
    ready = travel.worlds_with_a_crown_to_buy(run)
    with hud.scrolling(scroll, listing, (run.ascensions + 2) * _PITCH + _GAP) as top:
        for place, index in enumerate(range(run.ascensions + 1, -1, -1)):
            row = Rect(
                listing.x + 6, top + _GAP + place * _PITCH, listing.width - 14, _PITCH - _GAP
            )
            is_open, here = index <= run.ascensions, index == run.world
            face = hud.button(
                world(index).name,
                row,
                partial(act, Visit(index)),
                text="",
                look=style.GREEN_BUTTON if here else style.QUIET_BUTTON,
                enabled=is_open,
                key=Visit(index),
            )
            if face.visible:
                _draw_world(hud, run, index, face.area, ready=index in ready)


def _draw_world(hud: Hud, run: Run, index: int, face: Rect, *, ready: bool) -> None:
    about = world(index)
    draw_icon(hud, about.key, (face.x + 34, face.center[1]), side=52)
    title, rest = face.split_x(70)[1].inset(0, 5).split_x(-10)[0].split_y(22)
    rule, state = rest.split_y(-20)
    hud.label(about.name, title, style.BUTTON, align="left")
    hud.label(TWIST_TEXTS[about.twist], rule, _TEXT, align="left", wrap=True)
    if index > run.ascensions:
        text = f"Opens with the Crown of {world(index - 1).name}"
        hud.label(text, state, _NEWS.colored(style.GREY), align="left")
        return
    place = travel.world_at(run, index)
    hud.label(f"{short(place.score // 1)} {about.currency}", title, style.FIGURES, align="right")
    progress = f"Landmarks {economy.landmarks(place.levels)} / {LANDMARKS}"
    if place.levels[-1]:
        progress = f"Spare Crowns {run.journey.spare_crowns.get(index, 0)} / {TOP_LEVEL - 1}"
    hud.label(progress, state, _NEWS.colored(style.MINT), align="left")
    news = "Crown ready!" if ready else f"+{short(economy.parked_income(run, index, place))} / sec"
    font = _NEWS.colored(style.YELLOW if ready else style.PALE_BLUE)
    hud.label("You are here" if index == run.world else news, state, font, align="right")
