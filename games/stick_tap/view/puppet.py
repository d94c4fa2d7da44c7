"""How the figure moves: a few springs, and the pose that they add up to."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from games.kit.easing import approach, clamp
from games.kit.scene3d.geometry import Floats

HEAD_RADIUS = 0.58
NECK_TO_HEAD = 0.5
NECK_HEIGHT = 1.86
CHEST_HEIGHT = 1.45
GRAVITY = 26
DEEPEST_SQUASH = 0.25
BLINK_EVERY, BLINK_SECONDS = 3.7, 0.12
_CORNERS = np.array((0, 1, 2, 3, 4, 5, 6, 3, 7, 8, 9, 10))
"""Picks a capsule's start, bend and end, each with a radius."""


@dataclass
class Spring:
    frequency: float
    """Radians a second."""
    damping: float
    value: float = 0
    speed: float = 0

    def advance(self, dt: float, rest: float = 0) -> None:
        """Solved exactly, so that it feels the same at any frame rate."""
        offset, swing = self.value - rest, self.frequency * dt
        fading, cos, sin = math.exp(-self.damping * dt), math.cos(swing), math.sin(swing)
        drive = (self.speed + self.damping * offset) / self.frequency
        moved = fading * (offset * cos + drive * sin)
        self.speed = fading * self.frequency * (drive * cos - offset * sin) - self.damping * moved
        self.value = rest + moved


