"""Paints the whole stadium once for each of the crowd's poses, so that it is one card to draw."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.kit.color import darken, fade, lighten, mix, rgb
from games.kit.draw2d.paint import Image
from games.pixel_gridiron.art import figures
from games.pixel_gridiron.art.canvas import Canvas
from games.pixel_gridiron.art.teams import BOARS, CHALK, CYAN, INK, NAVY, YELLOW, Team
from games.pixel_gridiron.art.turf import Ground, paint_turf
from games.pixel_gridiron.rules import tuning as t


class Mood(IntEnum):
    CALM = 0
    RESTLESS = 1
    CHEERING = 2
    LEAPING = 3


_SEAT_WIDTH, _SEAT_HEIGHT = 7, 9
_SEATS_A_BLOCK = 15
_TERRACE, _RISER, _STEPS = rgb("#232c55"), rgb("#161c3c"), rgb("#566089")
# A fan's hair is H, face F and shirt J, on a terrace (t) above its riser (r).
_SITTING = "ttttttt ttttttt ttHHHtt ttFFFtt ttFFFtt tJJJJJt tJJJJJt tFjjjFt rrrrrrr"
_STANDING = "ttttttt ttHHHtt ttFFFtt ttFFFtt tJJJJJt tJJJJJt tFJJJFt ttjjjtt rrrrrrr"
_WAVING = "FtHHHtF FtFFFtF JtFFFtJ tJJJJJt ttJJJtt ttJJJtt ttjjjtt ttjtjtt rrrrrrr"
_EMPTY = "ttttttt ttttttt ttttttt ttttttt tsssstt tsssstt trrrrtt ttttttt rrrrrrr"
_AISLE = "aaaaaaa aaaaaaa sssssss aaaaaaa aaaaaaa sssssss aaaaaaa aaaaaaa sssssss"
_HAIR = rgb("#2a1d1a"), rgb("#6b3a1e"), rgb("#d9a441"), rgb("#1b1b24")
_NEUTRALS = CHALK, YELLOW, rgb("#64709c"), rgb("#39426e")
_SHIRTS_A_SIDE = 8
_BOARDS = (
    ("GO BOARS!", CHALK, BOARS.end_zone),
    ("8-BIT COLA", CHALK, rgb("#b3202f")),
    ("PIXEL CITY", YELLOW, NAVY),
    ("TUSK FM", NAVY, YELLOW),
    ("FIVEFOLD", CYAN, NAVY),
    ("RASTER AIR", NAVY, rgb("#dfe6f5")),
)
_RAIL = rgb("#7d88b0")
_WALL = 13
_RUN_OFF = 22
_COOLER = ".WWWW. OOOOOO OOWWOo OOOOOo OOOOoo .K..K. .K..K."


class _Stand(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
    light: tuple[float, ...]
    """Row by row from its top, or from its foot if it is the far stand. The last repeats."""
    visitors_from: float
    """The share of its width that the home fans have."""
    is_far: bool = False


def _stands(ground: Ground, far: int, near: int) -> list[_Stand]:
    """The floodlights are on the field: each row further from it is deeper in the night."""
    left, right = max(0, ground.x(0) - _RUN_OFF - 3), max(0, ground.x(t.WIDTH) + _RUN_OFF + 3)
    rising, falling = (
        (0.86, 0.78, 0.69, 0.6, 0.52, 0.44, 0.36, 0.3),
        (0.56, 0.45, 0.34, 0.23, 0.12, 0),
    )
    return [
        _Stand(0, 0, ground.width, far - _WALL, rising, 0.72, is_far=True),
        _Stand(0, near + 4, ground.width, ground.height, falling, 0.72),
        _Stand(0, far, left, near, (0.7,), 1),
        _Stand(right, far, ground.width, near, (0.7,), 0),
    ]


def _walls(ground: Ground) -> tuple[int, int]:
    """The heights at which the far wall ends and the near one begins."""
    touchline = 8 if ground.tiny else 21
    return ground.y(t.TOP) - touchline, ground.y(t.BOTTOM) + touchline + 2


def _paint_empty(ground: Ground, visitors: Team) -> Canvas:
    image = Canvas(ground.width, ground.height)
    paint_turf(image, ground, visitors)
    if not ground.tiny:
        _mark_team_areas(image, ground, visitors)
    _build_walls(image, ground, *_walls(ground))
    return image


def paint_stadium(
    ground: Ground, visitors: Team, moods: tuple[Mood, ...] = tuple(Mood)
) -> list[Canvas]:
    """A picture for each mood."""
    empty = _paint_empty(ground, visitors)
    pictures = [Canvas.of(empty.pixels) for _ in moods]
    for stand in _stands(ground, *_walls(ground)):
        seats = np.s_[max(0, stand.top) : max(0, stand.bottom), stand.left : stand.right]
        height, width = empty.pixels[seats].shape
        if width and height:
            for picture, crowd in zip(
                pictures, _crowds(width, height, stand, visitors, moods), strict=True
            ):
                picture.image()[seats] = crowd
    if not ground.tiny:
        for mood, picture in zip(moods, pictures, strict=True):
            _people_touchlines(picture, ground, visitors, mood)
    return pictures


def _build_walls(image: Canvas, ground: Ground, far: int, near: int) -> None:
    width = image.width
    image.box(0, far, width, 3, fade(INK, 0.3))
    image.box(0, far - _WALL, width, _WALL, INK)
    image.box(0, far - _WALL, width, 1, rgb("#aab4d4"))
    board = 92
    first = width // 2 % board - board * 3 // 2
    for number, x in enumerate(range(first, width, board)):
        text, color, backing = _BOARDS[number % len(_BOARDS)]
        image.box(x + 1, far - _WALL + 2, board - 1, _WALL - 2, darken(backing, 0.15))
        letters = Canvas.lettering(text, mix(color, backing, 0.15))
        image.stamp(letters, x + 1 + (board - letters.width) // 2, far - _WALL + 4)
    image.box(0, near, width, 4, _RISER)
    image.box(0, near, width, 2, _RAIL)
    for x in (ground.x(0) - _RUN_OFF - 3, ground.x(t.WIDTH) + _RUN_OFF):
        image.box(x, far, 3, near - far, _RISER)
        image.box(x + 1, far, 1, near - far, _RAIL)


@lru_cache(4)
def _fans(visitors: Team) -> Image:
    """Every kind of fan in every pose: the home side's, the visitors', a free seat and an aisle."""
    shirts = [
        color
        for team in (BOARS, visitors)
        for color in (team.jersey, team.jersey, team.helmet, team.end_zone, *_NEUTRALS)
    ]
    stone = {"t": _TERRACE, "r": _RISER, "s": darken(_STEPS, 0.35), "a": _STEPS}
    letters = np.array(
        [[list(row) for row in rows.split()] for rows in (_SITTING, _STANDING, _WAVING)]
    )
    fans = np.zeros((3 * len(shirts) + 2, *letters.shape), np.uint32)
    for number, fan in enumerate(fans[:-2]):
        shirt, skin = shirts[number // 3], figures.SKINS[number % 3]
        look = {"J": shirt, "j": darken(shirt, 0.3), "F": skin, "H": _HAIR[number % 4]}
        for letter, color in {**stone, **look}.items():
            fan[letters == letter] = Canvas.ink(color)
    fans[-2], fans[-1] = (Canvas.drawn(rows, stone).pixels for rows in (_EMPTY, _AISLE))
    return fans[..., None].view(np.uint8)


def _crowds(
    width: int, height: int, stand: _Stand, visitors: Team, moods: tuple[Mood, ...]
) -> list[Image]:
    rng = np.random.default_rng((stand.is_far, stand.left))
    rows, columns = height // _SEAT_HEIGHT + 1, width // _SEAT_WIDTH + 1
    column = np.arange(columns)
    visiting = rng.random((rows, columns)) < np.where(
        column >= columns * stand.visitors_from, 0.85, 0.06
    )
    who = rng.integers(0, 3 * _SHIRTS_A_SIDE, (rows, columns)) + 3 * _SHIRTS_A_SIDE * visiting
    who[rng.random(who.shape) < 0.07] = -2
    who[:, (column - columns // 2 + _SEATS_A_BLOCK // 2) % _SEATS_A_BLOCK == 0] = -1
    keenness = rng.random(who.shape)
    poses = (
        (keenness > 0.8) * 1 + (keenness > 0.96),
        (keenness % 0.3 > 0.25) * 1 + (keenness > 0.93),
        np.where(visiting, 0, 1 + (keenness > 0.5)),
        np.where(visiting, 0, 1 + (keenness <= 0.5)),
    )
    row = np.arange(rows)[::-1] if stand.is_far else np.arange(rows)
    light = (256 * np.take(stand.light, row, mode="clip")).astype(np.uint16)
    light = light.repeat(_SEAT_HEIGHT)[:, None, None]
    night = Canvas(1, 1, NAVY).image() * (256 - light)
    crowds = []
    for mood in moods:
        seats = _fans(visitors)[who, poses[mood]].transpose(0, 2, 1, 3, 4)
        seats = seats.reshape(rows * _SEAT_HEIGHT, columns * _SEAT_WIDTH, 4)
        lit = ((seats * light + night) >> 8).astype(np.uint8)
        crowds.append(lit[-height:, :width] if stand.is_far else lit[:height, :width])
    return crowds


def _mark_team_areas(image: Canvas, ground: Ground, visitors: Team) -> None:
    left, right = ground.x(300), ground.x(660)
    cooler = Canvas.drawn(
        _COOLER, {"W": CHALK, "O": rgb("#f97316"), "o": rgb("#c2560c"), "K": _STEPS}
    )
    for team, y in ((BOARS, ground.y(t.TOP) - 19), (visitors, ground.y(t.BOTTOM) + 8)):
        image.box(left, y, right - left, 13, fade(team.end_zone, 0.55))
        for x in range(left, right, 6):
            image.box(x, y + 13 if team is BOARS else y - 1, 4, 1, fade(YELLOW, 0.8))
        for x in (left + 4, right - 40):
            image.box(x, y + 4, 36, 5, INK)
            image.box(x + 1, y + 4, 34, 3, lighten(_STEPS, 0.45))
        for x in (left - 7, right + 7):
            image.stamp_centred(cooler.outlined(INK), x, y + 6)


def _people_touchlines(image: Canvas, ground: Ground, visitors: Team, mood: Mood) -> None:
    far, near = ground.y(t.TOP) - 5, ground.y(t.BOTTOM) + 22
    bench = (372, 394, 414, 440, 520, 542, 566, 588)
    cast = [
        *((figures.substitute, BOARS, x, far) for x in bench),
        *((figures.substitute, visitors, t.WIDTH - x, near) for x in bench),
        *((figures.cheerleader, BOARS, x, far) for x in (*range(30, 150, 26), 850, 876, 902, 928)),
        (figures.coach, BOARS, 480, far),
        (figures.coach, visitors, 480, near),
    ]
    for number, (draw, team, x, feet) in enumerate(cast):
        in_step = (number + mood) % 2 == 0
        glad = team is BOARS and mood >= Mood.CHEERING
        cheering = in_step and (glad or draw is figures.cheerleader)
        art = draw(team, number * 2 % 3, cheering=cheering)
        image.box(ground.x(x) - 5, feet - 2, 11, 3, fade(INK, 0.35))
        hop = 2 * (glad and in_step) - number % 3 // 2
        image.stamp(art, ground.x(x) - art.width // 2, feet - art.height - hop)
