from typing import get_args

import numpy as np
import pytest

from games.kit.audio import synth
from games.kit.audio.synth import HOLD, RATE, hertz, noise, peak, tone


def spectrum(sound):
    """Amplitude by whole hertz, for a sound of up to a second."""
    return np.abs(np.fft.rfft(sound * np.hanning(len(sound)), RATE))


def brightness(sound):
    return np.average(np.arange(RATE // 2 + 1), weights=spectrum(sound) ** 2)


def test_notes_are_equally_tempered():
    assert [hertz("A4"), hertz("A5"), hertz(123)] == [440, 880, 123]
    assert hertz("C4") == pytest.approx(261.63, abs=0.01)
    assert hertz("F#3") == hertz("Gb3")
    with pytest.raises(ValueError, match="'H2' is not a note"):
        hertz("H2")


@pytest.mark.parametrize("wave", get_args(synth.Wave))
def test_every_wave_is_in_tune_and_free_of_clicks_and_aliasing(wave):
    sound = tone(1700, 1, wave, shape=HOLD)
    assert (sound.dtype, len(sound), sound[0], sound[-1]) == (np.float32, RATE, 0, 0)
    assert 0.9 < peak(sound) <= 1
    amplitudes = spectrum(sound)
    assert amplitudes.argmax() == 1700
    between_harmonics = np.abs((np.arange(len(amplitudes)) + 850) % 1700 - 850) > 20
    assert amplitudes[between_harmonics].max() < amplitudes.max() / 300


def test_a_slide_goes_from_one_pitch_to_the_other():
    sound = tone(400, 1, "sine", to=800, shape=HOLD)
    assert spectrum(sound[:1200]).argmax() == pytest.approx(400, abs=15)
    assert spectrum(sound[-1200:]).argmax() == pytest.approx(800, abs=25)


def test_vibrato_swings_by_so_many_semitones():
    sound = tone(1000, 1, "sine", shape=HOLD, vibrato=2, vibrato_rate=2)
    pitches = [spectrum(part).argmax() for part in np.split(sound, 50)]
    assert (min(pitches), max(pitches)) == pytest.approx((891, 1122), abs=8)


def test_a_sound_fades_unless_it_is_held():
    assert peak(tone("A4", 1)[-RATE // 10 :]) < 0.06
    assert peak(tone("A4", 1, shape=HOLD)[-RATE // 10 :]) > 0.9


def test_noise_is_as_bright_as_its_pitch_and_always_the_same():
    assert brightness(noise(0.5, 200)) * 10 < brightness(noise(0.5, 6000))
    assert np.array_equal(noise(0.1), noise(0.1))


def test_filters_split_low_from_high():
    both = synth.mix(tone(200, 1, "sine"), tone(5000, 1, "sine"))
    assert brightness(synth.lowpass(both, 1000)) == pytest.approx(200, abs=20)
    assert brightness(synth.highpass(both, 1000)) == pytest.approx(5000, abs=50)


def test_sounds_combine():
    click = np.ones(1, np.float32)
    assert synth.sequence(click, click * 2).tolist() == [1, 2]
    assert synth.mix(click, synth.delay(click, 2 / RATE), click).tolist() == [2, 0, 1]
    assert synth.echo(click, 1 / RATE, 0.5, repeats=2).tolist() == [1, 0.5, 0.25]
    run = synth.arpeggio("C5 E5 G5", 0.01, "square", ring=0.3)
    assert (len(run), peak(run)) == (round(0.32 * RATE), 1)
