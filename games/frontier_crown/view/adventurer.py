"""The player's figure: where it is between ticks, and its pose."""

from math import dist, inf

from games.core.sim.rules import TICK_RATE
from games.frontier_crown.art import details, people
from games.frontier_crown.art.canvas import PIXEL
from games.frontier_crown.rules.state import Player
from games.frontier_crown.view.sprites import Picture
from games.frontier_crown.view.villagers import facing_of
from games.kit.easing import lerp
from games.kit.rects import Point

_STEP_LENGTH = 8.5
_FLASH_SECONDS, _RIPPLE_SECONDS = 0.06, 0.2
# The blow lands at once, since the rules have already paid for it; then the tool comes back up.
_SWING = ("swoosh",) * 3 + ("hit",) * 8 + ("rise",) * 6 + ("raised",) * 7


def place_of(player: Player, alpha: float) -> Point:
    """In pixels of the art."""
    x, y = player.came_from
    return lerp(x, player.x, alpha) / PIXEL, lerp(y, player.y, alpha) / PIXEL


class Adventurer:
    def __init__(self) -> None:
        self.step = 0
        self._facing = "down"
        self._swings_to = "right"
        self._walked = 0.0
        self._since_action = inf
        self._flashes = False

    def turn_to(self, player: Player, spot: Point) -> None:
        self._facing = self._swings_to = "right" if spot[0] >= player.x else "left"

    def face_front(self) -> None:
        self._facing = "down"

    def act(self, *, flashes: bool) -> None:
        """Mark a successful action with a ripple at the feet, and a flash if those are wanted."""
        self._since_action, self._flashes = 0, flashes

    @property
    def ripple(self) -> Picture | None:
        spread = self._since_action / _RIPPLE_SECONDS
        return (details.ripple, int(spread * 5)) if spread < 1 else None

    def walk(self, player: Player, dt: float) -> bool:
        """Returns whether a foot has just come down."""
        if any(player.heading):
            self._facing = facing_of(*player.heading)
        elif player.goal and player.goal != player.spot:
            self._facing = facing_of(player.goal[0] - player.x, player.goal[1] - player.y)
        speed = dist(player.came_from, player.spot) * TICK_RATE / PIXEL
        self._walked = self._walked + speed * dt if speed else 0
        before = self.step
        self.step = (1 + int(self._walked / _STEP_LENGTH)) % people.STEPS if speed else 0
        return self.step != before and self.step % 2 == 1

    def picture(self, player: Player, dt: float) -> Picture:
        picture: Picture = people.adventurer, player.tool, self._facing, self.step
        if player.swing:
            pose = _SWING[-player.swing]
            if pose != "raised" or not self.step:
                picture = people.adventurer_swinging, player.tool, self._swings_to, pose
        flashing = self._flashes and self._since_action < _FLASH_SECONDS
        self._since_action += dt
        return (people.flashing, *picture) if flashing else picture
