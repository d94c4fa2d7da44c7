"""A touchdown, shown again: the cast of the last few seconds is kept frame by frame."""

from bisect import bisect_left
from collections import deque

from games.core.sim.rules import ticks
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.state import Game, Phase, Play
from games.pixel_gridiron.view.staging import Actor, LooseBall

Frame = tuple[list[Actor], LooseBall | None]
_CELEBRATION = ticks(0.4)
"""It ends this long after the whistle."""


class InstantReplay:
    def __init__(self) -> None:
        self._play: Play | None = None
        self._frames: deque[tuple[float, Frame]] = deque()
        """Each with its time, in ticks since the snap."""

    def record(self, game: Game, blend: float, actors: list[Actor], ball: LooseBall | None) -> None:
        play, frames = game.play, self._frames
        if play is not self._play:
            self._play = play
            frames.clear()
        time = play.age + blend
        if game.has_replay and frames and game.age <= _CELEBRATION:
            time += game.age
        elif game.phase is not Phase.LIVE:
            return
        if not frames or time > frames[-1][0]:
            frames.append((time, (actors, ball)))
        while frames[0][0] < time - t.REPLAY:
            frames.popleft()

    def frame(self, game: Game, blend: float) -> Frame | None:
        """What to show in place of the celebration. A short play is slowed to fill the time."""
        frames, share = self._frames, (game.age + blend - t.REPLAY_AFTER) / t.REPLAY
        if not (game.has_replay and frames and share >= 0):
            return None
        time = frames[0][0] + (frames[-1][0] - frames[0][0]) * min(share, 1)
        return frames[min(bisect_left(frames, time, key=lambda frame: frame[0]), len(frames) - 1)][
            1
        ]
