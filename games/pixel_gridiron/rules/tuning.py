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

# Pace
HUDDLE = ticks(0.5)
"""How long the opponent takes over a call."""
SNAP_DELAY = ticks(0.6)
RESULT = ticks(1.1)
CELEBRATION = ticks(2.4)
RESULT_GRACE = ticks(0.3)
"""A juke that comes just too late must not skip the card unread."""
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

# Blocking
BLOCK_REACH = 16
BLOCK_HOLD = ticks(0.7), ticks(1.7)
BLOCK_RECOVERY = ticks(0.9)
RUSH_STUMBLE = ticks(0.4)
"""A pass rusher who has shed his block takes this long to get going."""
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
CONTESTED_CATCH, CONTESTED_PICK = 0.50, 0.10
STRAY_PICK = 0.25
"""For a ball that only a defender can reach."""
BALL_REACTION = 0, ticks(0.3)

# Kicking
POSTS_DEPTH = 17
FIELD_GOAL_RANGE = 55
EASIEST_KICK = 20
ZONE_WIDEST, ZONE_NARROWEST = 0.20, 0.05
METER_SWEEP = ticks(0.8)
PUNT_YARDS = 25, 45
KICK_FLIGHT = ticks(1.4)
OPPONENT_KICK_ERROR = 0.2

# The opponent
PASS_SHARE = 0.30
BOMB_SHARE = 0.25
OPPONENT_JUKE = 0.22
"""The chance, at each look, that their carrier jukes a tackler who is on top of him."""
READ_AFTER = 3
"""The defence is ready for the same call made this many times in a row."""


class Scheme(StrEnum):
    BASE = "base"
    BLITZ = "blitz"
    DEEP = "deep"
    STACK = "stack"
    STOP_RUN = "stop run"
    STOP_SLANTS = "stop slants"
    STOP_BOMB = "stop bomb"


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


STANCES = {
    Scheme.BASE: Stance(40, 32, 84, 13, (10, 56), (0, 20)),
    Scheme.BLITZ: Stance(28, 24, 60, 11, (6, 52), (0, 22), blitz=True),
    Scheme.DEEP: Stance(48, 44, 128, 17, (14, 52), (0, 20)),
    Scheme.STACK: Stance(32, 28, 52, 13, (6, 48), (2, 24)),
    Scheme.STOP_RUN: Stance(26, 22, 54, 13, (0, 10), (2, 24)),
    Scheme.STOP_SLANTS: Stance(38, 14, 70, 8, (8, 52), (0, 2)),
    Scheme.STOP_BOMB: Stance(60, 64, 170, 16, (14, 54), (0, 2), blitz=True),
}
USUAL_SCHEMES = (Scheme.BASE, Scheme.BASE, Scheme.BLITZ, Scheme.DEEP, Scheme.STACK)


class Opponent(NamedTuple):
    city: str
    name: str
    favourite: Scheme
    pass_share: float


OPPONENTS = (
    Opponent("Metro", "Comets", Scheme.BASE, PASS_SHARE + 0.05),
    Opponent("Canyon", "Vipers", Scheme.BLITZ, PASS_SHARE),
    Opponent("Midnight", "Owls", Scheme.DEEP, PASS_SHARE),
    Opponent("Granite", "Rhinos", Scheme.STACK, PASS_SHARE - 0.05),
)
