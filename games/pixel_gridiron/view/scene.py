"""The stadium in motion: its cameras, the crowd's mood, dust, flashes and confetti."""

from collections.abc import Sequence
from typing import Any

from games.core.sim.rules import Event
from games.core.storage.settings import Settings
from games.kit.color import WHITE, Color, rgb
from games.kit.easing import approach, clamp
from games.kit.rects import Point
from games.kit.stage import Stage
from games.kit.ui.effects import Shake
from games.pixel_gridiron.art.stadium import Mood
from games.pixel_gridiron.art.teams import BOARS, VISITORS, YELLOW
from games.pixel_gridiron.rules import events as e
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.state import Game, Outcome, Phase, PlayKind, Side
from games.pixel_gridiron.view import staging
from games.pixel_gridiron.view.field_view import FLASH_SECONDS, FieldView
from games.pixel_gridiron.view.instant_replay import InstantReplay
from games.pixel_gridiron.view.layout import Layout
from games.pixel_gridiron.view.staging import Actor, LooseBall

_DUST = rgb("#d9e8b0"), rgb("#8fce6a"), rgb("#a9824e")
_CONFETTI = YELLOW, WHITE, BOARS.jersey, BOARS.helmet, rgb("#ff7ad9")
_FIREWORKS_EVERY = 0.16


_SETBACKS = (
    Outcome.INTERCEPTED,
    Outcome.FUMBLE,
    Outcome.TURNOVER,
    Outcome.SAFETY,
    Outcome.SACKED,
    Outcome.NO_GOOD,
    Outcome.TRY_FAILED,
    Outcome.ONSIDE_FAILED,
)


def good_news_for(game: Game) -> Side | None:
    """Whose fans have something to cheer in what is on show."""
    play = game.play
    if game.result is None:
        return Side.HOME if game.is_won else None
    outcome = game.result.outcome
    if game.summary and game.summary.ending:
        outcome = game.summary.ending
        if outcome in (Outcome.TOUCHDOWN, Outcome.FIELD_GOAL):
            return game.drive.side
        return Side.HOME
    if staging.scored(game) or outcome in (Outcome.FIRST_DOWN, Outcome.ONSIDE):
        return play.side
    return play.snapped_by.other if outcome in _SETBACKS else None


def home_cheers(game: Game) -> bool:
    return good_news_for(game) is Side.HOME


