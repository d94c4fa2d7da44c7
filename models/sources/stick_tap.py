"""Stick Tap's faces, hats and accessories.

What is worn on the head is modelled round the head's centre, and the chain round the neck. The
figure faces along -y. Flat shapes are listed from back to front, since their edges blend.
"""

import numpy as np
from numpy.typing import ArrayLike

from games.kit.color import Color, rgb
from games.kit.scene3d.geometry import Floats, Mesh, merge, unit
from games.stick_tap.art.shapes import arc, gem_star, sheet, soft_edged, sphere, spun, tinted, torus
from games.stick_tap.view.puppet import HEAD_RADIUS
from models.sources.stick_tap_solids import lathe, tube

INK, GLINT = rgb("#12142e"), rgb("#ffffff")
BLUSH, TONGUE = rgb("#ff9db4"), rgb("#ff6b8b")
GOLD, DEEP_GOLD = rgb("#ffcb38"), rgb("#e0940f")
PALE_BLUE, BLUE, DEEP_BLUE = rgb("#3d8dff"), rgb("#1f5ff5"), rgb("#1c4fd6")
EYE_X, EYE_Z = 0.195, 0.0


def _upright(lines: list[Floats], from_edge: tuple[float, ...]) -> Mesh:
    """A surface through lines of (x, z), each so far from its outline."""
    x, z = np.array(lines).transpose(2, 0, 1)
    flat = sheet(np.stack([x, 0 * x, z], axis=-1), (0, -1, 0))
    return soft_edged(flat, np.repeat(from_edge, x.shape[1]))


def patch(outline: Floats) -> Mesh:
    """A convex outline of (x, z), anticlockwise, filled from its middle."""
    centre = outline.mean(axis=0)
    return _upright([outline, 0 * outline + centre], from_edge=(0, 1))


def oval(x: float, z: float, half_width: float, half_height: float) -> Mesh:
    return patch(arc(0, 360, 14) * (half_width, half_height) + (x, z))


def rounded(half_width: float, half_height: float, radius: float) -> Mesh:
    inner = np.array([half_width, half_height]) - radius
    signs = [(1, 1), (-1, 1), (-1, -1), (1, -1)]
    corners = [arc(90 * i, 90 * i + 90, 4) * radius + inner * sign for i, sign in enumerate(signs)]
    return patch(np.concatenate([*corners, corners[0][:1]]))


def stroke(points: ArrayLike, width: float) -> Mesh:
    """A flat line through points of (x, z), with round ends."""
    path = np.asarray(points, float)
    along = unit(np.gradient(path, axis=0))
    left = along[:, ::-1] * (-width / 2, width / 2)
    ends = [oval(x, z, width / 2, width / 2) for x, z in (path[0], path[-1])]
    return merge([_upright([path - left, path, path + left], (0, 1, 0)), *ends])


def on_head(flat: Mesh, colour: Color, lift: float = 0.012) -> Mesh:
    """A flat shape, wrapped round the front of the head."""
    longitude, _, latitude = flat.positions.T / HEAD_RADIUS
    ring = np.cos(latitude)
    normals = np.column_stack(
        [ring * np.sin(longitude), -ring * np.cos(longitude), np.sin(latitude)]
    )
    return Mesh.of(normals * (HEAD_RADIUS + lift), flat.triangles, normals, flat.colours * colour)


def both_sides(mesh: Mesh) -> Mesh:
    return merge([mesh, mesh.scaled(x=-1)])


def faces() -> dict[str, Mesh]:
    glints = [oval(side * EYE_X - 0.02, EYE_Z + 0.04, 0.03, 0.033) for side in (-1, 1)]
    open_eyes = merge(
        [
            on_head(both_sides(oval(EYE_X, EYE_Z, 0.074, 0.108)), INK),
            on_head(merge(glints), GLINT),
        ]
    )
    shut, beaming = (
        on_head(both_sides(stroke(curve * (0.07, height) + (EYE_X, EYE_Z - 0.02), 0.048)), INK)
        for curve, height in ((arc(200, 340, 6), 0.03), (arc(10, 170, 8), 0.075))
    )
    lids = [np.linspace((EYE_X - 0.055, EYE_Z), (EYE_X + 0.065, z), 3) for z in (-0.06, 0.065)]
    screwed_up = on_head(both_sides(merge(stroke(lid, 0.05) for lid in lids)), INK)

    smile = on_head(stroke(arc(212, 328, 8) * (0.115, 0.11) + (0, -0.1), 0.046), INK)
    bowl = np.concatenate([arc(180, 360, 12) * (0.115, 0.135), arc(0, 180, 8) * (0.115, 0.018)])
    laugh = merge(
        [
            on_head(patch(bowl + np.array([0, -0.15])), INK),
            on_head(oval(0, -0.243, 0.058, 0.032), TONGUE),
        ]
    )
    cheeks = on_head(both_sides(oval(0.325, -0.135, 0.068, 0.042)), BLUSH)
    return {
        "calm": merge([open_eyes, smile, cheeks]),
        "blink": merge([shut, smile, cheeks]),
        "grin": merge([open_eyes, laugh, cheeks]),
        "joy": merge([beaming, laugh, cheeks]),
        "wow": merge([screwed_up, laugh, cheeks]),
    }


