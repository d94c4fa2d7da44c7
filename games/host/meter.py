"""The graph of frame times that F3 shows."""

from collections import deque
from collections.abc import Sequence
from statistics import median

import numpy as np

from games.kit.color import WHITE, fade, rgb
from games.kit.menus import style
from games.kit.rects import Rect
from games.kit.stage import Stage
from games.kit.ui.hud import Hud

_FRAMES, _BUDGET_MS = 120, 1000 / 60
_GOOD, _LATE = rgb("#4ade9b"), rgb("#ff6b6b")


class FrameMeter:
    def __init__(self) -> None:
        self.shown = False
        self.milliseconds: deque[float] = deque([0], _FRAMES)
        """The work of each frame, without the wait for the next."""

    def draw(self, hud: Hud, stages: Sequence[Stage]) -> None:
        if not self.shown:
            return
        times = np.array(self.milliseconds)
        panel = Rect(12, hud.area.center[1] - 50, 2 * _FRAMES + 20, 100)
        hud.panel(panel, style.THEME.banner, solid=False)
        caption, graph = panel.inset(10, 6).split_y(22)
        calls = sum(stage.draw_calls for stage in stages)
        text = f"{median(times):.1f} ms, worst {times.max():.0f} • {calls} draw calls"
        hud.label(text, caption, style.SMALL.colored(style.INK), align="left")
        heights = np.clip(times / (2 * _BUDGET_MS) * graph.height, 1, graph.height)
        places = np.stack(
            [graph.x + 2 * np.arange(len(times)), np.full_like(times, graph.bottom)], 1
        )
        hud.cards.add_many(
            hud.cards.atlas.white._replace(edges=(0, -1, 2, 0)),
            places,
            scale=np.stack([np.ones_like(heights), heights], 1),
            tint=np.where(times[:, None] > _BUDGET_MS, _LATE, _GOOD),
        )
        hud.cards.rect(Rect(graph.x, graph.center[1], graph.width, 1), fade(WHITE, 0.5))
