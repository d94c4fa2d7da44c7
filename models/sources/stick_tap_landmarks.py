"""What Stick Tap's upgrades put in the scene.

Each fits between -1 and 1 across and upwards. A colour's alpha tells landmark.vert how to paint it:
1 is lit, SHINING gives off its own light, and anything less is a glow, which must be listed last.
"""

import numpy as np

from games.kit.color import Color, darken, fade, rgb
from games.kit.scene3d.geometry import Mesh, merge
from games.stick_tap.art.shapes import arc, disc, gem_star, sheet, sphere, spun, torus
from models.sources.stick_tap_solids import block, cone, faceted, lathe, tube

SHINING = 0.98
GOLD, DEEP_GOLD, STEEL = rgb("#ffcf3f"), rgb("#d98a12"), rgb("#9aa6d6")
PALE, STONE, DARK = rgb("#e6ebff"), rgb("#7f86b8"), rgb("#191b3a")
RED, PINK, VIOLET = rgb("#e83f5f"), rgb("#ff7ac8"), rgb("#9a63ff")
MINT, SKY, ORANGE = rgb("#6ff0d0"), rgb("#6cc8ff"), rgb("#ff8f2e")
WHITE = rgb("#ffffff")
GROUND = -0.5


def shining(mesh: Mesh, colour: Color) -> Mesh:
    return mesh.painted(fade(colour, SHINING))


def glow(radius: float, colour: Color, strength: float = 0.7, inner: float = 0) -> Mesh:
    """A soft disc that faces the camera."""
    away = np.linspace(1, 0, 7)
    paint = np.array([fade(colour, strength * (1 - share) ** 2) for share in away])
    flat = disc(inner + (radius - inner) * away, 20).painted(paint.repeat(21, axis=0))
    return flat.turned("x", 78)


def on_islet(seed: int, *parts: Mesh, turn: float = -24, glows: tuple[Mesh, ...] = ()) -> Mesh:
    """The parts stand on the origin."""
    profile = np.array([(0, -0.48), (0.26, -0.36), (0.5, -0.2), (0.72, -0.07), (0.74, 0)])
    points = spun(profile, 9)
    wobble = np.random.default_rng(seed).uniform(-0.05, 0.05, points.shape)
    wobble[0], wobble[-1], wobble[:, -1] = 0, 0, wobble[:, 0] * ((0,), (1,), (1,), (1,), (0,))
    shades = np.array([darken(STONE, share) for share in (0.75, 0.62, 0.48, 0.3, 0.2)])
    rock = faceted(sheet(points + wobble).painted(shades.repeat(10, axis=0)))
    top = disc((0.74, 0), 9).painted(darken(STONE, 0.12))
    standing = merge([rock, top, *parts]).turned("z", turn)
    return merge([standing, *glows]).moved(z=GROUND)


def castle() -> Mesh:
    def tower(radius: float, height: float) -> Mesh:
        roof = cone(radius * 1.35, 0, radius * 2.5).moved(z=height).painted(RED)
        window = shining(block(0.07, 0.04, 0.12), GOLD).moved(0.04, -radius, height - 0.2)
        return merge([cone(radius, radius, height).painted(PALE), roof, window])

    teeth = [block(0.08, 0.08, 0.08).moved(x, -0.22, 0.36) for x in (-0.15, 0, 0.15)]
    return on_islet(
        1,
        merge([block(0.8, 0.52, 0.36), *teeth]).painted(darken(PALE, 0.1)),
        shining(block(0.16, 0.04, 0.24), ORANGE).moved(y=-0.26),
        *(tower(0.14, 0.56).moved(x, -0.22) for x in (-0.4, 0.4)),
        tower(0.19, 0.84).moved(y=0.1),
        cone(0.012, 0.012, 0.16, 5).moved(0, 0.1, 1.3).painted(PALE),
        block(0.18, 0.01, 0.09).moved(0.09, 0.1, 1.37).painted(GOLD),
        turn=-16,
    )


