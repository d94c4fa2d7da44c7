"""The lessons and the reference of How to play."""

from functools import partial

from games.citadel_rush import scenes
from games.citadel_rush.bots import Idle
from games.citadel_rush.rules.tuning import Kind
from games.kit.lazy import lazy
from games.kit.screen import Lesson, Piece

LESSONS = (
    Lesson(
        "Read the gates",
        "Each red gate counts the enemies that will leave it. Cover every lane that shows a skull, "
        "and the biggest count most. Once all would hold, start the wave early for its gold.",
        scenes.reading,
        seconds=14,
    ),
    Lesson(
        "Mix your troops",
        "Each kind of unit marches in its own file, and the foremost of each file fights. A Guard, "
        "a Knight and an Archer all strike at once. Three of a kind take turns.",
        scenes.files,
        seconds=10,
        bot=Idle,
    ),
    Lesson(
        "Besiege",
        "Every unit that reaches the far side harms the citadel, and so does the queue behind it. "
        "Archers harm it most for their cost, but need a line in front of them.",
        scenes.siege,
        seconds=10,
        bot=Idle,
    ),
)

_TEXTS: dict[Kind, str] = {
    "guard": "30 gold, 80 HP, 13 damage. The fastest and cheapest: it plugs a gap in time.",
    "archer": "50 gold, 52 HP, 10 damage. Shoots from behind the line, and is the best besieger.",
    "knight": "80 gold, 150 HP, 28 damage. Slow, but it breaks a wave. Send it early.",
    "scout": "55 HP and 6 more each wave, 10 damage. Scouts fight two abreast.",
    "elite": "115 HP, 18 damage. Slow, and joins the waves from the third on.",
}
PIECES = tuple(
    Piece(
        "Enemies" if kind in ("scout", "elite") else "Your troops",
        kind.title(),
        text,
        partial(lazy("games.citadel_rush.art.tokens:token"), kind),
    )
    for kind, text in _TEXTS.items()
)
