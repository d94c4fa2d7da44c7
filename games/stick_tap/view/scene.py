"""The whole scene, and how it answers taps and purchases."""

import math

import numpy as np

from games.kit.color import WHITE, Color, lighten, rgb
from games.kit.draw2d.paint import Canvas, star
from games.kit.easing import approach
from games.kit.rects import Point
from games.kit.screen import Context
from games.kit.ui.effects import Particles, Shake
from games.stick_tap.art.skins import palette
from games.stick_tap.art.style import CRIT_PINK, GAIN_YELLOW, YELLOW
from games.stick_tap.layout import Layout
from games.stick_tap.rules.state import Keepsakes, Run
from games.stick_tap.view.backdrop import draw_backdrop
from games.stick_tap.view.figure import Figure
from games.stick_tap.view.glows import Glows
from games.stick_tap.view.puppet import CHEST_HEIGHT, Puppet
from games.stick_tap.view.ring import Ring
from games.stick_tap.view.studio import Studio, project
from games.stick_tap.view.swarm import Swarm

CONFETTI = YELLOW, CRIT_PINK, WHITE, rgb("#6ff0d0"), rgb("#6aa8ff")


class View:
    def __init__(self, context: Context[Keepsakes], layout: Layout, run: Run) -> None:
        stage = context.stage
        self._layout = layout
        self._settings = context.settings
        self.puppet = Puppet()
        self._studio = Studio(stage, layout.shop_closed, layout.shop_open)
        self._backdrop = draw_backdrop(self._studio)
        self._behind = stage.cards()
        self._ring = Ring(self._studio)
        self.figure = Figure(self._studio, self.puppet, fine=context.high_quality)
        self._in_front = stage.cards()
        self._spark_cards = stage.cards()

        self._glows = Glows(stage.atlas, layout.shop_closed, self._backdrop.area, stage.scale)
        self._swarm = Swarm(self._in_front, layout.shop_closed, run.stats.auto)
        spark = Canvas(24, 24, stage.scale).fill(star(12, 12, 10.5, 5).grown(1), WHITE)
        self._sparks = Particles(stage.atlas.add(spark), capacity=160)
        self._shake = Shake(context.settings)
        self._skin, self._skin_since = run.wardrobe.skin, 0.0
        self._colors = palette(self._skin, 0)
        self._flash = self._fireworks = 0.0
        self._random = np.random.default_rng(1)

    def locate(self, right: float, up: float) -> Point:
        """From world units around the figure's chest to the stage's points."""
        return project(self._studio.framing, right, 0, CHEST_HEIGHT + up)

    def frame(self, shop_openness: float) -> None:
        layout = self._layout
        self._studio.framing = layout.shop_closed.towards(layout.shop_open, shop_openness)

    def is_figure_at(self, point: Point) -> bool:
        return self.figure.is_under(self._studio.to_home(point))

    def tap(self, spot: Point, *, crit: bool, big: bool) -> None:
        self.puppet.bonk(big=big)
        self._glows.ripple()
        if big:
            self._pulse(1.3, 0.3)
            self._shake.add(3.5)
            self._burst(spot, (CRIT_PINK, WHITE, YELLOW), count=10, power=1.7)
        else:
            self._pulse(0.95, 0.12)
            spark = CRIT_PINK if crit else GAIN_YELLOW
            self._burst(spot, (spark, lighten(self._colors.glow, 0.4)), count=3, power=1)

    def helper_bonk(self, auto: int) -> Point:
        """Returns where the helper hovers."""
        x, height = self._swarm.bonk(auto)
        self.puppet.nudge(math.copysign(1, x))
        return self.locate(x, height - CHEST_HEIGHT)

    def dress(self, key: str) -> None:
        self.figure.pop_on(key)
        self.puppet.cheer(0.6)
        self._pulse(1.3, 0.3)
        self._burst(self.locate(0, 1), CONFETTI, count=14, power=1.8)

    def celebrate(self, seconds: float) -> None:
        self.puppet.cheer(seconds)
        self._pulse(1.3, 0.5)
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

        self._flash = approach(self._flash, 0, 9, dt)
        figure.draw(run, colors, self._flash, dt)
        self._ring.draw(colors, self._flash, puppet.time)
        for cards in (self._behind, self._in_front, self._spark_cards):
            cards.clear()
        self._glows.time = puppet.time
        placement = np.array(figure.root.get_mat())
        self._glows.draw_behind(self._behind, figure.silhouette, placement, colors.glow)
        self._glows.draw_pulse(self._behind, puppet.height, colors.glow)
        self._swarm.draw(run.stats.auto, puppet.time, dt)
        self._launch_fireworks(dt)
        self._sparks.draw(self._spark_cards, dt)

        shake = self._shake.offset(dt)
        studio.show(self._backdrop.cards)
        for cards in (
            self._ring.viewport.cards,
            self._behind,
            figure.viewport.cards,
            self._in_front,
        ):
            studio.show(cards, shake)

    def _pulse(self, reach: float, flash: float) -> None:
        self._glows.pulse(reach)
        self._flash = flash * self._settings.flashes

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
            right, up = self._random.uniform((1.1, 0), (2.4, 1.7))
            right *= (-1) ** int(before * 5)
            self._burst(self.locate(right, up), CONFETTI, count=20, power=2.2)
            self._glows.ripple()
