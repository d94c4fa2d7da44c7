"""Tower Swap, as the catalog sees it."""

from functools import partial

from games.kit.color import rgb
from games.kit.draw2d.pictures import load_picture
from games.kit.lazy import lazy
from games.kit.screen import Game
from games.tower_swap.art.icons import ICONS
from games.tower_swap.art.theme import THEME
from games.tower_swap.bots import BOTS, crowded
from games.tower_swap.controls import BINDINGS
from games.tower_swap.guide import LESSONS, PIECES
from games.tower_swap.rules import RULES
from games.tower_swap.sounds import SOUNDTRACK

GAME = Game(
    id="tower-swap",
    title="Tower Swap",
    pitch="Match three to build towers, then hold off the dragons.",
    how_to_play=(
        "Swap any two neighbouring tiles: three alike in a line become a defence, and three equal "
        "defences a stronger one. Badges show where tonight's dragons will fly, and each "
        "one that reaches the castle costs a heart. Hold out until day 20."
    ),
    pointer_help=(
        ("Swipe a tile, or tap two", "Swap"),
        ("Tap a chest", "Open it"),
        ("Drag a tile into the water", "Discard it"),
        ("Point at a badge", "Read about that flight"),
    ),
    lessons=LESSONS,
    pieces=PIECES,
    restart_warning="This run ends here. Its gold is banked, and all that you bought is kept.",
    accent=rgb("#45d6cc"),
    cover=partial(load_picture, "tower_swap/cover.jpg"),
    rules=RULES,
    bots=BOTS,
    crowded=crowded,
    preview_from=30,
    screen=lazy("games.tower_swap.screen:TowerSwapScreen"),
    preload_steps=lazy("games.tower_swap.screen:preload_steps"),
    bindings=BINDINGS,
    soundtrack=SOUNDTRACK,
    theme=THEME,
    icons=ICONS,
)
