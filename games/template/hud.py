"""The whole HUD is declared each frame, from the state. The kit keeps its widgets in step."""

from games.kit.rects import Rect
from games.kit.ui.hud import Hud

from .rules import STARS, TO_WIN, Sky


def draw_hud(hud: Hud, sky: Sky) -> None:
    score = Rect(10, 10, 240, 44)
    hud.panel(score)
    hud.label(f"Caught {sky.caught} of {STARS - sky.stars_left}", score.inset(8))
    row = Rect.around(hud.area.center[0], hud.area.bottom - 38, 320, 52)
    if sky.stars_left:
        left, right = row.columns(2, 12)
        hud.button("Left", left, "left")
        hud.button("Right", right, "right")
    else:
        verdict = "You win!" if sky.caught >= TO_WIN else f"Catch {TO_WIN} to win."
        hud.banner(verdict, *hud.area.center, room=320)
        hud.button("Play again", row, "again")
