"""Every game, in the launcher's order. The imports are explicit so that the freezer sees them."""

from games.citadel_rush.game import GAME as CITADEL_RUSH
from games.frontier_crown.game import GAME as FRONTIER_CROWN
from games.kit.screen import AnyGame
from games.pixel_gridiron.game import GAME as PIXEL_GRIDIRON
from games.stick_tap.game import GAME as STICK_TAP
from games.tower_swap.game import GAME as TOWER_SWAP

GAMES: list[AnyGame] = [TOWER_SWAP, STICK_TAP, CITADEL_RUSH, FRONTIER_CROWN, PIXEL_GRIDIRON]
