"""The five games' music: its length, its keys and its loudness."""

from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import numpy as np
import pytest

from games.kit.audio.music import TICKS_A_BEAT, Drums
from games.kit.audio.synth import peak
from games.kit.audio.tunes import Performance
from games.stick_tap.rules.worlds import WORLDS
from tests.kit.real_mix import MIX_RATE, record_stereo

LONG_TUNES = {
    "tower_swap": ["swap", "defence"],
    "citadel_rush": ["march", "last stand"],
    "frontier_crown": ["meadow", "festival"],
    "pixel_gridiron": ["drumline"],
    "stick_tap": [world.key for world in WORLDS],
}
"""Those that can go on for as long as play does."""
SOUNDTRACKS = {game: import_module(f"games.{game}.sounds").SOUNDTRACK for game in LONG_TUNES}
LONG = [(game, name) for game, names in LONG_TUNES.items() for name in names]
IN_PLAY = [*LONG, ("citadel_rush", "muster")]
ALL = [(game, name) for game, sounds in SOUNDTRACKS.items() for name in sounds.music]


def notes_of(tune):
    return [section.notes(tune.beats_a_bar * TICKS_A_BEAT) for section in tune.sections]


@pytest.mark.parametrize(("game", "name"), LONG)
def test_no_section_comes_twice_within_three_minutes(game, name):
    tune = SOUNDTRACKS[game].music[name]
    unlayered = {tuple(note for note in notes if not note.part.layer) for notes in notes_of(tune)}
    assert tune.seconds >= 180
    assert len(unlayered) == len(tune.sections)


@pytest.mark.parametrize(("game", "name"), ALL)
def test_a_tune_sounds_in_stereo_and_no_held_note_grates_on_its_chord(game, name):
    tune = SOUNDTRACKS[game].music[name]
    left, right = np.frombuffer(Performance(tune).take(2, tune.layers), "<i2").reshape(-1, 2).T
    assert 0.1 < peak(left / 32768) < 1
    assert peak(left / 32768 - right / 32768) > 0.01
    for section, notes in zip(tune.sections, notes_of(tune), strict=True):
        for note in notes:
            if note.end - note.start > TICKS_A_BEAT and not isinstance(note.part, Drums):
                chord = section.chord_at(note.start / TICKS_A_BEAT / tune.beats_a_bar)
                tones = {(tone + section.key) % 12 for tone in (chord.bass, *chord.tones)}
                assert all(p % 12 in tones or (p - 1) % 12 not in tones for p in note.pitches)


@pytest.mark.parametrize("name", LONG_TUNES["stick_tap"])
def test_stick_tap_keeps_to_the_white_keys_of_its_taps(name):
    tune = SOUNDTRACKS["stick_tap"].music[name]
    used = {pitch % 12 for notes in notes_of(tune) for note in notes for pitch in note.pitches}
    assert used == {0, 2, 4, 5, 7, 9, 11}


@pytest.mark.parametrize(
    ("game", "layer"),
    [
        ("tower-swap", "hurry"),
        ("citadel-rush", "clash"),
        ("frontier-crown", "houses"),
        ("pixel-gridiron", "offense"),
        ("stick-tap", "tapping"),
    ],
)
def test_play_brings_in_a_layer_and_pans_effects(driver, game, layer):
    driver.open(game, seed=1)
    speaker = driver.app.runner.speaker
    assert driver.autoplay(
        until=lambda _: layer in speaker.layers and any(speaker.pans.values()), seconds=120
    )
    assert all(-1 <= pan <= 1 for pan in speaker.pans.values())


def once_through(studio, game, name):
    """With no layer for the first half, and all of them for the second."""
    tune, speaker = SOUNDTRACKS[game].music[name], studio.speaker(SOUNDTRACKS[game])
    studio.begin(speaker, name)
    studio.wait(tune.seconds / 2)
    speaker.music(name, **dict.fromkeys(tune.layers, True))
    studio.wait(tune.seconds / 2)


@pytest.mark.balance
def test_the_captured_music_of_all_games_lies_within_2_lu_and_does_not_clip(tmp_path_factory):
    import pyloudnorm

    folders = {tune: tmp_path_factory.mktemp("mix") for tune in IN_PLAY}

    def capture(tune):
        mix = record_stereo(once_through, folders[tune], *tune, timeout=600)
        return meter.submit(measure, mix).result()

    def measure(mix):
        return pyloudnorm.Meter(MIX_RATE).integrated_loudness(mix), peak(mix)

    # The captures mostly wait, so they run together. Measuring takes much memory, so it does not.
    with ThreadPoolExecutor(1) as meter, ThreadPoolExecutor(len(IN_PLAY)) as studios:
        loudness, peaks = zip(*studios.map(capture, IN_PLAY), strict=True)
    for tune, lufs, highest in zip(IN_PLAY, loudness, peaks, strict=True):
        print(*tune, f"{lufs:.1f} LUFS, peak {highest:.2f}")
    assert max(loudness) - min(loudness) <= 2
    assert max(peaks) < 0.9
