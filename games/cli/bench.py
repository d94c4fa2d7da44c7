"""Timing whole frames, the rasteriser's work included."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from games.cli.tokens import Tokens
from games.core.sim.rules import TICK
from games.core.sim.run import Run, SavedRun
from games.host.app import open_app
from games.host.platform.engine import Engine
from games.host.platform.memory import peak_mib
from games.host.tick_sources import BotSource, warmed_up
from games.kit.screen import AnyGame
from games.kit.stage import Stage

WARM_UP, FRAMES, MAX_SECONDS = 60, 600, 10
Scene = tuple[Callable[[], None], Callable[[], Sequence[Stage]]]
"""What draws a frame, and what it draws on."""


class Figures(Struct):
    scene: str
    median_ms: float
    p99_ms: float
    draw_calls: int
    peak_mib: int
    """Of the process so far, so it covers the scenes before this one too."""


def measure(engine: Engine, games: Sequence[AnyGame], name: str, seed: int) -> Figures:
    # Reading one pixel back makes the rasteriser finish the frame.
    probe = engine.win.make_display_region(0, 1 / engine.size[0], 0, 1 / engine.size[1])
    probe.set_active(False)
    times: list[float] = []
    calls = []
    with _scene(engine, games, name, seed) as (frame, stages):
        for _ in range(WARM_UP):
            frame()
        while len(times) < FRAMES and (sum(times) < MAX_SECONDS or len(times) < 20):
            start = time.perf_counter()
            frame()
            probe.get_screenshot()
            times.append(time.perf_counter() - start)
            calls.append(sum(stage.draw_calls for stage in stages()))
    engine.win.remove_display_region(probe)
    milliseconds = sorted(1000 * seconds for seconds in times)
    return Figures(
        name,
        round(statistics.median(milliseconds), 2),
        round(milliseconds[int(0.99 * (len(milliseconds) - 1))], 2),
        statistics.median_high(calls),
        peak_mib(),
    )


@contextmanager
def _scene(engine: Engine, games: Sequence[AnyGame], name: str, seed: int) -> Iterator[Scene]:
    subject, _, variant = name.partition(":")
    if subject == "tokens":
        tokens = Tokens(engine, int(variant))
        yield tokens.frame, lambda: [tokens.stage]
        tokens.close()
        return
    with TemporaryDirectory() as home:
        app = open_app(engine, games, Path(home))
        app.audio.set_volumes(0, 0)
        if subject == "launcher":
            app.leave()
        elif variant:
            game = app.games[subject]
            source = BotSource(game, seed)
            source.session.run = Run(
                game.id, game.rules, SavedRun(seed=seed, state=game.crowded(seed))
            )
            app.present(game, source)
        else:
            app.present(app.games[subject], warmed_up(app.games[subject], seed))

        def frame() -> None:
            app.focused = True
            app.step(TICK)

        yield frame, lambda: app.stages
        app.close()
