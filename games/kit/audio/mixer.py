"""The engine's side of sound: voices, changes of tune, and keeping their sum from clipping."""

from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cached_property

from panda3d.core import AudioManager, AudioSound

from games.kit.audio.clips import Clip, clip_of
from games.kit.audio.music import Tune
from games.kit.audio.synth import Samples

MUSIC_GAIN = 0.32
EFFECTS_GAIN = 0.6
CEILING = 0.92
"""Effects are turned down together whenever all the peaks could add up to more than this."""
RECOVERY = 2.0
"""How much of their volume they win back in a second."""
VOICES = 3
RETRIGGER = 0.04
"""Seconds within which an effect does not start again: copies so close only sound louder."""
TUNE_FADE = 0.15
LATENCY = 0.06
"""How long after `play` the device may begin."""


@dataclass
class _Voice:
    sound: AudioSound
    clip: Clip
    gain: float = 0.0
    age: float = 0.0

    def peak(self) -> float:
        """The loudest that it can still get."""
        position = max(self.age - LATENCY, 0) * self.sound.get_play_rate()
        return self.gain * self.clip.peak_after(position)


class Mixer:
    """Sets the volume of every voice of every speaker."""

    def __init__(self) -> None:
        self.music_gain = MUSIC_GAIN
        self.effects_gain = EFFECTS_GAIN
        self.effects: list[Effects] = []
        self.tunes: list[Tunes] = []
        self._duck = 1.0

    def players(self) -> "list[Effects | Tunes]":
        return [*self.effects, *self.tunes]

    def update(self, dt: float) -> None:
        self._duck = min(self._duck + RECOVERY * dt, 1.0)
        for player in self.players():
            player.update(dt)
        self.balance()

    def balance(self) -> None:
        room = CEILING
        for tunes in self.tunes:
            for voice in tunes.sounding():
                voice.sound.set_volume(voice.gain * self.music_gain)
                room -= voice.gain * self.music_gain
        voices = [voice for effects in self.effects for voice in effects.sounding.values()]
        wanted = self.effects_gain * sum(voice.peak() for voice in voices)
        if wanted > 0:
            self._duck = min(self._duck, max(room, 0) / wanted)
        for voice in voices:
            voice.sound.set_volume(voice.gain * self.effects_gain * self._duck)


class Effects:
    """A few voices for each effect of a soundtrack, of which the oldest is reused."""

    def __init__(
        self,
        manager: AudioManager,
        mixer: Mixer,
        name: str,
        recipes: Mapping[str, Callable[[], Samples]],
    ) -> None:
        self.sounding: dict[AudioSound, _Voice] = {}
        self._manager = manager
        self._mixer = mixer
        self._clips = {key: clip_of(name, recipe) for key, recipe in recipes.items()}
        self._voices: dict[str, deque[_Voice]] = {}
        mixer.effects.append(self)

    @property
    def open_sounds(self) -> int:
        return sum(map(len, self._voices.values()))

    def play(self, effect: str, volume: float, pitch: float) -> None:
        rendering = self._clips.get(effect)
        if rendering is None or not rendering.done() or volume * self._mixer.effects_gain == 0:
            return
        voices = self._voices.setdefault(effect, deque())
        if voices and voices[-1].sound in self.sounding and voices[-1].age < RETRIGGER:
            return
        busy = all(voice.sound in self.sounding for voice in voices)
        reused = not busy or len(voices) == VOICES
        voice = voices.popleft() if reused else _open(self._manager, rendering.result())
        voices.append(voice)
        voice.sound.stop()
        voice.sound.set_play_rate(pitch)
        voice.gain, voice.age = volume, 0.0
        self.sounding[voice.sound] = voice
        self._mixer.balance()
        voice.sound.play()

    def update(self, dt: float) -> None:
        for voice in list(self.sounding.values()):
            voice.age += dt
            if voice.peak() == 0:
                del self.sounding[voice.sound]

    def stop(self) -> None:
        while self.sounding:
            self.sounding.popitem()[0].stop()

    def close(self) -> None:
        for voices in self._voices.values():
            _close(self._manager, *voices)
        self.sounding, self._voices, self._clips = {}, {}, {}
        self._mixer.effects = [other for other in self._mixer.effects if other is not self]


