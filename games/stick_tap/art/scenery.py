"""How each world looks."""

from typing import NamedTuple

from games.kit.color import Color, rgb
from games.stick_tap.rules.worlds import world


class Scenery(NamedTuple):
    """The first eight are `look` in look.glsl, in this order."""

    night: Color
    """The darkest of the sky."""
    glow: Color
    """The sky behind the figure. Its alpha is the strength of the rays."""
    left_cloud: Color
    """Its alpha is the strength of the northern lights."""
    right_cloud: Color
    horizon: Color
    """The haze over the skyline. Its alpha is the radius of the sun that sets there."""
    land: Color
    floor: Color
    accent: Color
    """Of the lines on the floor, and of the world in the HUD."""
    weather: Color
    wind: tuple[float, float]
    """Where the weather drifts, in heights of the sky a second."""


def _scenery(colors: str, wind: tuple[float, float], **alphas: float) -> Scenery:
    pairs = zip(Scenery._fields, colors.split(), strict=False)
    shades = [rgb(code, alphas.get(name, name in ("accent", "weather"))) for name, code in pairs]
    return Scenery._make([*shades, wind])


# fmt: off
SCENERY = {
    #                      night  glow   left   right  horizon land  floor  accent weather
    "nightfall": _scenery("04050f 0b133d 421475 082b6b 000000 000000 3347a8 7f9bff ffffff",
                          (0.006, -0.002)),
    "aurora":    _scenery("020a12 04212e 1a0f52 05384a 0c4a50 06202e 1c7480 5cf5c0 b8ffe6",
                          (0.012, -0.004), left_cloud=1),
    "ember":     _scenery("0c0306 2b0709 5c1208 400a1a 9c2a0a 1a070c 5c2a2e ff8a3d ffa040",
                          (0.02, -0.11)),
    "pulsar":    _scenery("07021a 1c0640 470a5c 0a1a66 7a1470 12062e 2e1a70 ff5fd2 6ff0ff",
                          (0, -0.04), horizon=0.2),
    "bazaar":    _scenery("0a0a24 211238 3d1440 14285c 8f4a26 3a1c24 8f5c38 ffc860 ffd9a0",
                          (0.13, 0.005), horizon=0.11),
    "glacier":   _scenery("030a1c 0a2447 0f2e5c 144766 2e6b99 1a4270 5c9ed6 c4efff ffffff",
                          (-0.025, 0.08)),
    "clockwork": _scenery("0a0705 241708 382008 082e2b 66421a 1f140c 7a5630 f2b85a ffd58a",
                          (0.008, -0.03), glow=0.25),
    "verdant":   _scenery("020c0a 06261c 0f3d1a 08333d 2e6630 07220f 2e7a3d a8f060 e4ff7a",
                          (0.022, -0.014)),
    "zenith":    _scenery("120a2e 38204d 5c1f52 1f2e7a a86647 8a5c8f b394b8 ffe08a fff0c0",
                          (0, -0.05), glow=1, horizon=0.15),
}
# fmt: on


def scenery_of(index: int) -> Scenery:
    return SCENERY[world(index).key]
