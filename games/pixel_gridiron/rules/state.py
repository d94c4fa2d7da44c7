"""One week's game. The Boars are at home, and always attack to the right."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, field

from games.core.added import Added
from games.core.sim.rng import Rng
from games.core.sim.rulesets import CLASSIC, RulesetName
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.league.roster import Figures
from games.pixel_gridiron.rules.league.standings import League, RosterPlace
from games.pixel_gridiron.rules.rulesets import RULESETS, Football
from games.pixel_gridiron.rules.season import Count, Points, Score, Season, Stats, Yards
from games.pixel_gridiron.rules.tuning import Formation, Opponent, Scheme

LONGEST_PHASE = 10**9
X = Annotated[float, Meta(ge=0, le=t.WIDTH)]
Y = Annotated[float, Meta(ge=0, le=t.HEIGHT)]
Point = tuple[X, Y]
Speed = Annotated[float, Meta(ge=-200, le=200)]
Tilt = Annotated[float, Meta(ge=-1, le=1)]
Spot = Annotated[int, Meta(ge=1, le=99)]
Marker = Annotated[int, Meta(ge=2, le=100)]
Slot = Annotated[int, Meta(ge=0, le=6)]
Moment = Annotated[int, Meta(ge=0, le=2 * t.WHISTLE)]
"""Ticks since the snap."""
Edge = Annotated[float, Meta(ge=-1, le=1)]
Timeouts = Annotated[int, Meta(ge=0, le=t.TIMEOUTS)]

# Places in a line-up. A defender faces the attacker who has the same number.
QUARTERBACK, BACK, TOP_WIDE, BOTTOM_WIDE, CENTRE, TOP_GUARD, BOTTOM_GUARD = range(7)
SAFETY, COVER_BACKER, TOP_CORNER, BOTTOM_CORNER, FREE_BACKER, TOP_END, BOTTOM_END = range(7)
RECEIVERS = (TOP_WIDE, BACK, BOTTOM_WIDE)


class Side(StrEnum):
    HOME = "home"
    AWAY = "away"

    @property
    def other(self) -> "Side":
        return Side.AWAY if self is Side.HOME else Side.HOME

    def x_of(self, yards: float) -> float:
        """Where the line so many yards from this side's own goal is."""
        x = t.END_ZONE + yards * t.YARD
        return x if self is Side.HOME else t.WIDTH - x

    def yards_at(self, x: float) -> float:
        return ((x if self is Side.HOME else t.WIDTH - x) - t.END_ZONE) / t.YARD


class Phase(StrEnum):
    CALL = "call"
    SET = "set"
    LIVE = "live"
    METER = "meter"
    KICK = "kick"
    RESULT = "result"
    FINAL = "final"
    DRAFT = "draft"


_FINAL = Phase.FINAL  # An enum's members are slow to look up, and this is asked every tick.


class PlayKind(StrEnum):
    RUN = "run"
    SLANTS = "slants"
    BOMB = "bomb"
    KICK = "kick"


STOPS = {
    Scheme.VS_RUN: (PlayKind.RUN,),
    Scheme.VS_SLANTS: (PlayKind.SLANTS,),
    Scheme.VS_BOMB: (PlayKind.BOMB,),
    Scheme.ALL_OUT: (PlayKind.SLANTS, PlayKind.BOMB),
}
"""The Boars' four defensive calls, and the plays that each is right for."""


class Outcome(StrEnum):
    TACKLED = "tackled"
    SACKED = "sacked"
    COMPLETE = "complete"
    OUT_OF_BOUNDS = "out of bounds"
    INCOMPLETE = "incomplete"
    FIRST_DOWN = "first down"
    TURNOVER = "turnover on downs"
    INTERCEPTED = "intercepted"
    TOUCHDOWN = "touchdown"
    SAFETY = "safety"
    TWO_POINTS = "two points"
    TRY_FAILED = "try failed"
    EXTRA_POINT = "extra point"
    FIELD_GOAL = "field goal"
    NO_GOOD = "no good"
    PUNT = "punt"
    TOUCHBACK = "touchback"
    QUARTER = "quarter"
    HALFTIME = "halftime"
    OVERTIME = "overtime"
    FUMBLE = "fumble lost"
    RECOVERED = "fumble recovered"
    KICKOFF = "kickoff"
    ONSIDE = "onside kick recovered"
    ONSIDE_FAILED = "onside kick lost"


BREAKS = Outcome.QUARTER, Outcome.HALFTIME, Outcome.OVERTIME


class Result(Struct, frozen=True):
    outcome: Outcome
    yards: Annotated[int, Meta(ge=-120, le=120)] = 0


class Summary(Struct):
    """Of a possession that was simulated."""

    plays: Count = 0
    yards: Yards = 0
    ticks: Annotated[int, Meta(ge=0, le=4 * t.QUARTER)] = 0
    ending: Outcome | None = None
    """None if the half ran out."""


