"""Tower Swap, as the catalog sees it."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module

from games.kit.color import rgb
from games.kit.draw2d.pictures import load_picture
from games.kit.scene3d.meshes import read_models
from games.kit.screen import Context, Game, Screen
from games.kit.stage import StageSize
from games.tower_swap.art.icons import ICONS
from games.tower_swap.art.theme import THEME
from games.tower_swap.bots import BOTS, crowded
from games.tower_swap.controls import BINDINGS
from games.tower_swap.rules import RULES
from games.tower_swap.rules.progress import Progress
from games.tower_swap.rules.state import State
from games.tower_swap.sounds import SOUNDTRACK


def _screen(context: Context[Progress], state: State) -> Screen[State]:
    from games.tower_swap.screen import TowerSwapScreen  # The launcher does not wait for it.

    return TowerSwapScreen(context, state)


def _preload_steps(state: State, size: StageSize) -> Iterator[object]:
    yield import_module("games.tower_swap.screen")
    yield from read_models("tower_swap")


GAME = Game(
    id="tower-swap",
    title="Tower Swap",
    pitch="Match three to build towers, then hold off the dragons.",
    how_to_play=(
        "Swap any two neighbouring tiles: three alike in a line become a defence, and three equal "
        "defences a stronger one. When your moves run out, dragons fly up the columns, and each "
        "one that reaches the castle costs a heart. Hold out until day 20."
    ),
    pointer_help=(
        ("Swipe a tile, or tap two", "Swap"),
        ("Tap a chest", "Open it"),
        ("Drag a tile into the water", "Discard it"),
    ),
    restart_warning="This run ends here. Its gold is banked, and bought hearts are kept.",
    accent=rgb("#45d6cc"),
    cover=partial(load_picture, "tower_swap/cover.jpg"),
    rules=RULES,
    bots=BOTS,
    crowded=crowded,
    preview_from=30,
    screen=_screen,
    preload_steps=_preload_steps,
    bindings=BINDINGS,
    soundtrack=SOUNDTRACK,
    theme=THEME,
    icons=ICONS,
)
