"""The engine's side of sound: the effects' voices, and keeping the sum of all from clipping."""

import math
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import chain

from panda3d.core import AudioManager, AudioSound

from games.kit.audio.clips import Clip, clip_of
from games.kit.audio.synth import Samples
from games.kit.audio.tunes import Tunes
from games.kit.easing import ease_to

MUSIC_GAIN = 0.35
EFFECTS_GAIN = 0.6
CEILING = 0.92
"""Effects are turned down together whenever all the peaks could add up to more than this."""
RECOVERY = 2.0
"""How much of their volume they win back in a second."""
VOICES = 3
RETRIGGER = 0.04
"""Seconds within which an effect does not start again: copies so close only sound louder."""
LATENCY = 0.06
"""How long after `play` the device may begin."""
LOOP_GLIDE = 0.35
"""Seconds in which a loop gets most of the way to a new volume."""
WIDEST = math.radians(22)
"""OpenAL puts the loudspeakers at 30 degrees. In one ear alone, a sound is tiring."""


@dataclass
class _Voice:
    sound: AudioSound
    clip: Clip
    gain: float = 0.0
    age: float = 0.0
    loop_gain: float | None = None
    """The gain that a loop is gliding to."""

    def place(self, pitch: float, pan: float) -> None:
        self.sound.set_play_rate(pitch)
        # Panda3D's OpenAL ignores `set_balance`.
        self.sound.set_3d_attributes(math.sin(pan * WIDEST), math.cos(pan * WIDEST), 0, 0, 0, 0)

    def peak(self) -> float:
        """The loudest that it can still get."""
        if self.loop_gain is not None:
            return self.gain * self.clip.peak_after(0)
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
            tunes.set_volume(self.music_gain)
            room -= tunes.peak()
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
        self._loops: dict[str, _Voice] = {}

    @property
    def open_sounds(self) -> int:
        return sum(map(len, self._voices.values())) + len(self._loops)

    def play(self, effect: str, volume: float, pitch: float, pan: float) -> None:
        if not self._can_sound(effect, volume):
            return
        voices = self._voices.setdefault(effect, deque())
        if voices and voices[-1].sound in self.sounding and voices[-1].age < RETRIGGER:
            return
        busy = all(voice.sound in self.sounding for voice in voices)
        reused = not busy or len(voices) == VOICES
        voice = voices.popleft() if reused else self._open(effect)
        voices.append(voice)
        voice.sound.stop()
        voice.place(pitch, pan)
        self._start(voice, volume)

    def loop(self, effect: str, volume: float, pitch: float, pan: float) -> None:
        if effect not in self._loops:
            if not self._can_sound(effect, volume):
                return
            self._loops[effect] = self._open(effect)
            self._loops[effect].sound.set_loop(True)
        voice = self._loops[effect]
        voice.loop_gain = volume
        voice.place(pitch, pan)
        if volume and voice.sound not in self.sounding:
            self._start(voice, 0)

    def update(self, dt: float) -> None:
        for voice in list(self.sounding.values()):
            voice.age += dt
            if voice.loop_gain is not None:
                voice.gain = ease_to(voice.gain, voice.loop_gain, 2 / LOOP_GLIDE, dt, near=0.002)
            if voice.peak() == 0 and not voice.loop_gain:
                del self.sounding[voice.sound]
                if voice.loop_gain is not None:
                    voice.sound.stop()

    def stop(self) -> None:
        while self.sounding:
            self.sounding.popitem()[0].stop()

    def close(self) -> None:
        for voice in chain(self._loops.values(), *self._voices.values()):
            voice.sound.stop()
        for effect in {*self._voices, *self._loops}:
            self._manager.uncache_sound(self._clips[effect].result().path)
        self.sounding, self._voices, self._loops, self._clips = {}, {}, {}, {}

    def _can_sound(self, effect: str, volume: float) -> bool:
        rendering = self._clips.get(effect)
        return bool(rendering and rendering.done() and volume * self._mixer.effects_gain)

    def _open(self, effect: str) -> _Voice:
        clip = self._clips[effect].result()
        # As a sample: a streamed sound would drop out whenever a frame is slow.
        return _Voice(self._manager.get_sound(clip.path, False, AudioManager.SM_sample), clip)

    def _start(self, voice: _Voice, gain: float) -> None:
        voice.gain, voice.age = gain, 0.0
        self.sounding[voice.sound] = voice
        self._mixer.balance()
        voice.sound.play()