def cap() -> Mesh:
    radius, latitude = HEAD_RADIUS + 0.04, 22
    rim, rim_height = arc(latitude, latitude, 1)[0] * radius
    x, y = arc(180, 360, 18).T
    root = np.column_stack([rim * x, rim * y, 0 * x + rim_height + 0.02])
    reach = np.maximum(-y, 0)[:, None] ** 1.2
    rows = [root + reach * (0, -0.4 * share, -0.25 * share**1.3) for share in (1, 0.85, 0.4, 0)]
    peak = sheet(np.array(rows), unit(np.array([0, -1, 0.9])))
    peak = soft_edged(peak.painted(PALE_BLUE), np.repeat((0, 0.15, 0.6, 1), len(x)))
    badge = gem_star(0.11, 0.03).moved(y=-radius).turned("x", -38)
    button = sphere(0.06, 10).moved(z=radius).painted(PALE_BLUE)
    dome = merge([sphere(radius, 32, from_latitude=latitude).painted(BLUE), button, badge])
    whole = merge(
        [
            dome.moved(z=-rim_height).scaled(z=1.22).moved(z=rim_height),
            torus(rim - 0.015, 0.04, 28, 6).moved(z=rim_height).painted(DEEP_BLUE),
            peak,
        ]
    )
    return whole.turned("x", -11).turned("z", 14).turned("y", -7)


def crown() -> Mesh:
    """It turns about z, so it sits level."""
    spikes, steps, foot = 6, 8, 0.44
    around = spun(np.array([(1.0, 0.0)]), spikes * steps)[0]
    spike = np.abs(np.arange(len(around)) % steps / steps * 2 - 1) ** 1.5
    heights = np.array([0 * spike, 0.15 + 0.23 * spike])[..., None]
    wall = around * (0.35 + heights * 0.27) + (heights + foot) * (0, 0, 1)
    normals = unit(around + np.array([0, 0, 0.1]))
    from_top = (heights[1] - heights) / 0.38
    tip = sphere(0.056, 8).moved(0.35 + 0.38 * 0.27, 0, foot + 0.39).painted(GOLD)
    # The wall vanishes where it is seen edge on, so each orb also stands on a round spike.
    post = tube([(0.365, foot + 0.05), (0.35 + 0.38 * 0.27, foot + 0.38)], (0.05, 0.026), 8)
    gem = sphere(0.055, 8).scaled(0.6, 1, 1.25).moved(0.39, 0, foot + 0.14)
    parts = [
        soft_edged(sheet(wall[::-1], -normals).painted(DEEP_GOLD), from_top[::-1]),
        soft_edged(sheet(wall, normals).painted(GOLD), from_top),
        torus(0.365, 0.046, 24, 6).moved(z=foot + 0.01).painted(DEEP_GOLD),
    ]
    for index in range(spikes):
        jewel = gem.painted(rgb("#ff3d7f") if index % 2 else rgb("#35c8ff"))
        parts.append(merge([post.painted(GOLD), tip, jewel]).turned("z", index * 360 / spikes))
    return merge(parts)


def shades() -> Mesh:
    frame, lens = rgb("#07070f"), rgb("#1d2242")
    bridge = stroke(np.linspace((-0.74, 0.075), (0.74, 0.075), 17), 0.045)
    gleams = [
        stroke(np.linspace((x - 0.09 + gap, -0.045), (x - 0.03 + gap, 0.06), 3), width)
        for x in (-0.2, 0.2)
        for gap, width in ((0, 0.03), (0.055, 0.014))
    ]
    return merge(
        [
            on_head(bridge, frame),
            on_head(both_sides(rounded(0.17, 0.122, 0.05).moved(0.2, 0, 0.005)), frame, 0.035),
            on_head(both_sides(rounded(0.145, 0.097, 0.035).moved(0.2, 0, 0.005)), lens, 0.045),
            on_head(merge(gleams), rgb("#9db8ff"), 0.056),
        ]
    )


def chain() -> Mesh:
    """A ring of beaded links that droops over the chest, with a four-leaf clover on a medal."""
    links = []
    for index, (x, y) in enumerate(arc(150, 390, 14)):
        droop = (1 - y) / 2
        place = 0.285 * x, 0.27 * y - 0.05, -0.02 - 0.3 * droop**2
        links.append(sphere(0.058, 7).moved(*place).painted(GOLD if index % 2 else DEEP_GOLD))
    leaves = [oval(x * 0.046, z * 0.046, 0.04, 0.04) for x, z in arc(45, 315, 3)]
    medal = merge(
        [
            torus(0.118, 0.034, 16, 6).turned("x", 90).painted(GOLD),
            tinted(oval(0, 0, 0.115, 0.115), GOLD),
            tinted(merge(leaves).moved(y=-0.012), rgb("#12a150")),
        ]
    )
    return merge([*links, medal.moved(0, -0.36, -0.49)])


