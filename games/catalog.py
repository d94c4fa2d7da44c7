"""Every game, in the launcher's order. The imports are explicit so that the freezer sees them."""

from games.kit.screen import AnyGame

GAMES: list[AnyGame] = []
for _name in ("tower_swap", "stick_tap", "citadel_rush", "frontier_crown", "pixel_gridiron"):
    try:
        GAMES.append(__import__(f"games.{_name}.game", fromlist=["GAME"]).GAME)
    except Exception as _error:
        if f"games.{_name}.game'" not in str(_error):
            print(f"{_name} does not import: {_error!r}")