class Tunes:
    """Plays the tune that is wanted, changing over on a beat."""

    def __init__(
        self, manager: AudioManager, mixer: Mixer, name: str, tunes: Mapping[str, Tune]
    ) -> None:
        self.wanted: str | None = None
        self.starts_at = 0.0
        """Seconds into the first tune that it plays."""
        self._manager = manager
        self._mixer = mixer
        self._tunes = tunes
        self._name = name
        self._voices: dict[str, _Voice] = {}
        self._playing: str | None = None
        self._fading: _Voice | None = None
        self._beat = 0
        self._paused_at: float | None = None
        mixer.tunes.append(self)

    @property
    def open_sounds(self) -> int:
        return len(self._voices)

    @property
    def position(self) -> float:
        """Seconds into the tune that is wanted."""
        current = self._current()
        if current is None or self._playing != self.wanted:
            return self.starts_at
        return current.sound.get_time() if self._paused_at is None else self._paused_at

    @cached_property
    def _clips(self) -> dict[str, Future[Clip]]:
        """Asked for after the first frame, whose making their synthesis would slow by half."""
        return {key: clip_of(self._name, tune.render) for key, tune in self._tunes.items()}

    def sounding(self) -> list[_Voice]:
        if self._paused_at is not None:
            return []
        return [voice for voice in (self._current(), self._fading) if voice]

    def update(self, dt: float) -> None:
        if self._paused_at is not None:
            return
        self._fade(dt)
        ready = self.wanted is None or self._clips[self.wanted].done()
        if self._on_beat() and ready and self.wanted != self._playing and not self._fading:
            self._fading, self._playing, self._beat = self._current(), self.wanted, 0
            if self._playing is not None:
                self._start(self._playing, self.starts_at)
            self.starts_at = 0.0

    def pause(self) -> None:
        if self._paused_at is None:
            self._fade(TUNE_FADE)
            current = self._current()
            self._paused_at = current.sound.get_time() if current else 0.0
            if current:
                current.sound.stop()

    def resume(self) -> None:
        position, self._paused_at = self._paused_at, None
        if position is not None and self._playing is not None:
            self._start(self._playing, position)

    def close(self) -> None:
        for voice in self._voices.values():
            _close(self._manager, voice)
        self._voices, self._playing, self._fading = {}, None, None
        self._mixer.tunes = [other for other in self._mixer.tunes if other is not self]

    def _current(self) -> _Voice | None:
        return None if self._playing is None else self._voices[self._playing]

    def _on_beat(self) -> bool:
        """Whether a beat has begun since the last frame. In silence, any moment will do."""
        if self._playing is None:
            return True
        position = self._voices[self._playing].sound.get_time()
        before, self._beat = self._beat, int(position / self._tunes[self._playing].beat)
        return self._beat != before

    def _start(self, name: str, position: float) -> None:
        if name not in self._voices:
            self._voices[name] = _open(self._manager, self._clips[name].result())
        voice = self._voices[name]
        voice.gain = 1.0
        self._mixer.balance()
        voice.sound.set_loop(True)
        voice.sound.set_time(position)
        voice.sound.play()

    def _fade(self, dt: float) -> None:
        if self._fading:
            self._fading.gain -= dt / TUNE_FADE
            if self._fading.gain <= 0:
                self._fading.sound.stop()
                self._fading = None


def _open(manager: AudioManager, clip: Clip) -> _Voice:
    # As a sample: a streamed sound would drop out whenever a frame is slow.
    return _Voice(manager.get_sound(clip.path, False, AudioManager.SM_sample), clip)


def _close(manager: AudioManager, *voices: _Voice) -> None:
    for voice in voices:
        voice.sound.stop()
    manager.uncache_sound(voices[0].clip.path)
