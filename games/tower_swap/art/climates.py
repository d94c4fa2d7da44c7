"""The light, the water and the weather of each island."""

from typing import NamedTuple

from games.tower_swap.rules.rulesets import Island

Tint = tuple[float, float, float]
Sky = tuple[Tint, Tint, Tint]
"""The light from the west, the light from the east, and the fog."""


class Weather(NamedTuple):
    """Specks that drift across the sea and the land."""

    tint: Tint
    wind: float
    rise: float
    """Both in voxels a second."""


class Climate(NamedTuple):
    folder: str
    """Of its models."""
    morning: Sky
    dusk: Sky
    waters: tuple[Tint, Tint, Tint]
    """The shallows, the deeps and the foam."""
    weather: Weather | None = None


CLIMATES = {
    Island.GREENHAVEN: Climate(
        "tower_swap",
        morning=((1.03, 1.01, 0.97), (0.97, 1.0, 1.02), (0.78, 0.91, 0.98)),
        dusk=((1.22, 0.88, 0.72), (0.76, 0.7, 0.98), (0.9, 0.5, 0.55)),
        waters=((0.27, 0.82, 0.8), (0.09, 0.42, 0.76), (0.95, 1, 1)),
    ),
    Island.FROSTFELL: Climate(
        "tower_swap/frostfell",
        morning=((1.0, 1.01, 1.03), (0.9, 0.97, 1.06), (0.88, 0.93, 1)),
        dusk=((0.62, 0.92, 0.9), (0.66, 0.62, 0.98), (0.25, 0.42, 0.58)),
        waters=((0.55, 0.8, 0.9), (0.13, 0.28, 0.5), (0.95, 1, 1)),
        weather=Weather((1.1, 1.1, 1.1), wind=5, rise=-14),
    ),
    Island.SUNSCAR: Climate(
        "tower_swap/sunscar",
        morning=((1.08, 1.02, 0.9), (1.03, 0.98, 0.92), (0.98, 0.88, 0.68)),
        dusk=((1.25, 0.82, 0.55), (0.88, 0.62, 0.82), (0.95, 0.45, 0.3)),
        waters=((0.42, 0.92, 0.76), (0.04, 0.56, 0.68), (1, 1, 0.92)),
        weather=Weather((1, 0.88, 0.6), wind=48, rise=-2),
    ),
    Island.CINDERPEAK: Climate(
        "tower_swap/cinderpeak",
        morning=((1.02, 0.94, 0.9), (1.06, 0.9, 0.86), (0.5, 0.4, 0.44)),
        dusk=((0.95, 0.68, 0.68), (1.15, 0.64, 0.55), (0.45, 0.14, 0.14)),
        waters=((0.3, 0.42, 0.46), (0.11, 0.15, 0.28), (0.95, 0.62, 0.42)),
        weather=Weather((1.3, 0.62, 0.2), wind=-6, rise=11),
    ),
}
RAIN = Weather((0.75, 0.85, 1), wind=-40, rise=-130)
STORM_LIGHT = 0.86
