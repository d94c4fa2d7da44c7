"""The whole scene, and how it answers taps and purchases."""

import math

import numpy as np

from games.kit.color import WHITE, Color, fade, lighten, rgb
from games.kit.draw2d.paint import Canvas, star
from games.kit.easing import approach, lerp
from games.kit.rects import Point, Rect
from games.kit.screen import Context
from games.kit.ui.effects import Particles, Shake
from games.stick_tap.art.scenery import SCENERY
from games.stick_tap.art.skins import CHANGING, palette
from games.stick_tap.art.style import CRIT_PINK, GAIN_YELLOW, YELLOW
from games.stick_tap.layout import Layout
from games.stick_tap.rules import economy, tapping
from games.stick_tap.rules.state import Keepsakes, Run
from games.stick_tap.rules.worlds import BEAT_TICKS, Twist, world
from games.stick_tap.view.backdrop import Backdrop
from games.stick_tap.view.figure import Figure
from games.stick_tap.view.glows import Glows, round_sprite
from games.stick_tap.view.landmarks import Landmarks
from games.stick_tap.view.puppet import CHEST_HEIGHT, Puppet
from games.stick_tap.view.ring import Ring
from games.stick_tap.view.shadows import Blots, CastShadow
from games.stick_tap.view.sky import Comet, Weather
from games.stick_tap.view.studio import Studio, project
from games.stick_tap.view.swarm import Swarm

CONFETTI = YELLOW, CRIT_PINK, WHITE, rgb("#6ff0d0"), rgb("#6aa8ff")
LAVA = YELLOW, rgb("#ff8a2e"), rgb("#ff4a2e")
ICE = rgb("#a8e8ff")


