"""A new game, and one tick of it."""

from collections.abc import Sequence

from games.core.codec import clone
from games.core.sim.rng import Rng
from games.core.sim.rules import Event
from games.pixel_gridiron.rules import downs, playbook
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.actions import (
    Aim,
    AnyAction,
    Call,
    Press,
    Steer,
    Throw,
    ThrowTo,
    ToggleSeason,
)
from games.pixel_gridiron.rules.events import Called, SeasonToggled
from games.pixel_gridiron.rules.motion import move, run_to
from games.pixel_gridiron.rules.plays import coach, defending, kicking, live, passing, running
from games.pixel_gridiron.rules.season import Season
from games.pixel_gridiron.rules.state import (
    LONGEST_PHASE,
    RECEIVERS,
    Game,
    Outcome,
    Phase,
    PlayKind,
    Side,
)

_STOPPING = 24
"""Ticks that players take to come to rest after the whistle."""
_SHIFT_SPEED = 130.0


def new_game(seed: int, season: Season, rules: str) -> Game:
    rng = Rng.seeded(seed)
    drive = downs.first_down(Side.HOME, t.START_SPOT)
    return Game(rng, clone(season), drive, downs.next_play(drive, season, rng), rules=rules)


def step(game: Game, actions: Sequence[AnyAction]) -> list[Event]:
    events: list[Event] = []
    for action in actions:
        _apply(game, action, events)
    if game.season_open:
        return events
    if game.age < LONGEST_PHASE:
        game.age += 1
    _PHASES[game.phase](game, events)
    return events


def _apply(game: Game, action: AnyAction, events: list[Event]) -> None:
    match action:
        case Steer(x, y):
            game.steer = x, y
        case ToggleSeason():
            game.season_open = not game.season_open
            game.play.aim = None
            events.append(SeasonToggled())
        case _ if game.season_open:
            pass
        case Aim(x, y) if game.is_passing:
            game.play.aim = x, y
        case Press():
            _press(game, events)
        case Call(kind) if can_call(game):
            if game.phase is Phase.RESULT:
                downs.play_on(game, events)
            _call(game, kind, events)
        case Throw(x, y) if game.is_passing:
            passing.throw_at(game, x, y, events)
        case ThrowTo(receiver) if game.is_passing:
            passing.throw_to(game, RECEIVERS[receiver], events)


def can_call(game: Game) -> bool:
    """The Boars may call in the huddle, or over the card before it if nothing comes between."""
    if game.drive.side is not Side.HOME:
        return False
    if game.phase is Phase.RESULT:
        return game.age >= t.RESULT_GRACE and game.clock > 0 and game.quarter < t.OVERTIME
    return game.phase is Phase.CALL


def _press(game: Game, events: list[Event]) -> None:
    play = game.play
    if game.phase is Phase.METER and play.side is Side.HOME:
        kicking.kick(game, events)
    elif game.phase is Phase.RESULT and game.age >= t.RESULT_GRACE:
        downs.play_on(game, events)
    elif game.phase is Phase.LIVE and play.side is Side.AWAY:
        defending.dive(play, events)
    elif game.phase is Phase.LIVE and not play.flight:
        running.juke(play, game.steer[1], events)


def _call(game: Game, kind: PlayKind, events: list[Event]) -> None:
    play = game.play
    play.kind = kind
    events.append(Called(kind, play.side))
    if kind is PlayKind.KICK:
        playbook.line_up_to_kick(play, game.drive)
        game.enter(Phase.METER)
        return
    if play.side is Side.HOME:
        game.calls = [*game.calls, kind][-t.READ_AFTER :]
        if game.calls.count(kind) == t.READ_AFTER:
            play.scheme = coach.COUNTERS[kind]
    playbook.draw_up(play, game.drive, game.rng)
    game.enter(Phase.SET)


def _huddle(game: Game, events: list[Event]) -> None:
    if game.play.side is Side.AWAY and game.age >= t.HUDDLE:
        _call(game, coach.choose_play(game), events)


def _get_set(game: Game, events: list[Event]) -> None:
    play = game.play
    if play.scheme in coach.COUNTERS.values():
        places = playbook.defensive_places(play, game.drive)
        for defender, place in zip(play.defense, places, strict=True):
            run_to(defender, *place, _SHIFT_SPEED if game.age < t.SNAP_DELAY else 0.0)
        move(play.defense, agility=0.5)
    if game.age >= t.SNAP_DELAY:
        live.snap(game, events)


def _run_meter(game: Game, events: list[Event]) -> None:
    play = game.play
    if play.side is Side.HOME:
        play.meter = kicking.meter_at(game.age)
    elif game.age >= t.SNAP_DELAY:
        error = (
            2.5 * t.OPPONENT_KICK_ERROR if kicking.is_punt(game.drive) else t.OPPONENT_KICK_ERROR
        )
        play.meter = 0.5 + error * (game.rng.random() - game.rng.random())
        kicking.kick(game, events)


def _follow_kick(game: Game, events: list[Event]) -> None:
    flight = game.play.flight
    if flight and flight.flown < flight.length:
        flight.flown += 1
    else:
        kicking.land(game, events)


def _show_result(game: Game, events: list[Event]) -> None:
    if game.age < _STOPPING:
        move(game.play.offense + game.play.defense)
    elif game.age >= result_length(game):
        downs.play_on(game, events)


def result_length(game: Game) -> int:
    long = game.result and game.result.outcome in (
        Outcome.TOUCHDOWN,
        Outcome.HALFTIME,
        Outcome.OVERTIME,
    )
    return t.CELEBRATION if long else t.RESULT


def _stay(game: Game, events: list[Event]) -> None:
    pass


_PHASES = {
    Phase.CALL: _huddle,
    Phase.SET: _get_set,
    Phase.LIVE: live.run_play,
    Phase.METER: _run_meter,
    Phase.KICK: _follow_kick,
    Phase.RESULT: _show_result,
    Phase.FINAL: _stay,
}
