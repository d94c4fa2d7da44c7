"""A camera on the stadium. An upright window has two: the whole field, and a close-up."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

import numpy as np

from games.kit.color import WHITE, Color, fade
from games.kit.draw2d.atlas import TOP_LEFT, Sprite, to_texels
from games.kit.draw2d.paint import Field, Image
from games.kit.easing import clamp, ease_out
from games.kit.rects import Point, Rect
from games.kit.stage import Stage
from games.kit.ui.effects import Particles
from games.pixel_gridiron.art.props import Props
from games.pixel_gridiron.art.stadium import Mood, paint_stadium
from games.pixel_gridiron.art.teams import CYAN, INK, YELLOW, Team
from games.pixel_gridiron.art.turf import Ground, dashed_line, goalposts
from games.pixel_gridiron.rules import state as s
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.plays import coach, passing
from games.pixel_gridiron.rules.state import Game, Phase, Side
from games.pixel_gridiron.view import staging
from games.pixel_gridiron.view.staging import Actor, LooseBall

ART_SCALE = 2 / 3
"""The people are drawn for a stadium 640 pixels long."""
FLASH_SECONDS = 0.3
_MARGIN = 4
"""Spare pixels of stadium all round, which a shake brings into view."""
_FEET = 7
"""A player's place is his middle: his feet are drawn this many logical pixels lower."""
# Where a pose holds the ball, from the feet.
_GRIPS = {
    "wind up": (-6, -17),
    "cheer0": (0, -19),
    "cheer1": (5, -7),
    "dive": (10, -3),
    "flat": (11, -3),
}
_TUCKED = 4, -8