def _sprig(points: ArrayLike, radii: tuple[float, float]) -> Mesh:
    """A tapering curve through three points of (x, z), with a round tip."""
    t = np.linspace(0, 1, 7)[:, None]
    start, bend, end = np.asarray(points, float)
    path = (1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t * t * end
    return merge([tube(path, np.linspace(*radii, 7)), sphere(radii[1], 8).moved(end[0], 0, end[1])])


def antlers() -> Mesh:
    beam = _sprig([(0.24, 0.46), (0.62, 0.62), (0.6, 1.08)], (0.065, 0.04))
    inner = _sprig([(0.4, 0.6), (0.3, 0.74), (0.3, 0.94)], (0.05, 0.036))
    outer = _sprig([(0.52, 0.7), (0.72, 0.68), (0.84, 0.86)], (0.05, 0.036))
    return both_sides(merge([inner, outer, beam])).painted(rgb("#ffe3b8"))


def horns() -> Mesh:
    horn = _sprig([(0.3, 0.36), (0.72, 0.5), (0.56, 0.96)], (0.16, 0.018))
    shade = np.clip(horn.positions[:, 2:] * 1.6 - 0.6, 0, 1)
    return both_sides(horn.painted(np.array(rgb("#6b2438")) + shade * (0.55, 0.7, 0.5, 0)))


def headphones() -> Mesh:
    band = tube(arc(0, 180, 18) * 0.66, 0.06).painted(rgb("#35306e"))
    cup = sphere(0.25, 18).scaled(x=0.62).moved(0.62, -0.04).painted(rgb("#ff3fb4"))
    pad = sphere(0.13, 12).scaled(x=0.6).moved(0.74, -0.06).painted(rgb("#3ff0ff"))
    return merge([band, both_sides(merge([cup, pad]))])


def _drum(bottom: float, top: float, height: float) -> Mesh:
    """A hat's crown, with a rounded edge."""
    edge = arc(0, 90, 3) * 0.06 + (top - 0.06, height - 0.06)
    return lathe([(bottom, 0), (top, height - 0.08), *edge, (0, height + 0.02)], 26)


def fez() -> Mesh:
    cord = _sprig([(0, 0.46), (0.4, 0.54), (0.38, 0.2)], (0.022, 0.022))
    tassel = sphere(0.06, 10).scaled(z=1.8).moved(0.39, 0, 0.14)
    hat = [_drum(0.36, 0.27, 0.44).painted(rgb("#e02f4a")), merge([cord, tassel]).painted(GOLD)]
    return merge(hat).moved(z=0.44).turned("y", -12)


def bobble() -> Mesh:
    dome = sphere(0.6, 28, from_latitude=24)
    stripes = np.sin(dome.positions[:, 2:] * 30) > 0.3
    knitted = dome.painted(np.where(stripes, rgb("#ff8aa0"), rgb("#f0405e"))).scaled(z=1.3)
    fur = merge([torus(0.52, 0.1, 28, 8).moved(z=0.3), sphere(0.17, 14).moved(z=0.9)])
    return merge([knitted, fur.painted(GLINT)]).turned("x", -10).turned("y", 8)


def top_hat() -> Mesh:
    felt = rgb("#5c3a36")
    brim = sphere(0.6, 26).scaled(z=0.13).painted(felt)
    band = lathe([(0.375, 0.05), (0.385, 0.2)], 26).painted(DEEP_GOLD)
    lens = merge(
        [
            torus(0.1, 0.036, 14, 6).turned("x", 90).painted(GOLD),
            sphere(0.095, 10).scaled(y=0.4).painted(rgb("#7fe8ff")),
        ]
    )
    goggles = both_sides(lens.moved(0.135, -0.39, 0.18))
    hat = merge([brim, _drum(0.36, 0.41, 0.58).painted(felt), band, goggles])
    return hat.moved(z=0.46).turned("y", 9)


def sprout() -> Mesh:
    green = rgb("#43c85a")
    stem = _sprig([(0, 0.52), (-0.06, 0.72), (0.02, 0.92)], (0.04, 0.03)).painted(green)
    leaf = sphere(0.2, 14).scaled(1, 0.4, 0.46).moved(0.2).turned("y", -22).moved(z=0.66)
    petal = sphere(0.085, 10).scaled(y=0.5).moved(z=0.12).painted(rgb("#ff9ccf"))
    petals = [petal.turned("y", 72 * index) for index in range(5)]
    flower = merge([*petals, sphere(0.075, 10).moved(y=-0.04).painted(GOLD)])
    return merge([stem, both_sides(leaf).painted(green), flower.moved(0.02, -0.04, 0.98)])


def halo() -> Mesh:
    return torus(0.42, 0.062, 32, 10).painted(rgb("#ffe45c")).turned("x", 22).moved(z=0.84)


def models() -> dict[str, Mesh | dict[str, Mesh]]:
    return {
        "stick_tap/face": faces(),
        "stick_tap/cap": cap(),
        "stick_tap/crown": crown(),
        "stick_tap/outfits": {
            hat.__name__: hat()
            for hat in (antlers, horns, headphones, fez, bobble, top_hat, sprout, halo)
        },
        "stick_tap/shades": shades(),
        "stick_tap/chain": chain(),
    }
