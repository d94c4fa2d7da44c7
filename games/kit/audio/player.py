"""Playing sound. The host owns one Audio, and each screen gets a Speaker for its Soundtrack."""

from collections import deque
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from panda3d.core import AudioManager

from games.kit.audio.mixer import EFFECTS_GAIN, MUSIC_GAIN, Effects, Mixer
from games.kit.audio.music import Tune
from games.kit.audio.synth import Samples
from games.kit.audio.tunes import Tunes


@dataclass(frozen=True)
class Soundtrack:
    """Everything that one game can play, by name. Nothing is synthesised until it is needed."""

    effects: Mapping[str, Callable[[], Samples]]
    music: Mapping[str, Tune] = field(default_factory=dict)

    @cached_property
    def layers(self) -> list[str]:
        return sorted({layer for tune in self.music.values() for layer in tune.layers})


def pan_at(x: float, width: float) -> float:
    """The pan of a place from 0 on the left to `width` on the right."""
    return 2 * x / width - 1


class Speaker:
    """One screen's sounds. A silent one checks names and notes what is asked for, and no more."""

    def __init__(self, name: str, soundtrack: Soundtrack) -> None:
        self.played: deque[str] = deque(maxlen=256)
        """The effects most recently asked for, oldest first."""
        self.pans: dict[str, float] = {}
        """Where each effect was last asked for."""
        self.loops: dict[str, float] = {}
        """The volume that each loop was last asked for at."""
        self.paused = False
        self.closed = False
        self._name = name
        self._soundtrack = soundtrack
        self._tunes = Tunes(soundtrack.music)
        self._effects: Effects | None = None
        self._mixer: Mixer | None = None

    @property
    def tune(self) -> str | None:
        """The one most recently asked for."""
        return self._tunes.wanted

    @property
    def layers(self) -> frozenset[str]:
        return self._tunes.layers

    def play(
        self, effect: str, *, volume: float = 1.0, pitch: float = 1.0, pan: float = 0.0
    ) -> None:
        """Pitch is a factor: 2 is an octave up. Pan runs from -1 on the left to 1 on the right."""
        self._check(effect, self._soundtrack.effects, "effect")
        self.played.append(effect)
        self.pans[effect] = pan
        if self._effects and not self.paused:
            self._effects.play(effect, *_within_limits(volume, pitch, pan))

    def loop(self, effect: str, *, volume: float, pitch: float = 1.0, pan: float = 0.0) -> None:
        """Repeat an effect, gliding to this volume. Call it every frame; 0 ends it."""
        self._check(effect, self._soundtrack.effects, "effect")
        self.loops[effect] = volume
        if self._effects and not self.paused:
            self._effects.loop(effect, *_within_limits(volume, pitch, pan))

    def music(self, name: str | None, **layers: bool) -> None:
        """Play this tune from the next beat on, with the layers that are true.

        Asking again changes nothing.
        """
        if name is not None:
            self._check(name, self._soundtrack.music, "tune")
            for layer in layers:
                self._check(layer, self._soundtrack.layers, "layer")
        self._tunes.wanted = name
        self._tunes.layers = frozenset(layer for layer, on in layers.items() if on)

    def pause(self) -> None:
        """Cut the effects short and hold the music where it is."""
        self.paused = self._tunes.paused = True
        self._tunes.stop()
        if self._effects:
            self._effects.stop()

    def resume(self) -> None:
        self.paused = self._tunes.paused = False

    def close(self) -> None:
        self.closed = True
        self.disconnect()
        self._tunes.forget()

    def connect(self, effects: AudioManager, music: AudioManager, mixer: Mixer) -> None:
        """Start to sound on a device, with the music where it was on the one before."""
        self._effects = Effects(effects, mixer, self._name, self._soundtrack.effects)
        self._tunes.manager, self._mixer = music, mixer
        mixer.effects.append(self._effects)
        mixer.tunes.append(self._tunes)

    def disconnect(self) -> None:
        if self._effects and self._mixer:
            self._effects.close()
            self._tunes.stop()
            self._mixer.effects.remove(self._effects)
            self._mixer.tunes.remove(self._tunes)
        self._effects = self._mixer = self._tunes.manager = None

    def _check(self, name: str, known: Collection[str], kind: str) -> None:
        if name not in known:
            raise KeyError(f"{self._name} has no {kind} {name!r}, only: {', '.join(known)}")


def _within_limits(volume: float, pitch: float, pan: float) -> tuple[float, float, float]:
    return min(max(volume, 0.0), 1.0), min(max(pitch, 0.25), 4.0), min(max(pan, -1.0), 1.0)


class Audio:
    def __init__(self, effects_manager: AudioManager, music_manager: AudioManager) -> None:
        self._mixer = Mixer()
        self._speakers: list[Speaker] = []
        self.change_device(lambda: (effects_manager, music_manager))

    def change_device(self, reopen: Callable[[], tuple[AudioManager, AudioManager]]) -> None:
        """`reopen` ends the managers of effects and of music, and returns new ones."""
        for speaker in self._speakers:
            speaker.disconnect()
        self._effects_manager, self._music_manager = reopen()
        # Panda3D drops a sound's samples when it stops, and keeps only this many for reuse.
        self._effects_manager.set_cache_limit(256)
        for speaker in self._speakers:
            self._connect(speaker)

    def set_volumes(self, music: float, effects: float) -> None:
        """Each from 0 to 1."""
        self._mixer.music_gain = MUSIC_GAIN * music
        self._mixer.effects_gain = EFFECTS_GAIN * effects
        self._mixer.balance()

    def speaker(self, name: str, soundtrack: Soundtrack, *, silent: bool = False) -> Speaker:
        speaker = Speaker(name, soundtrack)
        if not silent:
            self._speakers = [each for each in self._speakers if not each.closed] + [speaker]
            self._connect(speaker)
        return speaker

    def update(self, dt: float) -> None:
        """Call once a frame, with the real time that has passed."""
        self._mixer.update(dt)
        self._effects_manager.update()
        self._music_manager.update()

    @property
    def open_sounds(self) -> int:
        return sum(player.open_sounds for player in self._mixer.players())

    def close(self) -> None:
        for speaker in self._speakers:
            speaker.close()

    def _connect(self, speaker: Speaker) -> None:
        if self._effects_manager.is_valid() and not speaker.closed:
            speaker.connect(self._effects_manager, self._music_manager, self._mixer)
