"""What is written and painted on the shop's rows."""

from games.kit.color import WHITE, fade
from games.kit.rects import Rect
from games.kit.ui.hud import Hud
from games.stick_tap.art import style
from games.stick_tap.art.icons import SIDE, paint_icon
from games.stick_tap.hud.shelves import ROW_HEIGHT
from games.stick_tap.hud.wording import effect_lines
from games.stick_tap.rules.figures import short
from games.stick_tap.rules.tuning import COSMETICS, UPGRADES

_TEXT_LEFT, _TEXT_RIGHT = SIDE + 18, 12
_DIM = 0.68


def _icon(hud: Hud, face: Rect, name: str, *, enabled: bool) -> None:
    atlas, zoom = hud.cards.atlas, hud.cards.zoom
    sprite = atlas.once(name, lambda: atlas.add(paint_icon(name, zoom)))
    hud.cards.add(
        sprite,
        face.x + 9 + SIDE / 2,
        face.y + ROW_HEIGHT / 2,
        tint=fade(WHITE, 1 if enabled else _DIM),
    )


def paint_upgrade(hud: Hud, face: Rect, index: int, level: int, cost: str, enabled: bool) -> None:
    upgrade = UPGRADES[index]
    _icon(hud, face, upgrade.name, enabled=enabled)
    outer, hud.opacity = hud.opacity, hud.opacity * (1 if enabled else _DIM)
    effects = effect_lines(upgrade)
    line = Rect(
        face.x + _TEXT_LEFT,
        face.y + 17 - 7 * len(effects),
        face.width - _TEXT_LEFT - _TEXT_RIGHT,
        20,
    )
    level_text = f"Lv {short(level)}"
    level_width = hud.type.width(level_text, style.DETAIL) + 1
    room = line.width - hud.type.width(cost, style.FIGURES) - level_width - 14
    name = hud.label(upgrade.name, line._replace(width=room), align="left")
    beside_name = Rect(name.right + 7, line.y + 1, level_width, line.height)
    hud.label(level_text, beside_name, style.DETAIL, align="left", opacity=0.85)
    hud.label(cost, line, style.FIGURES, align="right")
    for number, effect in enumerate(effects):
        hud.label(
            effect,
            line.moved(0, 20 - 2 * (len(effects) - 1) + 14 * number),
            style.DETAIL,
            align="left",
        )
    hud.opacity = outer


def paint_cosmetic(hud: Hud, face: Rect, key: str, state: str, enabled: bool) -> None:
    name = COSMETICS[key].name
    _icon(hud, face, name, enabled=enabled)
    outer, hud.opacity = hud.opacity, hud.opacity * (1 if enabled else _DIM)
    line = Rect(face.x + _TEXT_LEFT, face.y + 0, face.width - _TEXT_LEFT - _TEXT_RIGHT, ROW_HEIGHT)
    hud.label(name, line, align="left")
    color = style.YELLOW if state.startswith("Cost") else style.INK
    hud.label(state, line, style.FIGURES.sized(15).colored(color), align="right")
    hud.opacity = outer
