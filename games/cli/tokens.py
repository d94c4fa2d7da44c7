"""The benchmark's token scene: round tokens with health bars, all moving, and three labels."""

import numpy as np

from games.host.platform.engine import Engine
from games.kit.color import rgb
from games.kit.draw2d import paint
from games.kit.input.controls import Controls, Hardware
from games.kit.rects import Rect
from games.kit.stage import Stage
from games.kit.text.typesetter import Font
from games.kit.ui.hud import Hud
from games.kit.ui.theme import Theme


class Tokens:
    def __init__(self, engine: Engine, count: int) -> None:
        self._engine = engine
        self.stage = stage = Stage(engine.win)
        self._cards = stage.cards()
        controls = Controls((), Hardware(), stage.area)
        self._hud = Hud(stage, controls, engine.gui, lambda effect: None, Theme(Font(size=22)))
        disc = paint.Canvas(24, 24, stage.scale).fill(paint.circle(12, 12, 12), rgb("#0b1220"))
        self._token = stage.atlas.add(disc.fill(paint.circle(12, 12, 10), rgb("#3b82f6")))
        bar = paint.Canvas(24, 4, stage.scale).fill(paint.box(0, 0, 24, 4), rgb("#00ff00"))
        self._bar = stage.atlas.add(bar, (0.5, 4.75))
        random = np.random.default_rng(1)
        self._places = random.random((count, 2)) * stage.area[2:]
        self._steps = random.uniform(-2, 2, (count, 2))
        self._frames = 0

    def frame(self) -> None:
        area, hud = self.stage.area, self._hud
        self._frames += 1
        self._places = (self._places + self._steps) % area[2:]
        self._cards.clear()
        self._cards.add_many(self._token, self._places)
        self._cards.add_many(self._bar, self._places)
        hud.begin(0)
        texts = "CITADEL 100%", f"Wave 3 - Gold {self._frames} - Score 120", "CITADEL 100%"
        for text, place in zip(texts, Rect(0, 0, area.width, 44).columns(3), strict=True):
            hud.label(text, place)
        hud.end()
        self.stage.prepare(True)
        self._engine.task_mgr.step()

    def close(self) -> None:
        self._hud.close()
        self.stage.close()
