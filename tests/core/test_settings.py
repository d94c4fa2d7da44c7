import json

import pytest

from games.core.storage import settings
from games.core.storage.settings import Remap, Settings
from tests.core.desk import PromptWriter


def decode(**written):
    return settings.decode(json.dumps(written).encode())


def test_what_is_written_is_read_back():
    chosen = Settings(
        music_volume=0.25, window_position=(-5, 9), bindings={"a": {"b": Remap(["x"], [])}}
    )
    assert settings.decode(settings.encode(chosen)) == (chosen, [])


def test_no_file_means_the_defaults_and_a_folder_is_named(tmp_path):
    def complaints(path):
        return settings.SettingsFile(path, PromptWriter(), pytest.fail).load(chosen, lambda _: [])

    chosen = Settings()
    assert complaints(tmp_path / "none.json") == []
    assert "cannot be opened" in complaints(tmp_path)[0] and chosen == Settings()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_notepad_s_encodings_and_line_ends_and_missing_keys_are_fine(encoding):
    data = '{\r\n\t"shake": false,\r\n\t"music_volume": 1\r\n}\r\n'.encode(encoding)
    assert settings.decode(data) == (Settings(shake=False, music_volume=1), [])


def test_comments_a_last_comma_and_quoted_numbers_are_fine():
    data = b'// Quiet\n{"music_volume": "0.2", // Was 0.7\n"window_size": [900.0, 700,],\n}'
    assert settings.decode(data) == (Settings(music_volume=0.2, window_size=(900, 700)), [])
    assert settings.decode(b'{"a//,}": 1}')[1] == ["a//,} is not a setting."]


@pytest.mark.parametrize(
    ("name", "value", "told"),
    [
        ("music_volume", 70, "<= 1"),
        ("music_volume", float("nan"), ">= 0"),
        ("fullscreen", "yes", "bool"),
        ("quality", "ultra", "ultra"),
        ("window_size", [0, 720], ">= 1"),
        ("bindings", [], "object"),
        ("volume", 1, "not a setting"),
    ],
)
def test_a_bad_setting_is_named_and_the_rest_apply(name, value, told):
    chosen, [complaint] = decode(shake=False, **{name: value})
    assert chosen == Settings(shake=False)
    assert complaint.startswith(name) and told in complaint


def test_one_bad_remap_leaves_the_others():
    remaps = {"good": {"keys": ["x"], "pad": []}, "bad": {"keys": "x", "pad": []}}
    chosen, complaints = decode(bindings={"game": remaps, "other": 3})
    assert chosen.bindings == {"game": {"good": Remap(["x"], [])}}
    assert [line.split(":")[0] for line in complaints] == ["bindings.game.bad", "bindings.other"]


def test_a_setting_that_is_there_twice_is_named():
    chosen, [complaint] = settings.decode(b'{"shake": true, "shake": false}')
    assert not chosen.shake and "shake is there twice" in complaint


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b'{\n"shake": false\n"rumble": true}', "line 3"),
        (b"", "empty"),
        (b"[1]", "object"),
        (b"[" * 5000, "nested"),
        (b" " * (settings.MAX_BYTES + 1), "limit"),
    ],
    ids=range(5),
)
def test_a_file_that_is_not_settings_gives_the_defaults_and_the_reason(data, told):
    chosen, [complaint] = settings.decode(data)
    assert chosen == Settings() and told in complaint
