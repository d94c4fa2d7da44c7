"""Chips, leaves, dust and confetti: brief things that the rules know nothing about."""

from dataclasses import dataclass
from math import cos, sin, tau
from random import Random

from games.frontier_crown.art import details
from games.frontier_crown.rules.tuning import DEPOSITS, Resource
from games.frontier_crown.view.sprites import Picture, Sprites
from games.kit.draw2d.cards import Cards
from games.kit.rects import Point

_MAX_PARTICLES = 150
_GRAVITY = 260


@dataclass(slots=True)
class _Particle:
    """It moves over the ground, at a height above it."""

    picture: Picture
    """All but the frame, which is the painter's last argument."""
    x: float
    y: float
    height: float
    life: float
    frames: int = 4
    loops: int = 1
    speed_x: float = 0
    speed_y: float = 0
    climb: float = 0
    weight: float = 0
    drag: float = 0
    age: float = 0
    """Negative while it waits its turn."""


class Effects:
    def __init__(self, sprites: Sprites) -> None:
        self._sprites = sprites
        self._particles: list[_Particle] = []
        self._rng = Random(0)

    def strike(self, resource: Resource, spot: Point, spent: bool) -> None:
        uniform = self._rng.uniform
        for _ in range(12 if spent else 7):
            chip = _Particle((details.chip, resource), *spot, 9, uniform(0.55, 0.9), loops=2)
            self._throw(chip, uniform(20, 55), uniform(45, 90), weight=1, drag=1.5)
        for _ in range((12 if spent else 4) if resource is Resource.WOOD else 0):
            leaf = _Particle((details.leaf,), *spot, uniform(16, 34), uniform(0.9, 1.5), loops=2)
            self._throw(leaf, uniform(25, 60), 12, weight=0.22, drag=2.6)
        if spent:
            self.raise_dust(spot, reach=4, count=7)
        gain = details.gain, resource, DEPOSITS[resource].amount
        self._add(_Particle(gain, *spot, 24, life=0.75, frames=1, climb=75, drag=3))

    def scuff(self, spot: Point) -> None:
        self._add(_Particle((details.dust, 1), *spot, 1, life=0.3, frames=5, climb=7))

    def raise_dust(self, spot: Point, reach: float, count: int, wait: float = 0) -> None:
        for index in range(count):
            across, down = cos(index / count * tau), sin(index / count * tau) * 0.4
            x, y = spot[0] + across * reach, spot[1] + down * reach
            life = self._rng.uniform(0.35, 0.55)
            puff = _Particle((details.dust, 3), x, y, 1, life, frames=5, drag=4, age=-wait)
            puff.speed_x, puff.speed_y, puff.climb = across * 42, down * 42, 14
            self._add(puff)

    def twinkle(self, spot: Point, wait: float) -> None:
        uniform = self._rng.uniform
        for index in range(8):
            x, height = spot[0] + uniform(-20, 20), uniform(10, 46)
            age = -wait - index * 0.06
            self._add(_Particle((details.sparkle,), x, spot[1], height, 0.4, climb=8, age=age))

    def celebrate(self, spot: Point) -> None:
        uniform = self._rng.uniform
        for index in range(100):
            picture = details.confetti, "sCHW%"[index % 5]
            scrap = _Particle(
                picture, *spot, 20, uniform(2, 3.2), loops=6, age=-(index // 34) * 0.45
            )
            self._throw(scrap, uniform(30, 240), uniform(90, 240), weight=0.36, drag=2.2)

    def draw(self, cards: Cards, dt: float) -> None:
        alive = []
        for particle in self._particles:
            particle.age += dt
            if particle.age >= particle.life:
                continue
            alive.append(particle)
            if particle.age >= 0:
                _move(particle, dt)
                frame = (
                    int(particle.age / particle.life * particle.frames * particle.loops)
                    % particle.frames
                )
                picture = (*particle.picture, frame) if particle.frames > 1 else particle.picture
                cards.add(self._sprites[picture], particle.x, particle.y - particle.height)
        self._particles = alive

    def _throw(
        self, particle: _Particle, speed: float, climb: float, weight: float, drag: float
    ) -> None:
        angle = self._rng.uniform(0, tau)
        particle.speed_x, particle.speed_y = cos(angle) * speed, sin(angle) * speed * 0.45
        particle.climb, particle.weight, particle.drag = climb, weight, drag
        self._add(particle)

    def _add(self, particle: _Particle) -> None:
        self._particles.append(particle)
        del self._particles[:-_MAX_PARTICLES]


def _move(particle: _Particle, dt: float) -> None:
    kept = 1 / (1 + particle.drag * dt)
    particle.speed_x *= kept
    particle.speed_y *= kept
    particle.climb = particle.climb * kept - particle.weight * _GRAVITY * dt
    particle.x += particle.speed_x * dt
    particle.y += particle.speed_y * dt
    particle.height += particle.climb * dt
    if particle.height < 0:
        particle.height, particle.climb = 0, particle.climb * -0.4
