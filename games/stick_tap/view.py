"""The whole scene, and how it answers taps and purchases."""

import math

import numpy as np
from panda3d.core import LMatrix4

from games.kit.color import WHITE, Color, fade, lighten, rgb
from games.kit.effects import Particles, Shake
from games.kit.paint import Canvas, circle, star
from games.kit.rects import Point
from games.kit.screen import Context
from games.stick_tap.backdrop import Backdrop
from games.stick_tap.figure import CHEST_HEIGHT, Figure
from games.stick_tap.layout import Layout
from games.stick_tap.puppet import Puppet
from games.stick_tap.ring import Ring
from games.stick_tap.rules.state import Keepsakes, Run
from games.stick_tap.skins import palette
from games.stick_tap.studio import Studio, project
from games.stick_tap.style import CRIT_PINK, GAIN_YELLOW, YELLOW
from games.stick_tap.swarm import Swarm

CONFETTI = YELLOW, CRIT_PINK, WHITE, rgb("#6ff0d0"), rgb("#6aa8ff")
TWINKLES = 12


class View:
    def __init__(self, context: Context[Keepsakes], layout: Layout, run: Run) -> None:
        stage = context.stage
        self._layout = layout
        self._settings = context.settings
        self.puppet = Puppet()
        self._studio = Studio(stage, layout.shop_closed)
        self._backdrop = Backdrop(self._studio, layout.shop_open)
        self._sky_cards = stage.cards()
        self._ring = Ring(self._studio)
        self.figure = Figure(self._studio, self.puppet)
        self._swarm = Swarm(stage.cards(), layout.shop_closed, run.stats.auto)
        self._spark_cards = stage.cards()

        spark = Canvas(24, 24, stage.scale).fill(star(12, 12, 10.5, 5).grown(1), WHITE)
        self._sparks = Particles(stage.atlas.add(spark), capacity=200)
        twinkle = Canvas(24, 24, stage.scale).fill(circle(12, 12, 4), fade(WHITE, 0.35), blur=5)
        self._twinkle = stage.atlas.add(twinkle.fill(star(12, 12, 11, 1.7, points=4), WHITE))
        self._shake = Shake(context.settings)
        self._skin, self._skin_since = run.wardrobe.skin, 0.0
        self._colors = palette(self._skin, 0)
        self._fireworks = 0.0
        self._random = np.random.default_rng(1)
        self._twinkle_phases = self._random.random(TWINKLES)

    def locate(self, right: float, up: float) -> Point:
        """From world units around the figure's chest to the stage's points."""
        return project(self._studio.framing, right, 0, CHEST_HEIGHT + up)

    def frame(self, shop_openness: float) -> None:
        layout = self._layout
        self._studio.framing = layout.shop_closed.towards(layout.shop_open, shop_openness)

    def is_figure_at(self, point: Point) -> bool:
        return self.figure.is_under(self._studio.to_home(point))

    def tap(self, spot: Point, *, crit: bool) -> None:
        self.puppet.bonk(crit=crit)
        self._ring.ripple()
        if crit:
            self._pulse(1.15, 0.3)
            self._shake.add(3.5)
            self._burst(spot, (CRIT_PINK, WHITE, YELLOW), count=10, power=1.7)
        else:
            self._pulse(0.85, 0.12)
            self._burst(spot, (GAIN_YELLOW, lighten(self._colors.glow, 0.4)), count=3, power=1)

    def helper_bonk(self, auto: int) -> Point:
        """Returns where the helper hovers."""
        x, height = self._swarm.bonk(auto)
        self.puppet.nudge(math.copysign(1, x))
        return self.locate(x, height - CHEST_HEIGHT)

    def dress(self, key: str) -> None:
        self.figure.pop_on(key)
        self.puppet.cheer(0.6)
        self._pulse(1.15, 0.3)
        self._burst(self.locate(0, 1), CONFETTI, count=14, power=1.8)

    def celebrate(self, seconds: float) -> None:
        self.puppet.cheer(seconds)
        self._pulse(1.15, 0.5)
        self._shake.add(7)
        self._fireworks = seconds

    def draw(self, run: Run, pointer: Point | None, dt: float) -> None:
        puppet, figure, studio = self.puppet, self.figure, self._studio
        eyes, reach = self.locate(0, 0.9), studio.framing.unit * 3.5
        x, y = pointer or eyes
        puppet.look((x - eyes[0]) / reach, (eyes[1] - y) / reach)
        puppet.advance(dt)
        if run.wardrobe.skin != self._skin:
            self._skin, self._skin_since = run.wardrobe.skin, puppet.time
        colors = self._colors = palette(self._skin, puppet.time - self._skin_since)

        self._backdrop.update()
        figure.draw(run, dt)
        self._ring.draw(figure.root, figure.silhouette, colors, figure.flash, puppet.time, dt)
        skin = LMatrix4(
            (*colors.head[:3], colors.gloss),
            (*colors.feet[:3], colors.radiance),
            (*colors.glow[:3], figure.flash),
            colors.ring,
        )
        shake = self._shake.offset(dt)
        for viewport in (self._ring.viewport, figure.viewport):
            viewport.scene.set_shader_input("skin", skin)
            studio.show(viewport.cards, shake)
        for cards in (self._backdrop.viewport.cards, self._sky_cards, self._swarm.cards):
            studio.show(cards)
        self._swarm.draw(run.stats.auto, puppet.time, dt)
        self._draw_twinkles()
        self._launch_fireworks(dt)
        self._spark_cards.clear()
        self._sparks.draw(self._spark_cards, dt)

    def _pulse(self, reach: float, flash: float) -> None:
        self.figure.pulse(self._colors.glow, reach, flash * self._settings.flashes)

    def _burst(self, at: Point, colors: tuple[Color, ...], count: int, power: float) -> None:
        unit = self._studio.framing.unit
        self._sparks.burst(
            *at,
            colors,
            count=count,
            speed=(unit * 1.6 * power, unit * 3.2 * power),
            life=(0.2 + 0.1 * power, 0.2 + 0.3 * power),
            size=(9, 12 + 5 * power),
            gravity=unit * 2.5,
            drag=4.5,
        )

    def _launch_fireworks(self, dt: float) -> None:
        before, self._fireworks = self._fireworks, max(self._fireworks - dt, 0)
        if int(before * 5) != int(self._fireworks * 5):
            right, up = self._random.uniform((-2, 0), (2, 1.7))
            self._burst(self.locate(right, up), CONFETTI, count=20, power=2.2)
            self._ring.ripple()

    def _draw_twinkles(self) -> None:
        """Each flares and fades, and then turns up somewhere else in the sky above the floor."""
        lap, age = np.divmod(self._twinkle_phases + self.puppet.time / 4, 1)
        luck = np.outer(lap + self._twinkle_phases * 997, (0.7549, 0.5698)) % 1
        sky = self._backdrop.viewport.area
        horizon = project(self._studio.home, 0, 4, 0)[1]
        places = luck * (sky.width, horizon - sky.y) + sky[:2]
        self._sky_cards.clear()
        self._sky_cards.add_many(self._twinkle, places, scale=(4 * age * (1 - age)) ** 3 * 0.62)