class Scene:
    def __init__(self, stage: Stage, layout: Layout, settings: Settings, game: Game) -> None:
        visitors = VISITORS[game.opponent.name]
        self.whole = FieldView.whole(stage, layout.screen, visitors)
        self.close_up = layout.close_up and FieldView.close_up(stage, layout.close_up, visitors)
        self._views = [self.whole, *([self.close_up] if self.close_up else [])]
        self._settings = settings
        self._shake = Shake(settings)
        self._time = self._next_firework = self._sidestep = 0.0
        self._fireworks = 0
        self._switched_at = -FLASH_SECONDS
        self._replay = InstantReplay()
        self.replaying = False
        self._flash: tuple[Point, float] | None = None
        self._focus: Point | None = None

    def view_at(self, point: Point) -> FieldView:
        return next((view for view in self._views[1:] if view.area.contains(point)), self.whole)

    def react(self, event: Event) -> None:
        match event:
            case e.Juked(x, from_y, to_y):
                self._flash, self._sidestep = ((x, to_y), self._time), to_y - from_y
                self._burst(x, from_y + 6, _DUST, count=6, speed=(10, 50))
            case e.Dived(x, y):
                self._flash = (x, y), self._time
            case e.Blocked(x, y):
                self._burst(x, y, WHITE, count=3, speed=(20, 50), life=(0.1, 0.2))
            case e.Caught(x, y) | e.ReturnBegan(x=x, y=y) | e.Fumbled(x, y):
                self._burst(x, y - 8, (WHITE, YELLOW), count=10, speed=(40, 90), life=(0.15, 0.3))
            case e.BrokeTackle(x, y):
                self._burst(x, y, (WHITE, *_DUST), count=12, speed=(50, 110), life=(0.15, 0.3))
            case e.Switched():
                self._switched_at = self._time
            case e.Tackled(x, y, is_sack):
                self._burst(x, y + 4, _DUST, count=16, speed=(30, 100), gravity=90)
                self._shake.add(4 if is_sack else 2)

    def _burst(self, x: float, y: float, color: Color | Sequence[Color], **how: Any) -> None:
        for view in self._views:
            size = (1, 2) if view.ground.tiny else (2, 3)
            view.particles.burst(*view.at(x, y), color, size=size, grow=0.7, **how)

    def draw(self, game: Game, blend: float, dt: float, keys: Sequence[str]) -> None:
        if game.season_open:
            blend, dt = 1, 0
        self._time += dt
        actors = staging.cast(game, blend, self._time, self._sidestep)
        ball = staging.loose_ball(game, blend)
        self._replay.record(game, blend, actors, ball)
        again = self._replay.frame(game, blend)
        actors, ball = again or (actors, ball)
        if self.replaying != bool(again):
            self.replaying, self._focus = bool(again), None
            self.whole.show_all()
        cheering = home_cheers(game)
        if cheering and (staging.scored(game) or game.is_over) and not again:
            self._set_off_fireworks(game)
        beat = int(self._time * (6 if cheering else 1.7)) % 2
        mood, shake = Mood(2 * cheering + beat), self._shake.offset(dt)
        if self.close_up or again:
            self._follow(self.close_up or self.whole, game, actors, ball, dt)
        for view in self._views:
            view.begin(mood, (0, 0) if view.ground.tiny else shake)
            view.draw_markings(game)
            view.draw_cast(game, actors, ball, self._time)
            view.draw_guides(game, actors, keys)
            if (age := self._time - self._switched_at) < FLASH_SECONDS:
                view.draw_switch(actors, age)
            if self._flash and (age := self._time - self._flash[1]) < FLASH_SECONDS:
                view.draw_flash(self._flash[0], age, bright=self._settings.flashes)
            view.end(dt)

    def _set_off_fireworks(self, game: Game) -> None:
        if self._time < self._next_firework:
            return
        self._next_firework = self._time + _FIREWORKS_EVERY * (2 if game.is_over else 1)
        # Irrational steps scatter the bursts evenly, without a generator.
        self._fireworks += 1
        across, down = self._fireworks * 0.618 % 1, self._fireworks * 0.414 % 1
        x = t.WIDTH * across if game.is_over else t.WIDTH - 20 - 330 * across
        y = t.TOP - 40 + 300 * down
        how = {"count": 44, "speed": (30, 130), "life": (0.7, 1.3), "gravity": 46}
        self._burst(x, y, _CONFETTI, **how)

    def _follow(
        self,
        view: FieldView,
        game: Game,
        actors: Sequence[Actor],
        ball: LooseBall | None,
        dt: float,
    ) -> None:
        """Keep the ball in view, with room ahead of it. The Boars' passes get a wide shot."""
        play = game.play
        wide = (
            play.side is Side.HOME
            and play.kind in (PlayKind.SLANTS, PlayKind.BOMB)
            and game.phase in (Phase.SET, Phase.LIVE)
            and not play.returning
        )
        magnify = 2 if view is self.whole else 0.5 if wide else 1
        if magnify != view.magnify:
            view.magnify, self._focus = magnify, None
        x, y = next(((a.x, a.y) for a in actors if a.has_ball), (play.line, t.MIDDLE))
        if ball:
            x, y = ball.x, ball.y - ball.height / 2
        room = view.span[0] / 2
        if wide or game.phase in (Phase.CALL, Phase.SET):
            # Held on the line for as long as the ball allows, so that an aim does not drift.
            ahead = room - 90 if play.side is Side.HOME else 0
            x = clamp(play.line + ahead * play.forward, x - room * 0.5, x + room - 20)
            y = t.MIDDLE + 48 if wide else y  # The instruction lies along the bottom.
        elif game.phase in (Phase.LIVE, Phase.METER):
            x += room * 0.3 * play.forward
        from_x, from_y = self._focus or (x, y)
        self._focus = approach(from_x, x, 7, dt), approach(from_y, y - 2, 7, dt)
        view.centre_on(*self._focus)
