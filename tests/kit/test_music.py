import numpy as np
import pytest

from games.kit.audio import music
from games.kit.audio.music import (
    BELL,
    HARMONY,
    MELODY,
    Drums,
    Instrument,
    Section,
    Strain,
    Tune,
    Voice,
)
from games.kit.audio.synth import RATE, Envelope, note_number, peak
from games.kit.audio.tunes import Performance

PLAIN = Instrument("sine", Envelope(sustain=1.0, release=0.001), 1.0)
INSTRUMENTS = [value for value in vars(music).values() if isinstance(value, Instrument)]


def heard(tune, steps):
    """The strongest pitch in each of so many equal steps, to 10 Hz; 0 for silence."""
    middles = [step[100:-100] for step in np.split(tune.render(), steps)]
    return [round(np.abs(np.fft.rfft(step, RATE)).argmax(), -1) for step in middles]


def test_a_bar_is_shared_evenly_among_notes_holds_and_rests():
    tune = Tune(120, Voice(PLAIN, "A4 - . A5 | A3 \n - A5 | %"))
    assert tune.seconds == 8
    assert heard(tune, 16) == [440, 440, 0, 880, *[220] * 6, *[880] * 6]


def test_a_short_part_goes_round_again_and_can_be_transposed():
    tune = Tune(120, Voice(PLAIN, "A4 .", transpose=12), Voice(PLAIN, ". | . A3"))
    assert heard(tune, 4) == [880, 0, 880, 220]


def test_a_chord_sounds_all_its_notes():
    amplitudes = np.abs(np.fft.rfft(Tune(240, Voice(PLAIN, "A3+A4+A5")).render()))
    assert sorted(amplitudes.argsort()[-3:]) == [220, 440, 880]


def test_swing_delays_the_middle_of_the_beat():
    loop = Tune(60, Voice(PLAIN, ". A4"), beats_a_bar=1, swing=1 / 6).render()
    assert np.flatnonzero(loop[100:])[0] + 100 == pytest.approx(RATE * 2 / 3, abs=3)


def test_the_last_note_rings_on_into_the_start():
    once, twice = (Tune(240, Voice(BELL, bars, echo=0.4)) for bars in (". . . A4", ". . . A4 | %"))
    assert peak(once.render()[:1000]) > 0.1
    assert np.allclose(once.render(), twice.render()[RATE:], atol=1e-5)


def test_the_whole_band_together_never_clips():
    voices = [Voice(instrument, "C3+G3 E4", volume=3) for instrument in INSTRUMENTS]
    loop = Tune(120, *voices, Drums("ksho ctrK"), volume=0.8).render()
    assert loop.dtype == np.float32
    assert peak(loop) == pytest.approx(0.8)


@pytest.mark.parametrize(
    ("parts", "complaint"),
    [
        ([Voice(PLAIN, "C4 | C4 D4 E4 F4 G4")], "bar 2 has 5 steps: C4 D4 E4 F4 G4"),
        ([Voice(PLAIN, "C4 X9")], "'X9' is not a note"),
        ([Drums("k.z.")], "'z' is not one of the drums"),
        ([Drums("k|k|k"), Drums("s|s")], "a part of 2 bars does not fit a tune of 3"),
        ([Voice(PLAIN, "r")], "in no section that has any"),
        ([Section(Strain("Hm"), Voice(PLAIN, "*"))], "'Hm' is not a chord"),
        ([Voice(PLAIN, " ")], "at least one bar"),
    ],
)
def test_a_slip_of_the_pen_is_named(parts, complaint):
    with pytest.raises(ValueError, match=complaint):
        Tune(120, *parts).render()


def stereo(data):
    return np.frombuffer(data, "<i2").reshape(-1, 2).T / 32768


@pytest.mark.parametrize(
    ("chords", "notes", "key", "expected"),
    [
        ("C | F", "1 2 3 4", 0, "G3 C4 E4 G4 A3 C4 F4 A4"),
        ("Am G/B", "r t f R r t f R", 0, "A2 C3 E3 A3 B2 B2 D3 B3"),
        ("G7", "*", 2, "A3 C#4 E4 G4"),
        ("C", MELODY, 0, "E5 D5 C5 G5"),
        ("C", HARMONY, 0, "C5 G4 G4 E5"),
    ],
)
def test_parts_follow_the_strain(chords, notes, key, expected):
    section = Section(Strain(chords, "E5 D5 C5 G5"), Voice(PLAIN, notes), key=key)
    played = [pitch for note in section.notes(96) for pitch in note.pitches]
    assert played == [note_number(name) for name in expected.split()]


def test_a_performance_has_no_join_between_beats_sections_or_times_round():
    sections = [Section(Strain("", notes), Voice(BELL, MELODY)) for notes in ("A3 . . C4", ". A3")]
    tune = Tune(203, *sections, reverb=0)
    left, _ = stereo(Performance(tune).take(tune.seconds * 2))
    whole = tune.render()
    again = left[len(whole) : 2 * len(whole) - 2]
    assert np.corrcoef(again, whole[: len(again)])[0, 1] > 0.99
    assert np.abs(np.diff(left)).max() < 1.1 * np.abs(np.diff(whole)).max() * peak(left)


def test_a_layer_comes_in_at_a_bar_line_on_its_own_side():
    tune = Tune(240, Voice(PLAIN, "A4 A4 A4 A4", pan=1, layer="danger"), reverb=0)
    performance = Performance(tune)
    left, right = stereo(performance.take(0.25) + performance.take(1.25, {"danger"}))
    assert np.flatnonzero(right)[0] == pytest.approx(RATE, abs=5)
    assert not left.any()


def test_reverb_is_wide_and_dies_away():
    left, right = stereo(Performance(Tune(60, Drums("s..............."))).take(3))
    tail = slice(RATE // 3, RATE)
    assert peak(left[tail]) > 0.002
    assert abs(np.corrcoef(left[tail], right[tail])[0, 1]) < 0.5
    assert peak(left[-RATE // 2 :]) < 0.0002


def test_a_performance_that_is_far_too_loud_is_rounded_off_and_never_wraps_round():
    left, _ = stereo(Performance(Tune(240, Voice(PLAIN, "A2", volume=5), reverb=0)).take(0.5))
    assert peak(left) > 0.95
    assert np.abs(np.diff(left)).max() < 0.1
