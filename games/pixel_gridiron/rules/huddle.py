"""From the whistle to the snap: both sides' calls, the line, the kick meter and timeouts."""

from games.core.sim.rules import Event
from games.pixel_gridiron.rules import downs, playbook
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.events import Called, DefenseCalled, TimeoutCalled
from games.pixel_gridiron.rules.motion import move, run_to
from games.pixel_gridiron.rules.plays import coach, kicking, live
from games.pixel_gridiron.rules.plays.kicking import Kick
from games.pixel_gridiron.rules.state import STOPS, Game, Phase, PlayKind, Side
from games.pixel_gridiron.rules.tuning import Scheme

_SHIFT_SPEED = 130.0
_SHIFTING = t.SNAP_DELAY + 30
"""By then a defence that has shifted stands still again."""


def can_call(game: Game) -> bool:
    """The Boars may call in the huddle, or over the result before it if nothing comes between."""
    if game.drive.side is not Side.HOME:
        return False
    if game.phase is Phase.RESULT:
        return can_skip(game) and game.clock > 0 and game.quarter < t.OVERTIME
    if game.phase in (Phase.SET, Phase.METER):
        return game.ruleset.play_clock > 0
    return game.phase is Phase.CALL


def can_skip(game: Game) -> bool:
    """A juke that comes just too late must not skip a result unread, or a replay unseen."""
    return game.age >= (2 if game.has_replay or game.summary else 1) * t.RESULT_GRACE


def can_call_defense(game: Game) -> bool:
    drive = game.drive
    if not game.ruleset.active_defense or drive.side is Side.HOME or drive.is_kickoff:
        return False
    if game.phase is Phase.SET:
        return game.play.kind is not PlayKind.KICK
    return game.phase is Phase.CALL and not coach.should_kick(game)


def call_for_boars(game: Game, kind: PlayKind, events: list[Event]) -> None:
    if game.drive.is_kickoff and kind is not PlayKind.KICK:
        return
    if game.phase is Phase.RESULT:
        downs.play_on(game, events)
    play, drive = game.play, game.drive
    if drive.is_kickoff:
        if play.is_onside:
            play.is_onside = False
            playbook.stand_for_kickoff(play, drive)
        _kick_off(game, events)
    elif kind is not play.kind:
        waited = game.age if game.phase is Phase.SET else 0
        if play.kind:
            _take_back_call(game)
        _call(game, kind, events)
        if game.phase is Phase.SET:
            game.age = waited  # Changing the call does not wind the play clock back.


def _take_back_call(game: Game) -> None:
    play = game.play
    if play.kind is not PlayKind.KICK:
        del game.calls[-1:]
    play.scheme, play.usual_scheme = play.usual_scheme or play.scheme, None
    play.snap_wanted, play.meter = False, 0.0
    playbook.line_up_to_snap(play, game.drive)


def _call(game: Game, kind: PlayKind, events: list[Event]) -> None:
    play, rules = game.play, game.ruleset
    play.kind = kind
    events.append(Called(kind, play.side))
    if kind is PlayKind.KICK:
        returned = rules.returns and kicking.kind(game) is Kick.PUNT
        playbook.line_up_to_kick(play, game.drive, returned=returned)
        game.enter(Phase.SET if game.runoff else Phase.METER)
        return
    if play.side is Side.HOME:
        game.calls = [*game.calls, kind][-t.READ_AFTER :]
        if game.calls.count(kind) == t.READ_AFTER:
            play.usual_scheme = play.scheme if rules.play_clock else None
            play.scheme = coach.COUNTERS[kind]
    playbook.draw_up(play, game.drive, game.rng)
    game.enter(Phase.SET)


def call_defense(game: Game, scheme: Scheme, events: list[Event]) -> None:
    """The opponent commits to its play as the Boars make their first call, without seeing it."""
    if game.phase is Phase.CALL:
        _call(game, coach.choose_play(game), events)
    game.play.scheme = scheme
    events.append(DefenseCalled())


def _kick_off(game: Game, events: list[Event]) -> None:
    game.play.kind = PlayKind.KICK
    kicking.kick(game, events)


def call_onside(game: Game, events: list[Event]) -> None:
    if game.phase is Phase.RESULT:
        downs.play_on(game, events)
    play = game.play
    if not play.is_onside:
        play.kind, play.is_onside = PlayKind.KICK, True
        playbook.line_up_for_onside(play, game.drive)
        game.enter(Phase.METER)
        events.append(Called(PlayKind.KICK, play.side))


