"""Colours: red, green, blue and opacity, each from 0 to 1."""

Color = tuple[float, float, float, float]

WHITE: Color = (1.0, 1.0, 1.0, 1.0)
BLACK: Color = (0.0, 0.0, 0.0, 1.0)
CLEAR: Color = (0.0, 0.0, 0.0, 0.0)


def rgb(code: str, alpha: float = 1.0) -> Color:
    """From a code such as "#facc15"."""
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255, alpha


def fade(color: Color, opacity: float) -> Color:
    return color[0], color[1], color[2], color[3] * opacity


def mix(start: Color, end: Color, amount: float) -> Color:
    red, green, blue, alpha = (a + (b - a) * amount for a, b in zip(start, end, strict=True))
    return red, green, blue, alpha


def lighten(color: Color, amount: float) -> Color:
    return mix(color, (1, 1, 1, color[3]), amount)


def darken(color: Color, amount: float) -> Color:
    return mix(color, (0, 0, 0, color[3]), amount)