def reactor() -> Mesh:
    turn = np.linspace(0, 2 * np.pi, 41)
    loop = np.column_stack([0.58 * np.cos(turn), 0.25 * np.sin(2 * turn)])
    return on_islet(
        2,
        cone(0.46, 0.38, 0.14).painted(STEEL),
        shining(torus(0.33, 0.035, 18, 5), MINT).moved(z=0.15),
        cone(0.26, 0.1, 0.32).moved(z=0.14).painted(darken(STEEL, 0.3)),
        shining(tube(loop, 0.065, 8), MINT).moved(z=0.86),
        shining(sphere(0.12), WHITE).moved(z=0.86),
        turn=0,
        glows=(glow(0.64, MINT).moved(0, 0.1, 0.86),),
    )


def forge() -> Mesh:
    iron = rgb("#59608f")
    hammer = merge(
        [cone(0.03, 0.03, 0.6, 6).painted(DEEP_GOLD), block(0.28, 0.14, 0.14).moved(z=0.54)]
    )
    rays = [cone(0.07, 0, 0.2, 6).moved(z=0.27).turned("y", angle) for angle in range(0, 360, 36)]
    return on_islet(
        3,
        block(0.62, 0.42, 0.2, taper=0.45).painted(iron),
        block(0.28, 0.2, 0.14, taper=1.9).moved(z=0.2).painted(iron),
        block(0.66, 0.38, 0.12).moved(z=0.34).painted(STEEL),
        cone(0.09, 0, 0.34).turned("y", -90).moved(-0.33, 0, 0.38).painted(STEEL),
        shining(block(0.34, 0.14, 0.05), ORANGE).moved(z=0.46),
        hammer.turned("y", -14).moved(0.58, -0.12),
        shining(sphere(0.25, 18), rgb("#ffe27a")).moved(z=0.98),
        shining(merge(rays), ORANGE).moved(z=0.98),
        turn=-14,
        glows=(glow(0.56, ORANGE, 0.9).moved(0, 0.1, 0.95),),
    )


def pyramid() -> Mesh:
    steps = [
        block(0.98 - 0.2 * tier, 0.98 - 0.2 * tier, 0.16, 0.88).moved(z=0.16 * tier)
        for tier in range(4)
    ]
    eye = merge(
        [
            shining(sphere(0.3, 16).scaled(1, 0.25, 0.52), rgb("#e4d2ff")),
            shining(sphere(0.125, 12).scaled(1, 0.5, 1), VIOLET).moved(y=-0.06),
            shining(sphere(0.06, 8), DARK).moved(y=-0.1),
        ]
    )
    return on_islet(
        4,
        merge(steps).painted(rgb("#5a3fb0")),
        block(0.22, 0.22, 0.2, 0).moved(z=0.64).painted(GOLD),
        eye.turned("z", 30).moved(z=1.08),
        turn=-30,
        glows=(glow(0.45, VIOLET, 0.9).moved(0, 0.15, 1.05),),
    )


def vault() -> Mesh:
    door = merge(
        [
            cone(0.25, 0.23, 0.05, 18).painted(darken(STEEL, 0.35)),
            torus(0.25, 0.035, 18, 5).moved(z=0.03).painted(GOLD),
            *(block(0.34, 0.035, 0.08).turned("z", a).painted(GOLD) for a in (0, 60, 120)),
        ]
    )
    coins = [
        cone(0.09, 0.09, height, 10).moved(x, y).painted(GOLD)
        for x, y, height in ((-0.5, -0.3, 0.2), (-0.36, -0.46, 0.1), (0.52, -0.2, 0.16))
    ]
    return on_islet(
        5,
        block(0.74, 0.6, 0.72).painted(STEEL),
        block(0.82, 0.68, 0.07).moved(z=0.72).painted(PALE),
        door.turned("x", 90).moved(0, -0.3, 0.37),
        *coins,
        gem_star(0.3, 0.1).turned("z", 24).moved(z=1.1).painted(GOLD),
        glows=(glow(0.42, GOLD).moved(0, 0.15, 1.08),),
    )