class Drive(Struct):
    """Where the next snap is. Yards count from the goal of the side that has the ball."""

    side: Side
    spot: Spot
    marker: Marker
    down: Annotated[int, Meta(ge=1, le=4)] = 1
    y: Annotated[float, Meta(ge=t.MIDDLE - t.HASH, le=t.MIDDLE + t.HASH)] = t.MIDDLE
    is_try: bool = False
    is_kickoff: Added[bool] = False

    def __post_init__(self) -> None:
        if self.marker <= self.spot:
            raise ValueError("the first-down marker is not ahead of the ball")

    @property
    def to_go(self) -> int:
        return self.marker - self.spot


class Player(Struct, gc=False):  # Untracked, its fields are quicker to set.
    x: X
    y: Y
    vx: Speed = 0.0
    vy: Speed = 0.0
    want_x: Speed = 0.0
    want_y: Speed = 0.0
    route: Annotated[list[Point], Meta(max_length=16)] = []
    """The corners still ahead of him."""
    blocked_until: Moment = 0
    stunned_until: Moment = 0
    reacts_at: Moment = 0
    """Until then he carries on as he was."""
    pace: Added[Annotated[float, Meta(ge=0.8, le=1.2)]] = 1.0
    """Multiplies every speed at which he runs."""
    power: Added[Edge] = 0.0
    skill: Added[Edge] = 0.0


Team = Annotated[list[Player], Meta(min_length=7, max_length=7)]


class Flight(Struct):
    start: Point
    end: Point
    length: Annotated[int, Meta(ge=1, le=240)]
    flown: Annotated[int, Meta(ge=0, le=240)] = 0
    receiver: Slot = QUARTERBACK
    is_fumble: Added[bool] = False

    def __post_init__(self) -> None:
        if self.flown > self.length:
            raise ValueError("the ball has flown past the end of its flight")


class Play(Struct):
    """One snap. It stays on the field, as it ended, while its result is shown.

    When the ball changes hands and stays live, the play turns round: the side that is running it
    back becomes `side` and `offense`, and `line` is where the return began.
    """

    side: Side
    forward: Annotated[int, Meta(ge=-1, le=1)]
    line: X
    marker: X
    offense: Team
    defense: Team
    scheme: Scheme
    kind: PlayKind | None = None
    lane: Y = t.MIDDLE
    """Where the blockers mean to open a hole."""
    age: Annotated[int, Meta(ge=0, le=t.WHISTLE)] = 0
    carrier: Slot = QUARTERBACK
    can_pass: bool = False
    flight: Flight | None = None
    caught_at: Moment | None = None
    aim: Point | None = None
    steered: bool = False
    """Whether the player has taken hold of this carrier yet."""
    defender: Slot = COVER_BACKER
    """The one whom the player steers on defence."""
    juke_ready_at: Moment = 0
    dive_ready_at: Moment = 0
    stopper: Slot | None = None
    """The defender who made the tackle or the interception."""
    meter: Annotated[float, Meta(ge=0, le=1)] = 0.0
    formation: Added[Formation] = Formation.TIGHT
    usual_scheme: Added[Scheme | None] = None
    """What the defence goes back to if the call that it has read is changed."""
    snap_wanted: Added[bool] = False
    switched_at: Added[Moment] = 0
    """When control last passed to another defender."""
    hustling: Added[bool] = False
    """Whether that defender is being steered at the ball."""
    is_onside: Added[bool] = False
    returning: Added[Outcome | None] = None
    """How the ball changed hands, if it is being run back."""

    def __post_init__(self) -> None:
        if self.forward != (1 if self.side is Side.HOME else -1):
            raise ValueError("the side with the ball attacks the wrong way")

    @property
    def guessed_right(self) -> bool:
        """Whether the Boars' defence is set for this very play."""
        return self.kind in STOPS.get(self.scheme, ())

    @property
    def is_covered(self) -> bool:
        """Whether the defence knows the routes, having read the call or guessed it.

        A blitz, even a right one, only hurries the passer.
        """
        has_read = self.usual_scheme is not None
        return has_read or (self.guessed_right and self.scheme is not Scheme.ALL_OUT)

    @property
    def snapped_by(self) -> Side:
        return self.side.other if self.returning else self.side