class Puppet:
    """Its feet stand at the origin, and it faces along -y."""

    def __init__(self) -> None:
        self.time = 0.0
        self.squash = Spring(20, 8)
        self.lean = Spring(15, 5)
        self.nod = Spring(19, 6)
        self.arms = Spring(17, 7), Spring(15, 7)
        self.swing = Spring(9, 2.2)
        """Of whatever hangs round its neck."""
        self.gaze = self._wanted_gaze = (0.0, 0.0)
        self.height = self._climb = 0.0
        self._side = 1
        self._party_until = self._wow_until = self._grin_until = 0.0

    def bonk(self, *, big: bool) -> None:
        """Each tap throws it to the other side, so that a run of taps becomes a dance."""
        self._side = side = -self._side
        self.squash.value, self.squash.speed = (0.22, 1.3) if big else (0.13, 1.6)
        self.lean.speed = side * (1.9 if big else 1.2)
        self.nod.speed = 2.2
        self.swing.speed = side * 2.5
        for arm, leads in zip(self.arms, (side < 0, side > 0), strict=True):
            arm.value = max(arm.value, 0.25)
            arm.speed = (2.4 - arm.value) * (20 if big else 15 if leads else 7)
        if big:
            self._jump(3.2)
            self._wow_until = self.time + 0.4
        self._grin_until = self.time + 0.45

    def nudge(self, side: float) -> None:
        """A helper's tap, from the left (-1) or the right (1)."""
        self.squash.speed += 1.1
        self.lean.speed -= side * 0.45
        self.swing.speed += side * 0.7
        for arm in self.arms:
            arm.speed += 3

    def cheer(self, seconds: float) -> None:
        self._party_until = max(self._party_until, self.time + seconds)

    def look(self, right: float, up: float) -> None:
        self._wanted_gaze = clamp(right, -1), clamp(up, -1)

    def advance(self, dt: float) -> None:
        self.time += dt
        partying = self.time < self._party_until
        if self.time + 0.3 < self._party_until:
            self._jump(3.4)
        self._fall(dt)
        for spring in (self.squash, self.lean, self.nod, self.swing):
            spring.advance(dt)
        for index, arm in enumerate(self.arms):
            arm.advance(dt, 1.5 + 0.25 * math.sin(self.time * 12 + index * 3) if partying else 0)
        (right, up), wanted = self.gaze, self._wanted_gaze
        self.gaze = approach(right, wanted[0], 6, dt), approach(up, wanted[1], 6, dt)

    @property
    def expression(self) -> str:
        """One of the parts of the face model."""
        if self.time < self._wow_until:
            return "wow"
        if self.time < self._party_until:
            return "joy"
        if self.time < self._grin_until:
            return "grin"
        return "blink" if self.time % BLINK_EVERY > BLINK_EVERY - BLINK_SECONDS else "calm"

    @property
    def heading(self) -> float:
        """In degrees: the slow turn from side to side."""
        return 20 * math.sin(self.time * 0.7)

    @property
    def scale(self) -> tuple[float, float, float]:
        """What it loses in height it gains in width. It stretches less than it squashes."""
        squash = clamp(self.squash.value, self.squash.value * 0.4, DEEPEST_SQUASH)
        wide = 1 + squash * 0.7
        return wide, wide, 1 - squash

    @property
    def neck(self) -> tuple[float, float, float]:
        bob = 0.045 * math.sin(self.time * 2.4)
        return self.lean.value + 0.025 * math.sin(self.time * 1.2), 0, NECK_HEIGHT + bob

    @property
    def head_turn(self) -> tuple[float, float, float]:
        """Heading, pitch and roll in degrees. It keeps half an eye on the player."""
        roll = self.lean.value * 110 + 3 * math.sin(self.time * 1.2 - 0.9)
        pitch = self.nod.value * 60 - self.gaze[1] * 8 - 6
        return self.gaze[0] * 17 - self.heading * 0.35, pitch, roll

    def limbs(self) -> Floats:
        """Bent capsules, from back to front: start and its radius, bend, end and its radius."""
        x, _, z = self.neck
        hip_x, hip_z, tuck = x * 0.3, z - 0.8, self.height * 0.5
        body = hip_x, 0, hip_z + 0.08, 0.3, x * 0.4, -0.02, z - 0.45, x, 0, z - 0.2, 0.255
        behind: list[tuple[float, ...]] = []
        in_front: list[tuple[float, ...]] = []
        for side, arm in zip((-1, 1), self.arms, strict=True):
            angle = 0.66 + 0.06 * math.sin(self.time * 2.4 - 1.1) + clamp(arm.value, -0.25, 1.6)
            drag = angle + 0.3 - clamp(arm.speed * 0.035 + arm.value * 0.45, -0.3, 0.8)
            sx, sz = x + side * 0.15, z - 0.2
            elbow = sx + side * 0.42 * math.sin(drag), 0.02, sz - 0.42 * math.cos(drag)
            hand = sx + side * 0.8 * math.sin(angle), -0.12, sz - 0.8 * math.cos(angle)
            knee = side * (0.33 + tuck + (NECK_HEIGHT - z) * 1.2), -0.08, hip_z * 0.56 + tuck * 0.5
            ankle = side * (0.33 + tuck * 0.7), 0.02, 0.14 + tuck
            toe = ankle[0] + side * 0.15, -0.07, 0.135 + tuck * 0.6
            behind += [
                (sx, 0, sz, 0.122, *elbow, *hand, 0.102),
                (hip_x + side * 0.13, 0, hip_z, 0.15, *knee, *ankle, 0.118),
            ]
            in_front += [
                _straight(hand, (hand[0], hand[1] - 0.02, hand[2]), 0.158),
                _straight(ankle, toe, 0.15),
            ]
        return np.array([*behind, body, *in_front])

    def silhouette(self, limbs: Floats) -> Floats:
        """The limbs and the head: what casts a shadow, and what can be tapped."""
        x, y, z = self.neck
        x, z = x + self.lean.value, z + NECK_TO_HEAD
        return np.concatenate([limbs, [_straight((x, y, z), (x, y, z + 0.01), HEAD_RADIUS)]])

    def _jump(self, speed: float) -> None:
        if self.height == 0:
            self._climb = speed

    def _fall(self, dt: float) -> None:
        if self.height or self._climb:
            self.height += (self._climb - GRAVITY * dt / 2) * dt
            self._climb -= GRAVITY * dt
            if self.height <= 0 and self._climb < 0:
                self.height = self._climb = 0
                self.squash.speed += 2.2


def _straight(start: tuple[float, ...], end: tuple[float, ...], radius: float) -> tuple[float, ...]:
    (a, b, c), (x, y, z) = start, end
    return a, b, c, radius, (a + x) / 2, (b + y) / 2, (c + z) / 2, x, y, z, radius


@cache
def _curve_weights(count: int) -> Floats:
    t = np.linspace(0, 1, count)
    return np.column_stack([(1 - t) ** 2, 2 * t * (1 - t), t * t])


def spheres(capsules: Floats, count: int) -> Floats:
    """So many along each capsule, as rows of a centre and a radius."""
    corners = capsules.take(_CORNERS, axis=1).reshape(-1, 3, 4)
    return (_curve_weights(count) @ corners).reshape(-1, 4)


def is_hit(capsules: Floats, origin: Floats, direction: Floats, margin: float) -> bool:
    """Whether a ray, whose direction has length 1, passes within the margin of any capsule."""
    balls = spheres(capsules, 7)
    distances = np.linalg.norm(np.cross(balls[:, :3] - origin, direction), axis=-1)
    return bool((distances < balls[:, 3] + margin).any())
