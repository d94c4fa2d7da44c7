"""Every number of the game. Lengths are pixels of the 960x540 logical screen, speeds px/s."""

from enum import StrEnum
from typing import NamedTuple

from games.core.sim.rules import ticks

# The field
YARD = 8
WIDTH, HEIGHT = 960, 540
END_ZONE = 10 * YARD
TOP, BOTTOM = 138, 438
MIDDLE = (TOP + BOTTOM) // 2
HASH = 28
"""The ball is spotted no further than this from the middle."""
APRON = 10
"""How far past a sideline a player can stray."""

# Downs, scores and the clock
FIRST_DOWN_YARDS = 10
START_SPOT, TOUCHBACK_SPOT, TRY_SPOT = 25, 20, 98
TOUCHDOWN, FIELD_GOAL, TWO_POINTS, SAFETY, EXTRA_POINT = 6, 3, 2, 2, 1
QUARTER = ticks(75)
OVERTIME = 5
WEEKS = 12
TIMEOUTS = 3
RUNOFF = ticks(4)
"""What a tackle in bounds costs at the end of a half. The next snap waits for it."""
DRILL = ticks(120)
DRILL_PENALTY = ticks(10)
"""What losing the ball costs in the drill."""
DRILL_HUDDLE = ticks(8)
"""In the drill, the clock runs during a huddle that takes longer than this."""
DRILL_POINT = 10
"""A point is worth this many yards in the drill's score."""

# Pace
HUDDLE = ticks(0.5)
"""How long the opponent takes over a call."""
SNAP_DELAY = ticks(0.6)
QUICKEST_SNAP = ticks(0.2)
DEFENSE_CLOCK = ticks(4)
"""How long the opponent waits for the Boars' defensive call."""
KICKOFF_WAIT = ticks(1.5)
RESULT = ticks(1.1)
CELEBRATION = ticks(2.4)
REPLAY_AFTER, REPLAY = ticks(1.5), ticks(2.8)
SUMMARY = ticks(3.5)
RESULT_GRACE = ticks(0.3)
"""A juke that comes just too late must not skip the result unread."""
JUST_CAUGHT = ticks(0.8)
WHISTLE = ticks(25)

# Running
CARRIER_SPEED = 64.0
COASTING_SPEED = 54.0
"""A carrier whom nobody has steered yet."""
DROP_SPEED = 40.0
DROP_DEPTH = 52
POCKET_FRONT = 36
"""A passer who comes nearer to the line than this draws the backers and the safety."""
SPY_DEPTH = 36
BLOCKER_SPEED = 58.0
DEFENDER_SPEED, CHASE_SPEED = 60.0, 72.0
AGILITY, CARRIER_EDGE = 0.14, 0.1
"""The share of a change of course that is made each tick, and what the carrier adds to it."""
TACKLE_REACH = 12
ARM_REACH = 6
"""The reach of a defender who is being blocked."""
FALL_FORWARD = 0.08
"""Seconds of a carrier's motion that count after the hit."""
PURSUIT_LEAD = 0.8
"""A defender aims at most this many seconds ahead of the carrier."""
GAP_GUESS, GUESS_SPEED = 2.0, 44.0
"""How far off straight, and how fast, a defender charges before he has read a run."""
SAFETY_GAMBLE = 1.36
"""The safety comes up this many times as fast, and so is now and then run past."""

KICK_RETURN_SPEED = 71.0

# Ratings. An edge is 0 for a rating of 50, and 1 for a rating of 100.
PACE_EDGE = 0.1
BLOCK_EDGE = 0.4
ARM_EDGE, AIM_EDGE = 0.25, 0.45
HANDS_EDGE, PICK_EDGE = 0.2, 0.08
LEG_EDGE = 10
"""Yards on a field goal's range, and on a punt."""

# Tackles
BREAK_CHANCE, BREAK_EDGE = 0.06, 0.2
FUMBLE_CHANCE, SACK_FUMBLE, DIVE_FUMBLE = 0.008, 0.1, 0.02
FUMBLE_BOUNCE, FUMBLE_ROLL = ticks(0.7), 30
SCOOP_REACH = 9

