"""How to play: short scenes that a bot plays, and a reference of calls, players and rivals."""

from functools import partial

from games.kit.lazy import lazy
from games.kit.screen import Lesson, Piece
from games.pixel_gridiron.bots import TRICKS
from games.pixel_gridiron.bots.scenes import staged
from games.pixel_gridiron.rules.state import PlayKind, Side
from games.pixel_gridiron.rules.tuning import Formation, Scheme

LESSONS = (
    Lesson(
        "Follow your blockers",
        "Call a play, and move to snap the ball. Run through the gap, and juke when a tackler is "
        "upon you. You have four downs to reach the yellow line.",
        partial(staged, 1, Side.HOME, 40),
        6,
        TRICKS["runs-only"],
    ),
    Lesson(
        "Lead the receiver",
        "Aim ahead of a receiver who has a step on his man, and throw before the rush arrives. "
        "Mix your calls: the defense reads the third of a kind.",
        partial(staged, 1, Side.HOME, 55),
        7,
        TRICKS["bombs-only"],
    ),
    Lesson(
        "Read the formation",
        "On defense, their formation hints at the play. Call the defense that stops it, steer at "
        "the ball, and dive when you are close. Or skip it all with SIM DRIVE.",
        partial(staged, 1, Side.AWAY, 40),
        9,
    ),
    Lesson(
        "Kick through the middle",
        "The button says which kick it will be. Stop the meter in the green, which narrows with "
        "distance. Another call takes the kick back.",
        partial(staged, 1, Side.HOME, 74, down=4),
        4.6,
    ),
)

_diagram, _player, _crest = (
    lazy(f"games.pixel_gridiron.art.pieces:{name}") for name in ("diagram", "player", "crest")
)
_CALLS = (
    ("Offense", "HB RUN", PlayKind.RUN, "Safe, short gains. You steer the back from the snap."),
    (
        "Offense",
        "SLANTS",
        PlayKind.SLANTS,
        "Quick routes that cut inside. Throw just after the break.",
    ),
    ("Offense", "BOMB", PlayKind.BOMB, "Deep routes that take time, while the rush closes in."),
    ("Defense", "VS RUN", Scheme.VS_RUN, "Crowds the line and stuffs a run. Receivers get free."),
    (
        "Defense",
        "VS SLANTS",
        Scheme.VS_SLANTS,
        "Corners sit on the break. Weak against a run or a bomb.",
    ),
    (
        "Defense",
        "VS BOMB",
        Scheme.VS_BOMB,
        "Keeps everything in front, and gives up the short gains.",
    ),
    (
        "Defense",
        "BLITZ",
        Scheme.ALL_OUT,
        "Hurries either pass, and brings sacks. A run goes right by.",
    ),
    (
        "Their formations",
        "I-FORM",
        Formation.I_FORM,
        "Receivers close in. Nearly always a run, though the Owls like to go deep from it.",
    ),
    (
        "Their formations",
        "SPREAD",
        Formation.SPREAD,
        "Receivers far out. Usually a pass, but the Vipers run from it.",
    ),
    (
        "Their formations",
        "SHOTGUN",
        Formation.SHOTGUN,
        "The passer stands deep. Usually a pass, but the Owls run from it.",
    ),
)
_PLAYERS = (
    ("QB", "wind up", "ARM makes passes faster and longer. AIM keeps them on target."),
    ("HB", "run0", "SPEED outruns the chase. POWER breaks tackles."),
    ("WR", "catch", "SPEED gets him open. HANDS hold on to a contested ball."),
    ("OL", "block0", "He stands for the whole line. POWER makes its blocks last."),
    ("DL and LB", "crouch", "POWER sheds blocks and makes tackles stick. SPEED gets them there."),
    (
        "CB and S",
        "dive",
        "HANDS break up passes and intercept them. The safety also returns kicks.",
    ),
    ("K", "kick", "LEG adds range to every kick. AIM widens the green on the meter."),
)
_RIVALS = (
    ("Comets", "Their formations mean what they say, and their defense is the softest."),
    ("Vipers", "They blitz often, and run from the spread."),
    ("Owls", "They drop deep on defense, and hide their plays on offense."),
    ("Rhinos", "They stack the line, and run from the I-form. The team to beat."),
)
PIECES = (
    *(Piece(group, name, text, partial(_diagram, call)) for group, name, call, text in _CALLS),
    *(Piece("Your roster", name, text, partial(_player, pose)) for name, pose, text in _PLAYERS),
    *(Piece("Rivals", name, text, partial(_crest, name)) for name, text in _RIVALS),
)
