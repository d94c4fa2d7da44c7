"""The sprites of one stage: players, the ball, and the small marks that are drawn on the field."""

from games.kit.color import WHITE, Color, fade, rgb
from games.kit.draw2d.atlas import CENTER, FEET, Atlas, Sprite
from games.kit.rects import Point
from games.pixel_gridiron.art import figures
from games.pixel_gridiron.art.canvas import Canvas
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


def _mark(rows: str) -> Canvas:
    return Canvas.drawn(rows, _PALETTE).outlined(INK)


def _disc(radius: int) -> Canvas:
    disc = Canvas(2 * radius + 1, 2 * radius + 1)
    disc.fill(disc.oval(radius + 0.5, radius + 0.5, radius + 0.4, radius + 0.4), WHITE)
    return disc


def _ring(radius: int) -> Canvas:
    ring, inner = _disc(radius), radius - (1.3 if radius > 5 else 1)
    ring.fill(ring.oval(radius + 0.5, radius + 0.5, inner, inner), ".")
    return ring


def _spotlight(width: int, height: int) -> Canvas:
    """The ring on the grass under whoever has the ball."""
    ring, x, y = Canvas(width, height), width / 2, height / 2
    ring.fill(ring.oval(x, y, x, y), WHITE)
    ring.fill(ring.oval(x, y, x - 2, y - 1), ".")
    return ring


class Props:
    def __init__(self, atlas: Atlas, visitors: Team, *, tiny: bool) -> None:
        self._atlas = atlas

        def add(art: Canvas, anchor: Point = CENTER) -> Sprite:
            return atlas.add(art.image(), anchor)

        poses = figures.TINY_POSES if tiny else figures.POSES
        self.players: dict[tuple[Side, int, str], Sprite] = {}
        self.outlines: dict[tuple[Color, str], Sprite] = {}
        """Yellow for the player who is steered, and white for an opponent with the ball."""
        for pose, rows in poses.items():
            for side, team in ((Side.HOME, BOARS), (Side.AWAY, visitors)):
                for skin in range(len(figures.SKINS)):
                    self.players[side, skin, pose] = add(figures.figure(rows, team, skin), FEET)
            for color in (YELLOW, WHITE):
                halo = figures.figure(rows, BOARS, 0).outlined(color)
                self.outlines[color, pose] = add(halo, (0.5, 1 - 1 / halo.height))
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
        self.shadow = add(Canvas.drawn(shadow, _PALETTE))
        self.ball_shadow = add(Canvas.drawn("sss" if tiny else ".ssss. ssssss .ssss.", _PALETTE))
        self.dot = add(Canvas.drawn("W" if tiny else "WW WW", _PALETTE))
        self.spark = add(Canvas.drawn("WW WW", _PALETTE))
        self.route_end = add(Canvas.drawn("..Y.. .YYY. YYYYY .YYY. ..Y..", _PALETTE))
        self.cross = add(_mark("..W.. ..W.. WWWWW ..W.. ..W.."))
        self.pointer = add(_mark("YYY .Y." if tiny else "YYYYY .YYY. ..Y.."), FEET)
        self.ball_marker = add(
            figures.football(small_ball if tiny else figures.BALL).outlined(WHITE), FEET
        )
        self.spotlight = add(_spotlight(13, 5) if tiny else _spotlight(24, 10))
        self.star = add(Canvas.drawn(".Y. YWY .Y.", _PALETTE))
        self.alert = add(_mark("WW WW WW WW .. WW"), FEET)
        self.stake = add(_mark(_STAKE), FEET)
        self.downs = [add(_down_marker(down), FEET) for down in range(1, 5)]
        self.disc = add(_disc(14))
        self._rings = [add(_ring(radius)) for radius in range(2, LARGEST_RING + 1)]

    def ring(self, radius: float) -> Sprite:
        return self._rings[max(2, min(LARGEST_RING, round(radius))) - 2]

    def tag(self, key: str, lit: Color | None) -> Sprite:
        """The key that throws to a receiver."""
        ground, color = (lit, NAVY) if lit else (NAVY, YELLOW)
        return self._atlas.once(
            (key, lit), lambda: self._atlas.add(_plate(key, ground, color).image(), CENTER)
        )


def _plate(text: str, ground: Color, color: Color) -> Canvas:
    letters = Canvas.lettering(text, color)
    plate = Canvas(letters.width + 2, letters.height + 2, ground)
    plate.stamp(letters, 1, 1)
    return plate.outlined(INK)


def _down_marker(down: int) -> Canvas:
    image = Canvas(11, 19)
    image.box(4, 10, 3, 9, INK)
    image.box(5, 10, 1, 8, WHITE)
    image.stamp(_plate(str(down), _PALETTE["O"], INK), 0, 0)
    return image