def throne() -> Mesh:
    arms = [block(0.09, 0.36, 0.34).moved(x, -0.05, 0.08) for x in (-0.24, 0.24)]
    spikes = [
        block(0.12, 0.08, 0.2 - abs(x) * 0.4, 0).moved(x, 0.13, 0.72) for x in (-0.17, 0, 0.17)
    ]
    hole = merge(
        [
            shining(sphere(0.27, 22), rgb("#020106")),
            shining(torus(0.29, 0.028, 26, 5).turned("x", 78), rgb("#fff0c4")),
            shining(torus(0.56, 0.06, 30, 5).scaled(z=0.3).turned("y", 14), ORANGE),
            shining(torus(0.44, 0.06, 30, 5).scaled(z=0.3).turned("y", 14), rgb("#ffd98a")),
        ]
    )
    return on_islet(
        6,
        cone(0.56, 0.52, 0.08, 18).painted(rgb("#4b2d86")),
        merge([*arms, *spikes, block(0.48, 0.1, 0.72).moved(y=0.13)]).painted(GOLD),
        block(0.4, 0.34, 0.28).moved(y=-0.06).painted(RED),
        block(0.32, 0.04, 0.38).moved(0, 0.07, 0.28).painted(RED),
        hole.moved(0, 0.3, 1.06),
        turn=-12,
        glows=(glow(0.46, ORANGE, 0.9, inner=0.27).moved(0.06, 0.4, 1.04),),
    )


def hourglass() -> Mesh:
    heights = np.linspace(-1, 1, 13)
    widths = 0.035 + 0.27 * np.sin(np.abs(heights) * 2) ** 1.4
    glass = np.column_stack([widths, heights * 0.5])
    posts = [cone(0.03, 0.03, 1.04, 6).moved(x, 0.08, -0.52) for x in (-0.38, 0.38)]
    lids = [cone(0.44, 0.44, 0.08, 18).moved(z=z) for z in (-0.58, 0.5)]
    frame = merge(
        [
            merge([*posts, *lids]).painted(GOLD),
            shining(cone(0.26, 0, 0.26).moved(z=-0.5), SKY),
            shining(cone(0.02, 0.23, 0.25).moved(z=0.02), SKY),
            shining(cone(0.014, 0.014, 0.3, 5).moved(z=-0.28), WHITE),
            lathe(glass).painted(fade(PALE, 0.3)),
        ]
    )
    tilted = frame.turned("y", 14).moved(z=0.74)
    return on_islet(7, tilted, turn=0, glows=(glow(0.72, SKY, 0.5).moved(0, 0.5, 0.7),))


def engine() -> Mesh:
    def gear(radius: float, teeth: int) -> Mesh:
        tooth = block(0.1, 0.08, 0.1).moved(z=radius - 0.02)
        wheel = torus(radius - 0.05, 0.065, 16, 5).turned("x", 90)
        return merge([wheel, *(tooth.turned("y", 360 * i / teeth) for i in range(teeth))])

    orbit = torus(0.5, 0.024, 28, 5).turned("x", 16)
    return on_islet(
        8,
        block(0.56, 0.4, 0.3, 0.7).painted(STEEL),
        gear(0.2, 8).moved(-0.3, -0.28, 0.24).painted(GOLD),
        gear(0.14, 6).moved(0.3, -0.3, 0.19).painted(DEEP_GOLD),
        *(shining(orbit.turned("y", a), PINK).moved(z=0.92) for a in (0, 60, 120)),
        shining(sphere(0.16, 14), WHITE).moved(z=0.92),
        turn=-10,
        glows=(glow(0.58, PINK, 0.8).moved(0, 0.2, 0.9),),
    )


def moon() -> Mesh:
    ball = sphere(0.68, 40)
    shade = np.ones(len(ball.positions))
    random = np.random.default_rng(3)
    for size in (0.42, 0.36, 0.3, 0.3, 0.26, *[0.2] * 14):
        centre = random.normal(size=3)
        apart = np.linalg.norm(ball.normals - centre / np.linalg.norm(centre), axis=1)
        shade -= 0.24 * np.clip((size - apart) / 0.08, 0, 1)
    paint = np.column_stack([shade * 0.92, shade * 0.94, shade * 0.9 + 0.1, np.ones_like(shade)])
    return merge([ball.painted(paint.clip(0, 1)), glow(1, PALE, 0.5, inner=0.55)])


def _crown(metal: Color, jewels: tuple[Color, Color]) -> Mesh:
    band = lathe([(0.5, 0), (0.56, 0.3), (0.5, 0.3), (0.44, 0)], 24)
    point = merge([block(0.14, 0.42, 0.42, 0).moved(z=0.29), sphere(0.07, 8).moved(z=0.72)])
    parts = [band.painted(metal), torus(0.52, 0.06, 24, 5).painted(darken(metal, 0.15))]
    for index in range(8):
        jewel = sphere(0.075, 8).moved(0.54, 0, 0.17).painted(jewels[index % 2])
        leaning = point.turned("y", 10).moved(0.46).painted(metal)
        parts.append(merge([leaning, jewel]).turned("z", 45 * index))
    return merge(parts)