class View:
    def __init__(self, context: Context[Keepsakes], layout: Layout, run: Run) -> None:
        stage = context.stage
        self._layout = layout
        self._settings = context.settings
        self.puppet = Puppet()
        self._studio = studio = Studio(stage, layout.shop_closed, layout.shop_open)
        fine = context.high_quality
        self._backdrop = Backdrop(studio)
        self._landmarks = Landmarks(studio, self._backdrop, layout, fine=fine)
        self._cast_shadow = CastShadow(studio) if fine else None
        self._behind = stage.cards()
        self._ring = Ring(studio, self._backdrop.viewport, blooms=fine)
        self.figure = Figure(studio, self.puppet, fine=fine)
        self._in_front = stage.cards()
        self._unshaken = [self._backdrop.viewport.cards, self._behind, self._ring.viewport.cards]
        if self._cast_shadow:
            self._cast_shadow.cast_by(self.figure.root)
            self._unshaken += self._cast_shadow.viewport.cards, stage.cards()
            self._ring.bloom_on(self._unshaken[-1], studio.home.unit)
        self._spark_cards = stage.cards()

        home = layout.shop_closed
        self._glows = Glows(stage.atlas, home)
        self._blots = Blots(round_sprite(stage.atlas, "blob"), home)
        self._weather = Weather(stage.atlas, self._backdrop.viewport.area, stage.scale)
        self.comet = Comet(self._spark_cards)
        self._swarm = Swarm(self._in_front, home, run.stats.auto)
        self._world = ""
        self._openness = 0.0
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
        layout, self._openness = self._layout, shop_openness
        self._studio.framing = layout.shop_closed.towards(layout.shop_open, shop_openness)

    @property
    def sky(self) -> Rect:
        """The part of the stage that the HUD leaves to the scene."""
        layout = self._layout
        sides = zip(layout.scene, layout.beside_shop, strict=True)
        return Rect(*(lerp(*pair, self._openness) for pair in sides))

    @property
    def faces(self) -> list[Rect]:
        """The figure's and the helpers', which floating gains keep clear of."""
        unit = self._studio.framing.unit
        shrink = unit / self._studio.home.unit
        helpers = (
            Rect.around(*self._studio.from_home(area.center), *[area.width * shrink] * 2)
            for area in self._swarm.areas
        )
        return [Rect.around(*self.locate(0, 0.9), unit, unit * 0.8), *helpers]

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

    def helper_bonk(self, auto: int) -> float:
        """Returns the side that the helper is on: -1 or 1."""
        side = math.copysign(1, self._swarm.bonk(auto))
        self.puppet.nudge(side)
        return side

    def dress(self, key: str) -> None:
        self.figure.pop_on(key)
        self.puppet.cheer(0.6)
        self._pulse(1.3, 0.3)
        self._burst(self.locate(0, 1), CONFETTI, count=14, power=1.8)

    def bought(self, upgrade: int) -> None:
        self.puppet.cheer(0.25)
        if place := self._landmarks.grow(upgrade, self.puppet.time):
            self._burst(self._studio.from_home(place), CONFETTI, count=22, power=2)

    def catch(self, at: Point) -> None:
        self._burst(at, (YELLOW, WHITE, GAIN_YELLOW), count=24, power=2.2)
        self.puppet.cheer(0.5)

    def erupt(self) -> None:
        self._pulse(1.3, 0.4)
        self._shake.add(8)
        for right in (-1.7, 0, 1.7):
            self._burst(self.locate(right, -CHEST_HEIGHT), LAVA, count=18, power=2.6)

    def celebrate(self, seconds: float) -> None:
        self.puppet.cheer(seconds)
        self._pulse(1.3, 0.5)
        self._shake.add(7)
        self._fireworks = seconds

    def draw(self, run: Run, pointer: Point | None, blend: float, dt: float) -> None:
        puppet, figure, studio = self.puppet, self.figure, self._studio
        eyes, reach = self.locate(0, 0.9), studio.framing.unit * 3.5
        x, y = pointer or eyes
        puppet.look((x - eyes[0]) / reach, (eyes[1] - y) / reach)
        puppet.advance(dt)
        if run.wardrobe.skin != self._skin:
            self._skin, self._skin_since = run.wardrobe.skin, puppet.time
        colors = self._colors = palette(self._skin, puppet.time - self._skin_since)

        if (key := world(run.world).key) != self._world:
            self._world = key
            self._backdrop.show(key)
            self._landmarks.show(key)
            self._weather.show(SCENERY[key])

        erupting = run.timers.clock < run.timers.eruption_until
        self._flash = approach(self._flash, 0.15 * erupting, 9, dt)
        figure.draw(run, colors, self._flash, dt)
        self._ring.draw(colors, self._flash, puppet.time, changing=self._skin in CHANGING)
        behind = self._behind
        for cards in (behind, self._in_front, self._spark_cards):
            cards.clear()
        self._landmarks.draw(behind, run.levels, self._openness, puppet.time, dt)
        self._weather.draw(behind, puppet.time, dt * (7 if erupting else 1))
        if not self._cast_shadow:
            self._blots.draw(behind, figure.silhouette, np.array(figure.root.get_mat()))
        self._draw_glows(run, blend)
        self._swarm.draw(run.stats.auto, puppet.time, dt)
        self._launch_fireworks(dt)
        self._sparks.draw(self._spark_cards, dt)
        progress = tapping.comet_progress(run)
        self.comet.draw(progress, run.timers.comet_at, self.sky, puppet.time)

        shake = self._shake.offset(dt)
        for cards in self._unshaken:
            studio.show(cards)
        for cards in (figure.viewport.cards, self._in_front):
            studio.show(cards, shake)

    def _draw_glows(self, run: Run, blend: float) -> None:
        """A circle reaches the ring on each beat, and a ball of frost grows with the charge."""
        glows, cards, puppet, twist = self._glows, self._behind, self.puppet, economy.twist(run)
        glows.time = puppet.time
        if twist is Twist.BEAT:
            share = (run.timers.clock + blend) % BEAT_TICKS / BEAT_TICKS
            glows.draw_circle(cards, share, fade(WHITE, 0.3 + 0.7 * share))
        else:
            glows.draw_ripple(cards, self._colors.glow)
        if twist is Twist.FROST and (charge := tapping.charge(run)) > 0.1:
            opacity = 0.35 * charge if charge < 1 else 0.65 + 0.1 * math.sin(puppet.time * 4)
            glows.draw_bubble(cards, puppet.height, 0.4 + 0.6 * charge, fade(ICE, opacity))
        glows.draw_pulse(cards, puppet.height, self._colors.glow)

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