class FieldView:
    """Its layers' unit is a pixel of the art, which is always a whole number of the screen's."""

    def __init__(self, stage: Stage, area: Rect, ground: Ground, zoom: int, visitors: Team) -> None:
        self.area = area
        self.ground = ground
        self.corner: Point = (_MARGIN, _MARGIN)
        """The pixel of the stadium that is at the top left of the area."""
        self.magnify = 1.0
        """A half for a wide shot, and two for a replay."""
        self._full_zoom, self._stage_scale = zoom, stage.scale
        atlas = stage.new_atlas(smooth=False, side=512)
        self._stadium = [atlas.add_texels(each, TOP_LEFT) for each in _stadium(ground, visitors)]
        self._props = Props(atlas, visitors, tiny=ground.tiny)
        self._posts = atlas.add(goalposts(ground.scale).image(), (0, 0.5))
        self._scrimmage = atlas.add(dashed_line(ground).image(), TOP_LEFT)
        self._backdrop, self._cards = stage.cards(atlas, opaque=True), stage.cards(atlas)
        self.particles = Particles(self._props.spark)

    @classmethod
    def whole(cls, stage: Stage, screen: Rect, visitors: Team) -> "FieldView":
        """The stadium is painted to fit, so that it is sharp in a window of any size."""
        scale = screen.width * stage.scale / t.WIDTH
        zoom = max(1, round(scale / ART_SCALE))
        width, height = (math.ceil(side / zoom) + 2 * _MARGIN for side in stage.pixels)
        left, top = (round(edge * stage.scale / zoom) + _MARGIN for edge in screen[:2])
        return cls(
            stage, stage.area, Ground(width, height, left, top, scale / zoom), zoom, visitors
        )

    @classmethod
    def close_up(cls, stage: Stage, area: Rect, visitors: Team) -> "FieldView":
        zoom = max(1, round(area.width * stage.scale / 200))
        height = max(360, math.ceil(area.height * stage.scale / zoom * 2) + 2 * _MARGIN)
        ground = Ground(720, height, 40, (height - 360) // 2, ART_SCALE)
        return cls(stage, area, ground, zoom, visitors)

    @property
    def _zoom(self) -> int:
        return math.ceil(self._full_zoom * self.magnify)

    @property
    def span(self) -> Point:
        """How much it shows, in logical pixels."""
        scale = self._stage_scale / self._zoom / self.ground.scale
        return self.area.width * scale, self.area.height * scale

    def show_all(self) -> None:
        self.magnify, self.corner = 1, (_MARGIN, _MARGIN)

    def centre_on(self, x: float, y: float) -> None:
        ground, (x, y) = self.ground, self.at(x, y)
        width, height = (side * ground.scale for side in self.span)
        self.corner = (
            clamp(x - width / 2, _MARGIN, ground.width - width - _MARGIN),
            clamp(y - height / 2, _MARGIN, ground.height - height - _MARGIN),
        )

    def at(self, x: float, y: float) -> Point:
        """From the logical screen to the stadium's pixels."""
        ground = self.ground
        return ground.left + x * ground.scale, ground.top + y * ground.scale

    def to_points(self, x: float, y: float) -> Point:
        (x, y), size = self.at(x, y), self._zoom / self._stage_scale
        return self.area.x + (x - self.corner[0]) * size, self.area.y + (y - self.corner[1]) * size

    def to_logical(self, point: Point) -> Point:
        (left, top), (right, _) = self.to_points(0, 0), self.to_points(1, 0)
        x, y = (point[0] - left) / (right - left), (point[1] - top) / (right - left)
        return round(clamp(x, 0, t.WIDTH)), round(clamp(y, 0, t.HEIGHT))

    def begin(self, mood: Mood, shake: Point) -> None:
        zoom, scale = self._zoom, self._stage_scale
        x, y = self.corner[0] + round(shake[0]), self.corner[1] + round(shake[1])
        origin = round(self.area.x * scale - x * zoom), round(self.area.y * scale - y * zoom)
        left, top, width, height = (side * scale / zoom for side in self.area)
        for cards in (self._backdrop, self._cards):
            cards.clear()
            cards.look(origin, zoom)
            cards.clip(Rect(left - origin[0] / zoom, top - origin[1] / zoom, width, height))
        self._backdrop.add(self._stadium[mood], 0, 0)

    def draw_markings(self, game: Game) -> None:
        """What lies flat on the grass: the two lines, the routes and where a pass will land."""
        play, ground, cards = game.play, self.ground, self._cards
        if game.phase is Phase.FINAL:
            return
        top, bottom = ground.y(t.TOP), ground.y(t.BOTTOM)
        width = 1 if ground.tiny else 2
        if _has_lines(game):
            cards.rect(Rect(ground.x(play.marker) - width // 2, top, width, bottom - top), YELLOW)
            cards.add(self._scrimmage, ground.x(play.line) - width // 2, top)
        if play.side is Side.HOME and game.phase in (Phase.SET, Phase.LIVE):
            for player in play.offense:
                if player.route and (player.x < play.line or play.can_pass or play.flight):
                    self._draw_route([(player.x, player.y), *player.route])
        if play.flight and (game.phase is Phase.LIVE or staging.is_being_fielded(game)):
            to_come = 1 - play.flight.flown / play.flight.length
            x, y = self.at(*play.flight.end)
            self._ring(x, y, 7 + 14 * to_come, YELLOW)
            cards.add(self._props.cross, x, y)

    def _draw_route(self, corners: Sequence[Point]) -> None:
        points = tuple((round(x), round(y)) for x, y in (self.at(*corner) for corner in corners))
        dot = self._props.dot
        self._cards.add_many(dot, _dashes(points, dot.width), tint=YELLOW)
        if not self.ground.tiny:
            self._cards.add(self._props.route_end, *points[-1])

    def _ring(self, x: float, y: float, radius: float, color: Color) -> None:
        ring = self._props.ring(radius * self.ground.scale)
        self._cards.add(ring, x, y + 1, tint=fade(INK, 0.45 * color[3]))
        self._cards.add(ring, x, y, tint=color)

    def _add(self, sprite: Sprite, x: float, y: float, up: float = 0) -> None:
        x, y = self.at(x, y)
        self._cards.add(sprite, x, y - up)

    def draw_cast(
        self, game: Game, actors: Sequence[Actor], ball: LooseBall | None, time: float
    ) -> None:
        cards, props, play = self._cards, self._props, game.play
        size = 0.5 if self.ground.tiny else 1
        if not self.ground.tiny:
            if _has_lines(game):
                self._add(props.downs[game.drive.down - 1], play.line, t.TOP - 3)
                self._add(props.stake, play.marker, t.TOP - 3)
            judge_x = clamp(play.line - 30 * play.forward, 12, t.WIDTH - 12)
            self._add(props.shadow, judge_x, t.BOTTOM + 7)
            self._add(props.officials[staging.scored(game)], judge_x, t.BOTTOM + 9)
        for actor in actors:
            self._add(props.shadow, actor.x, actor.y + _FEET, 1)
            if actor.has_ball and actor.in_play:
                self._add(props.spotlight, actor.x, actor.y + _FEET, 1)
        if ball:
            self._add(props.ball_shadow, ball.x, ball.y + _FEET)
        for actor in actors:
            x, y = self.at(actor.x, actor.y + _FEET - actor.lift)
            flip = actor.facing < 0
            if actor.outlined or (actor.has_ball and actor.in_play):
                cards.add(
                    props.outlines[YELLOW if actor.outlined else WHITE, actor.pose], x, y, flip=flip
                )
            skin = (actor.slot + (actor.side is Side.AWAY)) % 3
            cards.add(props.players[actor.side, skin, actor.pose], x, y, flip=flip)
            if actor.has_ball:
                across, up = _GRIPS.get(actor.pose, _TUCKED)
                cards.add(props.ball, x + across * actor.facing * size, y + up * size)
            if actor.dazed:
                for turn in (time * 9, time * 9 + math.pi):
                    cards.add(
                        props.star, x + 6 * math.cos(turn), y - 15 * size + 2 * math.sin(turn)
                    )
        if ball:
            sprite = props.ball if ball.spin is None else props.spinning[ball.spin % 4]
            self._add(sprite, ball.x, ball.y + _FEET - ball.height)
        for end, flip in ((2, False), (t.WIDTH - 2, True)):
            cards.add(self._posts, self.ground.x(end), self.ground.y(t.MIDDLE), flip=flip)

    def draw_guides(self, game: Game, actors: Sequence[Actor], keys: Sequence[str]) -> None:
        """What floats over the players: the aim, who is steered, and the keys that throw."""
        play, props = game.play, self._props
        head = 13 if self.ground.tiny else 21
        aimed_at = self._draw_aim(game, play.aim) if play.aim and game.is_passing else None
        # Where the call can be changed, the keys do not throw until the snap.
        set_for_good = game.phase is Phase.SET and not game.ruleset.play_clock
        about_to_pass = set_for_good and bool(play.offense[s.TOP_WIDE].route)
        read = play.scheme in coach.COUNTERS.values() and game.phase is Phase.SET
        for actor in actors:
            x, y = actor.x, actor.y + _FEET
            if actor.outlined:
                self._add(props.pointer, x, y, head)
                self._draw_cooldown(game, *self.at(x, y))
            elif actor.side is Side.AWAY:
                if actor.has_ball and actor.in_play:
                    self._add(props.ball_marker, x, y, head)
                elif read and actor.slot < s.TOP_END:
                    self._add(props.alert, x, y, head - 2)
            elif (
                play.side is Side.HOME
                and actor.slot in s.RECEIVERS
                and (about_to_pass or game.is_passing)
            ):
                key = keys[s.RECEIVERS.index(actor.slot)]
                is_open = game.is_passing and passing.openness(play, actor.slot) >= coach.OPEN
                lit = YELLOW if actor.slot == aimed_at else WHITE if is_open else None
                self._add(props.tag(key, lit), x, y, head + 5)

    def _draw_aim(self, game: Game, aim: Point) -> int:
        """The arc that the ball would take. Returns the receiver whom it is meant for."""
        play = game.play
        passer = play.offense[play.carrier]
        slot, end = passing.intended(play, *aim)
        start, dot = (passer.x, passer.y), self._props.dot
        share = np.linspace(0, 1, 2 + int(math.dist(start, end) * self.ground.scale / dot.width))
        (from_x, from_y), (x, y) = self.at(*start), self.at(*end)
        rise = staging.arc(start, end, 0.5)[2] * 4 * share * (1 - share) + 10 * (1 - share)
        xs, ys = (
            from_x + (x - from_x) * share,
            from_y + (y - from_y) * share - rise * self.ground.scale,
        )
        self._cards.add_many(dot, np.stack([xs, ys], 1).round(), tint=YELLOW)
        self._ring(*self.at(*passing.lead(play, slot)), 5, WHITE)
        self._ring(x, y, t.CATCH_REACH + 3, YELLOW)
        return slot

    def _draw_cooldown(self, game: Game, x: float, y: float) -> None:
        share = readiness(game)
        if share < 1:
            width = 8 if self.ground.tiny else 14
            self._cards.rect(Rect.around(x, y + 4, width + 2, 4), INK)
            self._cards.rect(Rect(x - width / 2, y + 3, round(width * share), 2), CYAN)

    def draw_flash(self, place: Point, age: float, *, bright: bool) -> None:
        spent, (x, y) = age / FLASH_SECONDS, self.at(*place)
        if bright and spent < 0.5:
            glow = fade(YELLOW, 0.75 - 1.4 * spent)
            self._cards.add(self._props.disc, x, y, scale=self.ground.scale / ART_SCALE, tint=glow)
        self._ring(x, y, 10 + (t.JUKE_RANGE - 8) * ease_out(spent), fade(YELLOW, 1 - spent**3))

    def draw_switch(self, actors: Sequence[Actor], age: float) -> None:
        """A ring closes on the defender whom the player has just been given."""
        for actor in actors:
            if actor.outlined:
                self._ring(
                    *self.at(actor.x, actor.y), 34 - 22 * ease_out(age / FLASH_SECONDS), YELLOW
                )

    def end(self, dt: float) -> None:
        self.particles.draw(self._cards, dt)


@lru_cache(2)
def _stadium(ground: Ground, visitors: Team) -> list[Image]:
    """Texels for each mood. They are kept, as a restart or a seek builds the screen again."""
    return [to_texels(art.image()) for art in paint_stadium(ground, visitors)]


@lru_cache(8)
def _dashes(corners: tuple[Point, ...], dot: float) -> Field:
    """Where a route's dots go. Counted from its far end, they stand still as the receiver runs."""
    points = corners[::-1]
    along = list(accumulate((math.dist(a, b) for a, b in pairwise(points)), initial=0.0))
    starts = np.arange(0, along[-1], 4 * dot)
    places = np.interp(
        np.add.outer(starts, (0, dot)).ravel(), along, [complex(*at) for at in points]
    )
    dots: Field = np.stack([places.real, places.imag], 1).round()
    return dots


def _has_lines(game: Game) -> bool:
    """A kickoff and a return have no line of scrimmage, and none to reach."""
    play = game.play
    if game.result and play.kind:
        return not (play.returning or play.is_onside or game.result.outcome is s.Outcome.TOUCHBACK)
    return not (game.drive.is_kickoff or play.returning)


def readiness(game: Game) -> float:
    """How far the Boars' juke, or their dive, has cooled down."""
    play = game.play
    if game.phase is not Phase.LIVE:
        return 1
    ready_at = play.juke_ready_at if play.side is Side.HOME else play.dive_ready_at
    return clamp(1 - (ready_at - play.age) / t.JUKE_COOLDOWN)
