"""Playing sound. The host owns one Audio, and each screen gets a Speaker for its Soundtrack."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from weakref import WeakSet

from panda3d.core import AudioManager

from games.kit.audio.mixer import EFFECTS_GAIN, MUSIC_GAIN, Effects, Mixer, Tunes
from games.kit.audio.music import Tune
from games.kit.audio.synth import Samples


@dataclass(frozen=True)
class Soundtrack:
    """Everything that one game can play, by name. Nothing is synthesised until it is needed."""

    effects: Mapping[str, Callable[[], Samples]]
    music: Mapping[str, Tune] = field(default_factory=dict)


class Speaker:
    """One screen's sounds. A silent one checks names and keeps `played`, and no more."""

    def __init__(self, name: str, soundtrack: Soundtrack) -> None:
        self.played: deque[str] = deque(maxlen=256)
        """The effects most recently asked for, oldest first."""
        self.tune: str | None = None
        """The tune most recently asked for."""
        self.paused = False
        self._name = name
        self._soundtrack = soundtrack
        self.closed = False
        self._effects: Effects | None = None
        self._tunes: Tunes | None = None
        self._music_position = 0.0

    def play(self, effect: str, *, volume: float = 1.0, pitch: float = 1.0) -> None:
        """Pitch is a factor: 2 is an octave up."""
        self._check(effect, self._soundtrack.effects, "effect")
        self.played.append(effect)
        if self._effects and not self.paused:
            self._effects.play(effect, min(max(volume, 0.0), 1.0), min(max(pitch, 0.25), 4.0))

    def music(self, name: str | None) -> None:
        """Loop this tune from the next beat on. Asking again changes nothing."""
        if name is not None:
            self._check(name, self._soundtrack.music, "tune")
        self.tune = name
        if self._tunes:
            self._tunes.wanted = name

    def pause(self) -> None:
        """Cut the effects short and hold the music where it is."""
        self.paused = True
        if self._effects and self._tunes:
            self._effects.stop()
            self._tunes.pause()

    def resume(self) -> None:
        self.paused = False
        if self._tunes:
            self._tunes.resume()

    def close(self) -> None:
        self.closed = True
        self.disconnect()

    def connect(self, effects: AudioManager, music: AudioManager, mixer: Mixer) -> None:
        """Start to sound on a device, with the music where it was on the one before."""
        self._effects = Effects(effects, mixer, self._name, self._soundtrack.effects)
        self._tunes = Tunes(music, mixer, self._name, self._soundtrack.music)
        self._tunes.wanted, self._tunes.starts_at = self.tune, self._music_position
        if self.paused:
            self._tunes.pause()

    def disconnect(self) -> None:
        if self._effects and self._tunes:
            self._music_position = self._tunes.position
            self._effects.close()
            self._tunes.close()
        self._effects = self._tunes = None

    def _check(self, name: str, known: Mapping[str, object], kind: str) -> None:
        if name not in known:
            raise KeyError(f"{self._name} has no {kind} {name!r}, only: {', '.join(known)}")


class Audio:
    def __init__(self, effects_manager: AudioManager, music_manager: AudioManager) -> None:
        self._mixer = Mixer()
        self._speakers: WeakSet[Speaker] = WeakSet()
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
            self._speakers.add(speaker)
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
        for player in self._mixer.players():
            player.close()

    def _connect(self, speaker: Speaker) -> None:
        if self._effects_manager.is_valid() and not speaker.closed:
            speaker.connect(self._effects_manager, self._music_manager, self._mixer)
