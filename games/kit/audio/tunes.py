"""Playing tunes. They are rendered on the worker thread, a moment ahead, and streamed."""

import time
from collections import deque
from collections.abc import Collection, Mapping
from concurrent.futures import Future

import numpy as np
from panda3d.core import AudioManager, AudioSound, UserDataAudio

from games.kit.audio.clips import worker
from games.kit.audio.music import Note, Tune
from games.kit.audio.stereo import Mixdown
from games.kit.audio.synth import RATE

AHEAD = 2.0
"""Seconds kept ready. More would outlast a longer stall, but layers would follow the play later."""
FADE = 0.3
HEADROOM = 0.7
"""Parts at their usual volumes add up to more than 1."""
_FRAME_BYTES = 4


class Performance:
    """A tune's samples, beat after beat and round again, from the start of one of its sections."""

    def __init__(self, tune: Tune, section: int = 0) -> None:
        self._tune = tune
        self._next_section = section
        self._beats: deque[list[Note]] = deque()
        self._beats_done = 0
        self._layers: Collection[str] = ()
        self._mixdown = Mixdown(tune.volume * HEADROOM, tune.reverb)

    def take(self, seconds: float, layers: Collection[str] = ()) -> bytes:
        """Whole beats for at least so long, in 16-bit stereo. Layers change at a bar line."""
        count = int(np.ceil(seconds / self._tune.beat))
        return b"".join([self._next_beat(layers) for _ in range(count)])

    def _next_beat(self, layers: Collection[str]) -> bytes:
        tune, done = self._tune, self._beats_done
        if not self._beats:
            self._beats.extend(tune.beats(tune.sections[self._next_section % len(tune.sections)]))
            self._next_section += 1
        if done % tune.beats_a_bar == 0:
            self._layers = layers
        self._mixdown.add(tune.sounds(self._beats.popleft(), self._layers))
        self._beats_done += 1
        count = round((done + 1) * tune.beat * RATE) - round(done * tune.beat * RATE)
        return (self._mixdown.take(count) * 32767).astype("<i2").T.tobytes()


class _Stream:
    """A performance on its way to a device. It keeps what is unheard, to go on after a stop."""

    def __init__(self, name: str, tune: Tune, section: int) -> None:
        self.name, self.tune = name, tune
        self.gain = 1.0
        self.sound: AudioSound | None = None
        self.unheard = bytearray()
        self._first_section = section
        self._performance = Performance(tune, section)
        self._rendering: Future[bytes] | None = None
        self._feed: UserDataAudio | None = None
        self._heard = self._started_at = 0
        """In samples."""
        self._asked_at = 0.0

    @property
    def beat(self) -> int:
        return int(self._heard / RATE / self.tune.beat)

    def next_section(self) -> int:
        """The one after that which is being heard."""
        sections, number = self.tune.sections, self._first_section
        left = self._heard / RATE % self.tune.seconds
        while left > 0:
            left -= self.tune.seconds_of(sections[number])
            number = (number + 1) % len(sections)
        return number

    def update(self, layers: Collection[str]) -> None:
        if self.sound:
            passed = min(self._samples_passed(self.sound), len(self.unheard) // _FRAME_BYTES)
            self._heard += passed
            del self.unheard[: passed * _FRAME_BYTES]
            if not self.unheard:
                self.stop()  # It ran dry in a stall, but the engine's clock ran on.
        if self._rendering and self._rendering.done():
            samples, self._rendering = self._rendering.result(), None
            self.unheard += samples
            if self._feed:
                self._feed.append(samples)  # type: ignore[call-overload]
        lacking = AHEAD - len(self.unheard) / _FRAME_BYTES / RATE
        if lacking > 0 and not self._rendering:
            self._rendering = worker.submit(self._performance.take, lacking, layers)

    def play(self, manager: AudioManager, volume: float) -> None:
        if self.unheard and not self.sound:
            self._feed, self._started_at = UserDataAudio(RATE, 2), self._heard
            self._feed.append(bytes(self.unheard))  # type: ignore[call-overload]
            self.sound = manager.get_sound(self._feed, False, AudioManager.SM_stream)
            self.sound.set_volume(volume)
            self.sound.play()
            self._asked_at = time.perf_counter()

    def stop(self) -> None:
        if self.sound:
            self.sound.stop()
        self.sound = self._feed = None

    def _samples_passed(self, sound: AudioSound) -> int:
        """Since the last frame, by the engine's clock, which follows the device.

        After a slow frame that clock falls behind, so it is held to nearly the pace of real time.
        """
        before, self._asked_at = self._asked_at, time.perf_counter()
        by_engine = self._started_at + round(sound.get_time() * RATE) - self._heard
        return max(by_engine, round((self._asked_at - before) * 0.99 * RATE))


class Tunes:
    """Plays the tune that is wanted, changing over on a beat.

    A tune that comes back goes on with its next section, so short turns do not all sound alike.
    """

    def __init__(self, tunes: Mapping[str, Tune]) -> None:
        self.wanted: str | None = None
        self.layers: frozenset[str] = frozenset()
        self.paused = False
        self.manager: AudioManager | None = None
        self._tunes = tunes
        self._volume = 0.0
        self._next_sections: dict[str, int] = {}
        self._coming: _Stream | None = None
        self._playing: _Stream | None = None
        self._fading: _Stream | None = None

    @property
    def open_sounds(self) -> int:
        return sum(bool(stream.sound) for stream in self._streams())

    def peak(self) -> float:
        """The loudest that it can get."""
        return 0 if self.paused else self._volume * sum(each.gain for each in self._streams())

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        for stream in self._streams():
            if stream.sound:
                stream.sound.set_volume(volume * stream.gain)

    def update(self, dt: float) -> None:
        if self.paused or self.manager is None:
            return
        self._fade(dt)
        on_beat = True
        if playing := self._playing:
            before = playing.beat
            playing.update(self.layers)
            on_beat = playing.beat != before
        if self.wanted == (playing and playing.name):
            self._coming = None
        elif self._prepare() and on_beat and not self._fading:
            if playing:
                self._next_sections[playing.name] = playing.next_section()
            self._fading, self._playing, self._coming = playing, self._coming, None
        if self._playing:
            self._playing.play(self.manager, self._volume)

    def stop(self) -> None:
        """Fall silent, and keep the place."""
        self._fade(FADE)
        if self._playing:
            self._playing.stop()

    def forget(self) -> None:
        self._coming = self._playing = None

    def _streams(self) -> list[_Stream]:
        return [stream for stream in (self._playing, self._fading) if stream]

    def _prepare(self) -> bool:
        """Have the start of the wanted tune rendered. Returns whether it is ready."""
        name = self.wanted
        if name is None:
            self._coming = None
            return True
        if self._coming is None or self._coming.name != name:
            self._coming = _Stream(name, self._tunes[name], self._next_sections.get(name, 0))
        self._coming.update(self.layers)
        return bool(self._coming.unheard)

    def _fade(self, dt: float) -> None:
        if self._fading:
            self._fading.gain -= dt / FADE
            if self._fading.gain <= 0:
                self._fading.stop()
                self._fading = None
