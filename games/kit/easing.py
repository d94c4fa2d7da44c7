"""Curves for things that ease in and out. Each takes progress, and holds it between 0 and 1."""

import math


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, amount: float) -> float:
    return start + (end - start) * amount


def smooth(progress: float) -> float:
    t = clamp(progress)
    return t * t * (3 - 2 * t)


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress)) ** 3


def overshoot(progress: float) -> float:
    """Passes 1 by a tenth and settles back."""
    t = clamp(progress) - 1
    return 1 + t * t * (2.7 * t + 1.7)


def approach(value: float, target: float, rate: float, dt: float) -> float:
    """Close the gap by the same share each second, at any frame rate."""
    return target + (value - target) * math.exp(-rate * dt)


def ease_to(value: float, target: float, rate: float, dt: float, near: float = 0.02) -> float:
    """`approach`, but it arrives once it is near, so that the picture can come to rest."""
    value = approach(value, target, rate, dt)
    return target if abs(value - target) < near and dt else value
