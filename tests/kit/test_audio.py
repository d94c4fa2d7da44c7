import threading
import time

import numpy as np
import pytest
from panda3d.core import AudioManager

from games.kit.audio import clips as audio_clips
from games.kit.audio.music import MELODY, Instrument, Section, Strain, Tune, Voice
from games.kit.audio.player import Audio, Soundtrack
from games.kit.audio.synth import HOLD, Envelope, tone
from games.kit.audio.tunes import AHEAD
from tests.kit.real_mix import loudness_of, record, record_stereo

STEADY = Instrument("sine", Envelope(sustain=1.0, attack=0.002, release=0.002), 1.0)
LOW, HIGH, BEEP = 440, 1760, 1000
SOUNDS = Soundtrack(
    effects={
        "beep": lambda: tone(BEEP, 0.2, "sine", shape=HOLD),
        **{f"roar {n}": lambda: tone(100, 0.5, "square", shape=HOLD) * 3 for n in range(8)},
    },
    music={
        "low": Tune(120, Voice(STEADY, "A4"), beats_a_bar=2),
        "high": Tune(120, Voice(STEADY, "A6"), beats_a_bar=2),
        "low then high": Tune(120, Voice(STEADY, "A4 A6 - -")),
        "two sections": Tune(
            120, *(Section(Strain("", note), Voice(STEADY, MELODY)) for note in ("A4", "A6"))
        ),
        "layered": Tune(120, Voice(STEADY, "A4", layer="danger")),
    },
)


class NoDevice:
    """What `Audio` sees of Panda3D's null manager."""

    def is_valid(self):
        return False

    def set_cache_limit(self, count):
        pass

    def update(self):
        pass


def seconds_heard(mix, pitch):
    return np.flatnonzero(loudness_of(mix, pitch) > 0.1) * 0.01


def test_the_stand_in_for_no_device_has_only_methods_of_the_real_manager():
    assert all(hasattr(AudioManager, name) for name in vars(NoDevice) if name[0] != "_")


def test_with_no_device_nothing_is_synthesised_but_plays_are_noted():
    rendered = []
    audio = Audio(NoDevice(), NoDevice())
    speaker = audio.speaker("game", Soundtrack({"beep": lambda: rendered.append(1)}, SOUNDS.music))
    for _ in range(1000):
        speaker.play("beep")
    speaker.music("low")
    speaker.pause()
    speaker.resume()
    audio.update(0.1)
    assert list(speaker.played) == ["beep"] * speaker.played.maxlen
    assert (speaker.tune, rendered, audio.open_sounds) == ("low", [], 0)


def test_an_unknown_name_raises_and_lists_the_known_ones():
    speaker = Audio(NoDevice(), NoDevice()).speaker("game", SOUNDS)
    with pytest.raises(KeyError, match="game has no effect 'bleep', only: beep"):
        speaker.play("bleep")
    with pytest.raises(KeyError, match="no tune 'slow', only: low"):
        speaker.music("slow")
    with pytest.raises(KeyError, match="no layer 'peril', only: danger"):
        speaker.music("low", peril=False)


def uproar(studio):
    speaker = studio.speaker(SOUNDS)
    studio.begin(speaker, "low")
    studio.wait(0.3, lambda: [speaker.play(name) for name in SOUNDS.effects])
    speaker.music("high")
    studio.wait(0.6, lambda: [speaker.play(name) for name in SOUNDS.effects])


@pytest.mark.slow
def test_everything_at_once_is_loud_but_does_not_clip(tmp_path):
    assert 0.3 < np.abs(record(uproar, tmp_path)).max() < 0.98


def one_beep_then_fifty_then_a_quiet_one(studio):
    speaker = studio.speaker(SOUNDS)
    for count, volume in (1, 1.0), (50, 1.0), (1, 0.5):
        studio.audio.set_volumes(music=1.0, effects=volume)
        for _ in range(count):
            speaker.play("beep")
        studio.wait(0.5)


@pytest.mark.slow
def test_plays_in_one_frame_do_not_stack_and_the_volume_applies(tmp_path):
    loudness = loudness_of(record(one_beep_then_fifty_then_a_quiet_one, tmp_path), BEEP)
    starts = np.flatnonzero(np.diff((loudness > 0.02).astype(int), prepend=0) == 1)
    one, fifty, quiet = loudness[starts + 10]
    assert fifty == pytest.approx(one, rel=0.05)
    assert quiet == pytest.approx(one / 2, rel=0.05)


def change_of_tune(studio):
    speaker = studio.speaker(SOUNDS)
    studio.begin(speaker, "low")
    studio.wait(1.1, lambda: speaker.music("low"))
    studio.wait(0.9, lambda: speaker.music("high"))