def get_on_with_it(game: Game, events: list[Event]) -> None:
    """The one button, in the huddle: kick off, or defend with no call."""
    if game.drive.is_kickoff and game.drive.side is Side.HOME:
        _kick_off(game, events)
    elif can_call_defense(game):
        _call(game, coach.choose_play(game), events)


def time_to_call(game: Game) -> int | None:
    """How long the huddle waits for the player, if not for ever."""
    drive = game.drive
    if drive.is_kickoff and drive.side is Side.HOME:
        worth_a_thought = game.quarter == 4 and kicking.can_kick_onside(game)
        return game.ruleset.play_clock if worth_a_thought else t.KICKOFF_WAIT
    return t.DEFENSE_CLOCK if can_call_defense(game) else None


def wait_for_call(game: Game, events: list[Event]) -> None:
    drive, age = game.drive, game.age
    if drive.side is Side.HOME:
        if drive.is_kickoff and age >= (time_to_call(game) or 0):
            _kick_off(game, events)
        elif age > t.DRILL_HUDDLE and game.is_drill:
            _delay_drill(game, events)
    elif age < t.HUDDLE:
        return
    elif drive.is_kickoff:
        (call_onside if coach.should_kick_onside(game) else _kick_off)(game, events)
    elif age >= t.DEFENSE_CLOCK or not game.ruleset.active_defense:
        _call(game, coach.choose_play(game), events)
    elif age % t.HUDDLE == 0 and coach.should_kick(game):
        _call(game, PlayKind.KICK, events)


def _delay_drill(game: Game, events: list[Event]) -> None:
    """Dithering runs the clock, and loses a try, so that every drill ends."""
    if game.drive.is_try:
        downs.incomplete(game, events)
    else:
        game.runoff = max(game.runoff, 1)


def get_set(game: Game, events: list[Event]) -> None:
    play, age = game.play, game.age
    if play.kind is PlayKind.KICK:
        if not game.runoff:
            game.enter(Phase.METER)
        return
    if age < _SHIFTING and (play.scheme in STOPS or play.scheme in coach.COUNTERS.values()):
        if play.side is Side.HOME or age % 3 == 0:
            places = playbook.defensive_places(play, game.drive)
            for defender, place in zip(play.defense, places, strict=True):
                run_to(defender, *place, _SHIFT_SPEED if age < t.SNAP_DELAY else 0.0)
        move(play.defense, agility=0.5)
    if age >= t.QUICKEST_SNAP and not game.runoff and age >= _snap_time(game):
        if play.side is Side.AWAY and game.ruleset.active_defense:
            game.defense_calls = [*game.defense_calls[-1:], play.scheme]
        live.snap(game, events)


def _snap_time(game: Game) -> int:
    play, play_clock = game.play, game.ruleset.play_clock
    if play.side is Side.AWAY or not play_clock:
        return t.SNAP_DELAY
    if play.snap_wanted:  # A quick snap does not catch a defence that has read the call.
        return t.SNAP_DELAY if play.usual_scheme else t.QUICKEST_SNAP
    return play_clock if game.steer == (0, 0) else t.SNAP_DELAY


def ask_for_snap(game: Game) -> None:
    if game.phase is Phase.SET and game.play.side is Side.HOME and game.ruleset.play_clock:
        game.play.snap_wanted = True


def run_meter(game: Game, events: list[Event]) -> None:
    play = game.play
    if play.side is Side.HOME:
        play.meter = kicking.meter_at(game.age)
        if 0 < game.ruleset.play_clock <= game.age:
            kicking.kick(game, events)
    elif game.age >= t.SNAP_DELAY:
        error = t.OPPONENT_KICK_ERROR
        if kicking.kind(game) is Kick.PUNT:
            error *= 2.5
        play.meter = 0.5 + error * (game.rng.random() - game.rng.random())
        kicking.kick(game, events)


def can_call_timeout(game: Game, side: Side) -> bool:
    return game.runoff > 1 and game.timeouts[side is Side.AWAY] > 0


def call_timeout(game: Game, side: Side, events: list[Event]) -> None:
    home, away = game.timeouts
    game.timeouts = (home - 1, away) if side is Side.HOME else (home, away - 1)
    game.runoff = 0
    events.append(TimeoutCalled(side))


def run_off(game: Game, events: list[Event]) -> None:
    """One tick of a clock that runs between plays."""
    game.runoff -= 1
    game.clock = max(0, game.clock - 1)
    if not game.clock:
        game.runoff = 0
        if game.phase is not Phase.RESULT:
            downs.play_on(game, events)
    elif (
        game.runoff == t.RUNOFF - t.HUDDLE
        and can_call_timeout(game, Side.AWAY)
        and coach.wants_timeout(game, Side.AWAY)
    ):
        call_timeout(game, Side.AWAY, events)
