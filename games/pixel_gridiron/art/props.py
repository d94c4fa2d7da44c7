"""The sprites of one stage: players, the ball, and the small marks that are drawn on the field."""

import numpy as np

from games.kit.color import WHITE, Color, fade, rgb
from games.kit.draw2d.atlas import CENTER, FEET, Atlas, Sprite
from games.kit.draw2d.paint import Image, pixel_art
from games.pixel_gridiron.art import figures
from games.pixel_gridiron.art.pixels import blank, fill, ink, lettering, outlined, paste
from games.pixel_gridiron.art.teams import BOARS, INK, NAVY, YELLOW, Team
from games.pixel_gridiron.rules.state import Side

LARGEST_RING = 24
_PALETTE = {
    "Y": YELLOW,
    "W": WHITE,
    "O": rgb("#ff7a1a"),
    "K": INK,
    "s": fade(INK, 0.5),
}
_STAKE = ".OOO. OKKKO OKOKO OKKKO .OOO. ..O.. ..O.. ..K.. ..O.. ..O.. ..K.. ..O.. ..O.."


def _mark(rows: str) -> Image:
    return outlined(pixel_art(rows, _PALETTE), INK)


def _ring(radius: int) -> Image:
    ys, xs = np.indices((2 * radius + 1,) * 2) - radius
    image = blank(2 * radius + 1, 2 * radius + 1)
    image[np.abs(np.hypot(xs, ys) - radius + 0.4) < (0.9 if radius > 5 else 0.6)] = ink(WHITE)
    return image


def _disc(radius: int) -> Image:
    ys, xs = np.indices((2 * radius + 1,) * 2) - radius
    image: Image = (np.hypot(xs, ys) < radius + 0.3)[..., None] * ink(WHITE)
    return image


class Props:
    def __init__(self, atlas: Atlas, visitors: Team, *, tiny: bool) -> None:
        self._atlas = atlas
        add = atlas.add
        poses = figures.TINY_POSES if tiny else figures.POSES
        self.players: dict[tuple[Side, int, str], Sprite] = {}
        self.outlines: dict[str, Sprite] = {}
        for pose, rows in poses.items():
            for side, team in ((Side.HOME, BOARS), (Side.AWAY, visitors)):
                for skin in range(len(figures.SKINS)):
                    self.players[side, skin, pose] = add(figures.figure(rows, team, skin), FEET)
            halo = outlined(figures.figure(rows, BOARS, 0), YELLOW)
            self.outlines[pose] = add(halo, (0.5, 1 - 1 / len(halo)))
        self.officials = [
            add(figures.official(BOARS, 1, cheering=cheering), FEET) for cheering in (False, True)
        ]
        small_ball = ".BB. BWWB .bb."
        self.ball = add(figures.football(small_ball if tiny else figures.BALL))
        spinning = (small_ball, ".B. BWB BWB .b.") * 2 if tiny else figures.SPINNING_BALL
        self.spinning = [add(figures.football(rows)) for rows in spinning]
        shadow = (
            ".sssss. sssssss" if tiny else "..ssssssss.. ssssssssssss ssssssssssss ..ssssssss.."
        )
        self.shadow = add(pixel_art(shadow, _PALETTE))
        self.ball_shadow = add(pixel_art("sss" if tiny else ".ssss. ssssss .ssss.", _PALETTE))
        self.dot = add(pixel_art("W" if tiny else "WW WW", _PALETTE))
        self.spark = add(pixel_art("WW WW", _PALETTE))
        self.route_end = add(pixel_art("..Y.. .YYY. YYYYY .YYY. ..Y..", _PALETTE))
        self.cross = add(_mark("..W.. ..W.. WWWWW ..W.. ..W.."))
        self.pointer = add(_mark("YYY .Y." if tiny else "YYYYY .YYY. ..Y.."), FEET)
        self.star = add(pixel_art(".Y. YWY .Y.", _PALETTE))
        self.alert = add(_mark("WW WW WW WW .. WW"), FEET)
        self.stake = add(_mark(_STAKE), FEET)
        self.downs = [add(_down_marker(down), FEET) for down in range(1, 5)]
        self.disc = add(_disc(14))
        self._rings = [add(_ring(radius)) for radius in range(2, LARGEST_RING + 1)]

    def ring(self, radius: float) -> Sprite:
        return self._rings[max(2, min(LARGEST_RING, round(radius))) - 2]

    def tag(self, key: str, *, lit: bool) -> Sprite:
        """The key that throws to a receiver."""
        ground, color = (YELLOW, NAVY) if lit else (NAVY, YELLOW)
        return self._atlas.once(
            (key, lit), lambda: self._atlas.add(_plate(key, ground, color), CENTER)
        )


def _plate(text: str, ground: Color, color: Color) -> Image:
    letters = lettering(text, color)
    plate = blank(letters.shape[1] + 2, letters.shape[0] + 2)
    plate[:] = ink(ground)
    paste(plate, letters, 1, 1)
    return outlined(plate, INK)


def _down_marker(down: int) -> Image:
    image = blank(11, 19)
    fill(image, 4, 10, 3, 9, INK)
    fill(image, 5, 10, 1, 8, WHITE)
    paste(image, _plate(str(down), _PALETTE["O"], INK), 0, 0)
    return image
