"""How players move: each wants a velocity, and gets a little nearer to it every tick."""

from math import sqrt

from games.core.sim.rules import TICK
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.state import Player

_HIGHEST, _LOWEST = float(t.TOP - t.APRON), float(t.BOTTOM + t.APRON)
_END = float(t.WIDTH)


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def length(x: float, y: float) -> float:
    return sqrt(x * x + y * y)  # math.hypot rounds differently from one Python to the next.


def gap(a: Player, b: Player) -> float:
    x, y = a.x - b.x, a.y - b.y
    return sqrt(x * x + y * y)


def head(player: Player, x: float, y: float, speed: float) -> None:
    """Run in a direction, or stand still if there is none."""
    scale = speed * player.pace / (sqrt(x * x + y * y) or 1.0)
    player.want_x, player.want_y = x * scale, y * scale


def run_to(player: Player, x: float, y: float, speed: float) -> None:
    """Run to a point, easing off over the last step or two."""
    x, y = x - player.x, y - player.y
    scale = speed * player.pace / (sqrt(x * x + y * y) or 1.0)
    scale = scale if scale < 6.0 else 6.0
    player.want_x, player.want_y = x * scale, y * scale


def halt(player: Player) -> None:
    player.want_x = player.want_y = 0.0


def move(players: list[Player], agility: float = t.AGILITY) -> None:
    for player in players:
        vx, vy = player.vx, player.vy
        player.vx = vx = vx + (player.want_x - vx) * agility
        player.vy = vy = vy + (player.want_y - vy) * agility
        x, y = player.x + vx * TICK, player.y + vy * TICK
        player.x = 0.0 if x < 0.0 else _END if x > _END else x
        player.y = _HIGHEST if y < _HIGHEST else _LOWEST if y > _LOWEST else y
