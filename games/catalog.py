"""Every game, in the launcher's order. To add one, name its folder here."""

from importlib import import_module

from games.kit.screen import AnyGame

_FOLDERS = [
    "tower_swap",
    "stick_tap",
    "citadel_rush",
    "frontier_crown",
    "pixel_gridiron",
]

GAMES: list[AnyGame] = [import_module(f"games.{folder}.game").GAME for folder in _FOLDERS]