def crowned_planet() -> Mesh:
    ball = sphere(0.5, 22)
    bands = 0.5 + 0.5 * np.sin(ball.positions[:, 2:] * 19)
    paint = np.array(VIOLET) + bands * (0.2, 0.18, 0, 0)
    rings = disc((0.95, 0.82, 0.8, 0.68), 28).painted(rgb("#ffc4ec")).turned("x", 8)
    crown = _crown(GOLD, (SKY, WHITE)).scaled(0.55, 0.55, 0.55).moved(z=0.42)
    return merge([ball.painted(paint), rings, crown]).moved(z=-0.1)


def burst() -> Mesh:
    spikes = [
        cone(0.16, 0, 0.9 if index % 2 else 0.68, 5).turned("y", 30 * index).turned("z", turn)
        for turn in (0, 60, 120)
        for index in range(12)
    ]
    core = shining(sphere(0.3, 12), WHITE)
    return merge([faceted(merge(spikes)).painted(PINK), core, glow(1, PINK, 0.9)])


def diamond() -> Mesh:
    cut = faceted(sheet(spun(np.array([(0, -0.7), (0.7, 0.18), (0.42, 0.5), (0, 0.5)]), 8)))
    hues = np.array([SKY, WHITE, MINT, rgb("#b9dcff"), rgb("#ffd6f6")])
    paint = hues[np.arange(len(cut.triangles)) * 3 % len(hues)].repeat(3, axis=0)
    return merge([cut.painted(paint), glow(1, SKY, 0.8)])


def galaxy() -> Mesh:
    random, specks = np.random.default_rng(5), []
    for index in range(110):
        reach = 0.12 + 0.78 * index / 110
        angle = np.degrees(reach * 6.5) + 180 * index + random.normal(0, 7)
        x, y = arc(angle, angle, 1)[0] * reach
        colour = (WHITE, SKY, VIOLET, PINK)[int(reach * 3 + random.random())]
        speck = sphere(0.062 - 0.04 * reach, 5).moved(x, y, random.normal(0, 0.015))
        specks.append(shining(speck, colour))
    core = shining(sphere(0.14), rgb("#fff3d0"))
    haze = glow(1, VIOLET, 0.9).turned("x", -78).moved(z=-0.06)
    return merge([*specks, core, haze]).turned("x", 24)


def great_crown() -> Mesh:
    crown = _crown(GOLD, (RED, SKY)).scaled(1.15, 1.15, 1.25).moved(z=-0.46)
    return merge([crown, glow(1, GOLD, 0.9).moved(y=0.7, z=-0.15)])


def clone() -> Mesh:
    limbs: list[tuple[list[tuple[float, float]], float]] = [
        ([(0, 0.12), (0, -0.35)], 0.15),
        *(([(0, 0), (side * 0.3, 0.02), (side * 0.46, 0.26)], 0.065) for side in (-1, 1)),
        *(([(side * 0.06, -0.3), (side * 0.22, -0.84)], 0.08) for side in (-1, 1)),
    ]
    ends = [
        sphere(radius * 1.3, 8).moved(path[-1][0], 0, path[-1][1]) for path, radius in limbs[1:]
    ]
    body = merge([*(tube(*limb) for limb in limbs), *ends, sphere(0.38, 18).moved(z=0.5)])
    eyes = [sphere(0.06, 8).scaled(z=1.4).moved(x, -0.34, 0.56) for x in (-0.13, 0.13)]
    smile = tube(arc(215, 325, 4) * 0.1, 0.02, 5).moved(0, -0.38, 0.5)
    return merge([body.painted(rgb("#b8ffee")), merge([*eyes, smile]).painted(DARK)])


def models() -> dict[str, Mesh | dict[str, Mesh]]:
    standing = castle, reactor, forge, pyramid, vault, throne, hourglass, engine
    moving = moon, crowned_planet, burst, diamond, galaxy, great_crown, clone
    return {"stick_tap/landmarks": {make.__name__: make() for make in (*standing, *moving)}}