# Steering a defender
ASSIST_CONE = 0.4
"""The cosine of the widest angle from the ball at which steering counts as going for it."""
ASSIST_PULL = 0.7
HUSTLE = 1.05
"""A defender who is steered at the ball runs this many times as fast."""
SWITCH_GRACE = ticks(0.4)
"""A key that was held for the last man does not send the next one the wrong way for this long."""
OWN_DIVE = 0.22
"""The chance, at each look, that the outlined defender dives by himself if left alone."""
HUSTLE_HANDS = 0.3
"""The edge in skill that such a defender has when he contests a pass."""

# Blocking
BLOCK_REACH = 16
BLOCK_HOLD = ticks(0.7), ticks(1.7)
BLOCK_RECOVERY = ticks(0.9)
RUSH_STUMBLE = ticks(0.4)
"""A pass rusher who has shed his block takes this long to get going."""
QUICK_WIN, QUICK_HOLD = 0.15, 0.3
"""The chance that a pass rusher beats his man at once, and the share of the block that is left."""
DEEP_PROTECTION = 1.3
"""Against such a rush, blocks on a BOMB last this many times as long."""
LANE_DRIVE, POCKET_SQUEEZE = 17.0, 7.0

# Juke and dive
JUKE_SHIFT = 20
JUKE_RANGE, JUKE_VICTIMS = 28, 2
JUKE_STUN = ticks(0.5)
JUKE_COOLDOWN = ticks(1.5)
JUKE_PLANT = ticks(0.1)
PLANT_SPEED = 22.0
"""A juke costs a step: this is the carrier's speed while he regains his footing."""
DIVE = ticks(0.2)
DIVE_SPEED = 135.0
DIVE_RECOVERY = ticks(0.6)

# Passing
PASS_SPEED = 260.0
PASS_RANGE = 45 * YARD
ASSIST_SHARE, ASSIST_LIMIT = 0.6, 22
SCATTER = 0.07, 0.13
"""How far a pass may stray, as a share of its length: from the shortest to the longest."""
GUESSED_LEAD = 0.08
"""The error, as a share of the distance, in a pass that is not aimed by pointer."""
ROUTE_SPEED = 66.0
CATCH_REACH, CONTEST_REACH = 12, 19
GATHER = ticks(0.3)
"""A receiver cannot juke until he has tucked the ball away."""
OPEN_CATCH = 0.95
CONTESTED_CATCH = 0.50
COVERED_REACH, COVERED_CATCH = 22, 0.36
"""Against a defence that has called the very play."""
BALL_REACTION = 0, ticks(0.3)
PRESSURE, PRESSURE_SCATTER = 24, 1.5
"""A free rusher this near makes a pass stray so many times as far."""

# Kicking
POSTS_DEPTH = 17
FIELD_GOAL_RANGE = 55
EASIEST_KICK = 20
ZONE_WIDEST, ZONE_NARROWEST = 0.20, 0.05
METER_SWEEP = ticks(0.8)
PUNT_YARDS = 25, 45
KICK_FLIGHT = ticks(1.4)
OPPONENT_KICK_ERROR = 0.2
LONG_KICK_RANGE, LONG_KICK_ZONE = 70, 0.015
RETURNED_PUNT_BONUS = 7
"""Yards on a punt that can be run back."""
PUNT_HANG = ticks(2)
COVER_SPEED = 112.0
KICKOFF_SPOT, KICKOFF_YARDS, KICKOFF_FLIGHT = 35, (52, 67), ticks(1.1)
ONSIDE_YARDS, ONSIDE_FLIGHT, ONSIDE_ZONE = 12, ticks(1), 0.06
ONSIDE_CHANCE = 0.08, 0.4
"""Of keeping the ball: with the meter outside its zone, and inside."""

