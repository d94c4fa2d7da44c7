"""The tree of perks."""

from functools import partial

from games.kit.color import WHITE, fade, rgb
from games.kit.draw2d.boxes import Box
from games.kit.rects import Rect
from games.kit.screen import Context
from games.kit.ui.hud import TOUCH
from games.stick_tap.art import style
from games.stick_tap.hud.rows import draw_icon
from games.stick_tap.rules import stars
from games.stick_tap.rules.actions import Learn, Unlearn
from games.stick_tap.rules.perks import BRANCHES, PERKS, is_reachable, parents
from games.stick_tap.rules.state import Keepsakes, Run

_SPOTS = (0, 0), (-1, 1), (1, 1), (-1, 2), (1, 2), (0, 3)
"""For each place in a branch: its side, and its row."""
_LEARNED = style.GREEN_BUTTON._replace(border_width=2)
_IN_REACH = style.BLUE_BUTTON._replace(border=style.YELLOW, border_width=2)
_OUT_OF_REACH = Box(rgb("#161c4a"), radius=12, border=fade(WHITE, 0.12))
_BRANCH = Box(fade(style.NIGHT, 0.45), radius=14)
_PRICE = Box(style.NIGHT, radius=6)
_SMALL = style.TEXT.sized(12.5)
_HOW_TO_EARN = (
    "Stars come from Crowns, and in later worlds from each new upgrade from Moon Vault on."
)


class PerkPage:
    def __init__(self, context: Context[Keepsakes]) -> None:
        self._context, self._hud = context, context.hud

    def draw(self, run: Run, area: Rect) -> None:
        hud, learned, in_reach = self._hud, run.journey.perks, stars.learnable(run)
        tree, foot = area.split_y(-(112 if area.width < 500 else 62), 4)
        branches = tree.columns(4, 6)
        if tree.height > tree.width:
            branches = [part for row in tree.rows(2, 4) for part in row.columns(2, 6)]
        places: dict[str, Rect] = {}
        for name, room in zip(BRANCHES, branches, strict=True):
            hud.box(room, _BRANCH)
            heading, room = room.inset(2).split_y(20)
            hud.label(name.upper(), heading, style.CAPTION)
            places |= _lay_out(name, room)
        for key, place in places.items():
            for parent in parents(key):
                color = style.MINT if {key, parent} <= set(learned) else fade(WHITE, 0.2)
                hud.cards.line(places[parent].center, place.center, 3, fade(color, hud.opacity))
        for key, place in places.items():
            look = _LEARNED if key in learned else _IN_REACH if key in in_reach else _OUT_OF_REACH
            self._draw_perk(key, place, look)
        self._draw_foot(run, foot)

    def _draw_perk(self, key: str, place: Rect, look: Box) -> None:
        hud, perk = self._hud, PERKS[key]
        press = partial(self._context.send, Unlearn(key) if look is _LEARNED else Learn(key))
        face = hud.button(perk.name, place, press, text="", look=look, key=key).area
        tint = fade(WHITE, 0.55 if look is _OUT_OF_REACH else 1)
        x, y = face.center
        roomy = face.height >= 76
        icon = (x, face.y + 25) if roomy else (x - (face.width > 56) * 6, y)
        draw_icon(hud, perk.name, icon, tint, side=36)
        if roomy:
            name = Rect(face.x + 3, face.y + 44, face.width - 6, face.height - 46)
            hud.label(perk.name, name, _SMALL._replace(line_height=1.1), wrap=True, opacity=tint[3])
        price = Rect(face.right - 19, face.y + 2, 17, 15)
        hud.box(price, _PRICE)
        font = _SMALL.colored(style.MINT if look is _LEARNED else style.YELLOW)
        hud.label("✓" if look is _LEARNED else str(perk.cost), price, font)

    def _draw_foot(self, run: Run, area: Rect) -> None:
        hud, learned, key = self._hud, run.journey.perks, self._hud.buttons.focus
        if area.height > 100:
            about, wallet = area.split_y(-TOUCH, 4)
        else:
            about, wallet = area.split_x(-200, 8)
            wallet = wallet.inset(0, (wallet.height - TOUCH) / 2)
        hud.panel(about, style.PILL, solid=False)
        title, text = "Perks can be swapped for free at any time", _HOW_TO_EARN
        if isinstance(key, str) and key in PERKS:
            perk = PERKS[key]
            state = f"★ {perk.cost}"
            if key in learned:
                state = f"press to get ★ {perk.cost} back"
            elif not is_reachable(key, learned):
                state += ", after " + " or ".join(PERKS[parent].name for parent in parents(key))
            title, text = f"{perk.name} · {state}", perk.text
        above, below = about.inset(12, 4).split_y(20)
        hud.label(title, above, style.FIGURES.sized(14), align="left")
        hud.label(text, below, style.DETAIL._replace(line_height=1.2), align="left", wrap=True)
        count, reset = wallet.split_x(-104, 4)
        hud.label(f"★ {stars.unspent(run)} left", count, style.FIGURES)
        hud.button("Reset all", reset, self._reset, look=style.QUIET_BUTTON, enabled=bool(learned))

    def _reset(self) -> None:
        for key, perk in PERKS.items():
            if perk.place == 0:
                self._context.send(Unlearn(key))


def _lay_out(branch: str, room: Rect) -> dict[str, Rect]:
    pitch = room.height / 4
    height = max(min(pitch - 14, 84), TOUCH)
    width = min(room.width / 2 - 7, 84 if height >= 76 else 62)
    places = {}
    for key, perk in PERKS.items():
        if perk.branch == branch:
            side, row = _SPOTS[perk.place]
            x, y = room.center[0] + side * (width / 2 + 3), room.y + pitch * (row + 0.5)
            places[key] = Rect(round(x - width / 2), round(y - height / 2), width, height)
    return places