@pytest.mark.slow
def test_a_tune_loops_without_a_gap_and_changes_on_a_beat(tmp_path):
    mix = record(change_of_tune, tmp_path)
    low, high = seconds_heard(mix, LOW), seconds_heard(mix, HIGH)
    assert np.diff(low).max() < 0.025
    assert high[0] - low[0] > 1.4  # Asked for at 1.1 s; the next beat falls at 1.5 s.


def pause_in_the_high_note(studio):
    speaker = studio.speaker(SOUNDS)
    studio.begin(speaker, "low then high")
    studio.wait(0.7)
    speaker.pause()
    studio.wait(0.5, lambda: speaker.play("beep"))
    speaker.resume()
    studio.wait(0.3)
    speaker.close()


@pytest.mark.slow
def test_a_pause_is_silent_and_the_tune_carries_on_from_there(tmp_path):
    mix = record(pause_in_the_high_note, tmp_path)
    high = seconds_heard(mix, HIGH)
    assert np.diff(high).max() > 0.3
    assert seconds_heard(mix, LOW)[-1] <= high[0]
    assert len(seconds_heard(mix, BEEP)) == 0


def away_and_back_then_a_stall(studio):
    speaker = studio.speaker(SOUNDS)
    studio.begin(speaker, "two sections")
    studio.wait(0.2)
    speaker.music(None)
    studio.wait(0.9)
    studio.begin(speaker, "two sections")
    time.sleep(AHEAD + 0.6)
    studio.wait(0.6)


@pytest.mark.slow
def test_a_tune_comes_back_with_its_next_section_and_outlasts_a_stall(tmp_path):
    mix = record(away_and_back_then_a_stall, tmp_path)
    low, high = seconds_heard(mix, LOW), seconds_heard(mix, HIGH)
    assert low[0] < high[0] < low[0] + 2
    assert high[-1] - high[0] == pytest.approx(AHEAD, abs=0.1)
    assert low[-1] > high[-1] + 0.2


def left_right_then_a_loop(studio):
    speaker = studio.speaker(SOUNDS)
    for pan in -1, 1:
        speaker.play("beep", pan=pan)
        studio.wait(0.4)
    studio.wait(1.2, lambda: speaker.loop("beep", volume=1))
    studio.wait(1.3, lambda: speaker.loop("beep", volume=0))


@pytest.mark.slow
def test_effects_are_panned_and_a_loop_lasts_until_it_is_turned_down(tmp_path):
    mix = record_stereo(left_right_then_a_loop, tmp_path)
    left, right = (loudness_of(channel, BEEP, 0.05) for channel in mix.T)
    heard = left + right > 0.02
    first, second, loop = np.flatnonzero(np.diff(heard.astype(int), prepend=0) == 1)
    assert left[first + 1] > 2 * right[first + 1]
    assert right[second + 1] > 2 * left[second + 1]
    assert heard[loop : loop + 16].all()
    assert left[loop + 14] == pytest.approx(right[loop + 14], rel=0.02)
    assert not heard[-1]


def open_and_close(studio):
    threads = []

    def recipe():
        threads.append(threading.current_thread())
        return tone(BEEP, 0.05)

    sounds = Soundtrack({"beep": recipe}, SOUNDS.music)
    studio.audio.speaker("preview", sounds, silent=True).play("beep")
    studio.wait(0.05)
    assert threads == []
    for _ in range(5):
        speaker = studio.speaker(sounds)
        speaker.play("beep")
        studio.begin(speaker, "low")
        assert studio.audio.open_sounds == 2
        speaker.close()
        speaker.play("beep")
        assert studio.audio.open_sounds == 0
    assert len(threads) == 1
    assert threads[0] is not threading.main_thread()
    studio.begin(studio.speaker(sounds), "low")
    studio.wait(0.1)
    studio.audio.close()
    assert studio.audio.open_sounds == 0
    studio.wait(0.3)


@pytest.mark.slow
def test_a_sound_is_rendered_once_in_the_background_and_closing_frees_it(tmp_path):
    mix = record(open_and_close, tmp_path)
    assert mix.any()
    assert not mix[-4800:].any()


def test_rendering_in_the_background_leaves_the_engine_alone(monkeypatch):
    for name in ("Filename", "VirtualFileSystem", "_memory_disk"):
        monkeypatch.setattr(audio_clips, name, None)
    clip = audio_clips.clip_of("beep", lambda: tone(BEEP, 0.05)).result()
    assert clip.wav.startswith(b"RIFF")