# The opponent
PASS_SHARE = 0.30
BOMB_SHARE = 0.25
OPPONENT_JUKE = 0.22
"""The chance, at each look, that their carrier jukes a tackler who is on top of him."""
READ_AFTER = 3
"""The defence is ready for the same call made this many times in a row."""
AVOIDANCE = 0.4
"""What is left of the odds of a play when the opponent expects the call that stops it."""
FEELS_PRESSURE = 0.5
"""The chance, at each look, that their passer notices a rusher who is upon him."""


class Formation(StrEnum):
    TIGHT = "tight"
    OPEN = "open"
    I_FORM = "i-form"
    SPREAD = "spread"
    SHOTGUN = "shotgun"


class Scheme(StrEnum):
    BASE = "base"
    BLITZ = "blitz"
    DEEP = "deep"
    STACK = "stack"
    STOP_RUN = "stop run"
    STOP_SLANTS = "stop slants"
    STOP_BOMB = "stop bomb"
    # The Boars' own: with no call, and their four calls
    BALANCED = "balanced"
    VS_RUN = "vs run"
    VS_SLANTS = "vs slants"
    VS_BOMB = "vs bomb"
    ALL_OUT = "all out"


class Stance(NamedTuple):
    backer_depth: int
    corner_depth: int
    safety_depth: int
    cushion: int
    """How far goal-side of his man a defender tries to stay."""
    run_read: tuple[int, int]
    """Ticks before those behind the line see that it is a run."""
    bite: tuple[int, int]
    """Ticks for which a receiver's break fools his man."""
    blitz: bool = False
    run_hold: float = 1
    """Blocks on a run last this many times as long."""
    pass_hold: float = 1


STANCES = {
    Scheme.BASE: Stance(40, 32, 84, 13, (10, 56), (0, 20)),
    Scheme.BLITZ: Stance(28, 24, 60, 11, (6, 52), (0, 22), blitz=True),
    Scheme.DEEP: Stance(48, 44, 128, 17, (14, 52), (0, 20)),
    Scheme.STACK: Stance(32, 28, 52, 13, (6, 48), (2, 24)),
    Scheme.STOP_RUN: Stance(26, 22, 54, 13, (0, 10), (2, 24)),
    Scheme.STOP_SLANTS: Stance(38, 14, 70, 8, (8, 52), (0, 2)),
    Scheme.STOP_BOMB: Stance(60, 64, 170, 16, (14, 54), (0, 2), blitz=True),
    Scheme.BALANCED: Stance(40, 30, 90, 12, (4, 40), (0, 16), pass_hold=0.85),
    Scheme.VS_RUN: Stance(30, 26, 60, 16, (5, 42), (18, 40), run_hold=0.9, pass_hold=1.4),
    Scheme.VS_SLANTS: Stance(44, 18, 76, 8, (26, 72), (20, 40), run_hold=1.25, pass_hold=1.4),
    Scheme.VS_BOMB: Stance(52, 52, 150, 16, (26, 70), (14, 34), run_hold=1.2, pass_hold=1.1),
    Scheme.ALL_OUT: Stance(
        26, 22, 76, 10, (30, 72), (0, 14), blitz=True, run_hold=1.3, pass_hold=0.45
    ),
}
USUAL_SCHEMES = (Scheme.BASE, Scheme.BASE, Scheme.BLITZ, Scheme.DEEP, Scheme.STACK)


class Opponent(NamedTuple):
    city: str
    name: str
    favourite: Scheme
    pass_share: float
    ratings: tuple[int, int]
    """Of its offence and its defence, in a new league."""


OPPONENTS = (
    Opponent("Metro", "Comets", Scheme.BASE, PASS_SHARE + 0.05, (66, 48)),
    Opponent("Canyon", "Vipers", Scheme.BLITZ, PASS_SHARE, (64, 56)),
    Opponent("Midnight", "Owls", Scheme.DEEP, PASS_SHARE, (66, 54)),
    Opponent("Granite", "Rhinos", Scheme.STACK, PASS_SHARE - 0.05, (72, 58)),
)