class Game(Struct):
    rng: Rng
    season: Season
    """As it stood at kick-off."""
    drive: Drive
    play: Play
    phase: Phase = Phase.CALL
    age: Annotated[int, Meta(ge=0, le=LONGEST_PHASE)] = 0
    """Ticks since the phase began."""
    score: Score = field(default_factory=Score)
    quarter: Annotated[int, Meta(ge=1, le=t.OVERTIME)] = 1
    clock: Annotated[int, Meta(ge=0, le=t.DRILL)] = t.QUARTER
    result: Result | None = field(default=None, name="card")
    """How the last play ended, while that is shown."""
    stats: Stats = field(default_factory=Stats)
    longest_play: Annotated[int, Meta(ge=0, le=100)] = 0
    calls: Annotated[list[PlayKind], Meta(max_length=t.READ_AFTER)] = []
    """The Boars' latest calls."""
    steer: tuple[Tilt, Tilt] = (0.0, 0.0)
    season_open: bool = False
    rules: Added[RulesetName] = CLASSIC
    league: Added[League | None] = None
    """As it stands: it counts this game once that is over."""
    visitor: Added[Annotated[int, Meta(ge=0, le=len(t.OPPONENTS) - 1)] | None] = None
    """The opponent's number, if it is not the week's: in a title game or a drill."""
    box_score: Added[dict[RosterPlace, Figures]] = {}
    timeouts: Added[tuple[Timeouts, Timeouts]] = (0, 0)
    """Those left to the Boars, and to the opponent."""
    runoff: Added[Annotated[int, Meta(ge=0, le=t.RUNOFF)]] = 0
    """Ticks for which the clock has yet to run before the next snap."""
    defense_calls: Added[Annotated[list[Scheme], Meta(max_length=2)]] = []
    summary: Added[Summary | None] = None
    """Shown in place of the last result of a simulated drive."""
    longest_kick: Added[Annotated[int, Meta(ge=0, le=120)]] = 0
    worst_deficit: Added[Points] = 0
    drill_yards: Added[Count] = 0
    """Those gained in a drill, where a loss takes none away."""

    def __post_init__(self) -> None:
        phase, play = self.phase, self.play
        if (phase is Phase.RESULT) != (self.result is not None):
            raise ValueError("a result is shown in its phase, and in no other")
        if phase is Phase.KICK and play.flight is None:
            raise ValueError("a kick has no ball in the air")
        if phase in (Phase.SET, Phase.LIVE, Phase.METER, Phase.KICK) and play.kind is None:
            raise ValueError("a play is under way that nobody called")
        if phase is Phase.DRAFT and not (self.league and self.league.picks):
            raise ValueError("a draft has no picks")
        if phase not in (Phase.RESULT, Phase.FINAL) and play.snapped_by is not self.drive.side:
            raise ValueError("the wrong side has lined up")
        if phase is Phase.FINAL and self.score.home == self.score.away and not self.is_drill:
            raise ValueError("a game cannot end in a tie")

    def enter(self, phase: Phase, result: Result | None = None) -> None:
        self.phase, self.result, self.age = phase, result, 0
        self.summary = None

    @property
    def ruleset(self) -> Football:
        return RULESETS[self.rules]

    @property
    def is_drill(self) -> bool:
        return self.rules in RULESETS and self.ruleset.drill

    @property
    def rival(self) -> int:
        """The opponent's number."""
        if self.visitor is None:
            return len(self.season.results) % len(t.OPPONENTS)
        return self.visitor

    @property
    def opponent(self) -> Opponent:
        return t.OPPONENTS[self.rival]

    @property
    def is_hurry_up(self) -> bool:
        """Whether the half is so near its end that a tackle in bounds keeps the clock running."""
        return 0 < self.clock <= self.ruleset.hurry_up and self.quarter in (2, 4)

    @property
    def is_title_game(self) -> bool:
        return self.season.week > t.WEEKS

    @property
    def has_replay(self) -> bool:
        """Whether the result on show is a touchdown that is shown again."""
        scored = self.result is not None and self.result.outcome is Outcome.TOUCHDOWN
        return scored and self.ruleset.replays and not self.summary

    @property
    def drill_score(self) -> int:
        return self.drill_yards + t.DRILL_POINT * self.score.home

    @property
    def time_at_snap(self) -> int:
        return self.clock - self.runoff

    @property
    def is_over(self) -> bool:
        return self.phase is _FINAL

    @property
    def is_won(self) -> bool:
        return self.is_over and self.score.home > self.score.away and not self.is_drill

    @property
    def is_passing(self) -> bool:
        """Whether the Boars' quarterback has the ball and may throw it."""
        return self.phase is Phase.LIVE and self.play.can_pass and self.play.side is Side.HOME

    @property
    def results(self) -> list[Score]:
        """The season's, with this game's once it is over."""
        counts = self.is_over and not self.is_drill
        return [*self.season.results, self.score] if counts else self.season.results

    @property
    def record(self) -> tuple[int, int]:
        results = self.results
        wins = sum(score.home > score.away for score in results)
        return wins, len(results) - wins

    def lead(self, side: Side) -> int:
        margin = self.score.home - self.score.away
        return margin if side is Side.HOME else -margin
