"""The player's preferences, which hold for every game and profile."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, structs

from games.core import codec
from games.core.files import read_at_most
from games.core.names import printable
from games.core.storage.writer import SET_ASIDE, FileWriter

MAX_BYTES = 64 << 10

Share = Annotated[float, Meta(ge=0, le=1)]
Side = Annotated[int, Meta(ge=1, le=16384)]
Offset = Annotated[int, Meta(ge=-32768, le=32767)]
FrameLimit = Literal["auto"] | Annotated[int, Meta(ge=0, le=1000)]
InputNames = Annotated[list[Annotated[str, Meta(max_length=32)]], Meta(max_length=4)]


class Remap(Struct, forbid_unknown_fields=True):
    """Takes the place of one binding's own keys and pad buttons."""

    keys: InputNames
    pad: InputNames


class Settings(Struct):
    music_volume: Share = 0.7
    effects_volume: Share = 0.8
    fullscreen: bool = False
    window_size: tuple[Side, Side] = (1280, 720)
    window_position: tuple[Offset, Offset] | None = None
    """These two are only ever typed in. Where the window is left is a `Placement`."""
    frame_limit: FrameLimit = "auto"
    """0 is no limit."""
    ui_scale: Annotated[float, Meta(ge=0.8, le=1.5)] = 1.0
    quality: Literal["auto", "low", "high"] = "auto"
    shake: bool = True
    flashes: bool = True
    rumble: bool = True
    game_speed: Annotated[float, Meta(ge=0.5, le=1)] = 1.0
    on_screen_controls: Literal["auto", "always", "never"] = "auto"
    bindings: dict[str, dict[str, Remap]] = {}
    """By game, then by the binding's name."""


class SettingsFile:
    """What the player has typed in it is set aside before Fivefold writes its own version."""

    def __init__(self, path: Path, writer: FileWriter, notify: Callable[[str], None]) -> None:
        self.path, self._writer, self._notify = path, writer, notify
        self._saved: bytes | None = None
        self._edited = False

    def load(self, settings: Settings, check: Callable[[Settings], list[str]]) -> list[str]:
        """Into the settings. Returns a line for each thing that it or `check` could not use."""
        try:
            data = self._writer.read(self.path, MAX_BYTES)
        except FileNotFoundError:
            return []
        except (OSError, codec.Unreadable) as error:
            return [f"The file cannot be opened: {getattr(error, 'strerror', error)}."]
        found, complaints = decode(data)
        complaints += check(found)
        for name, value in structs.asdict(found).items():
            setattr(settings, name, value)
        self._saved, self._edited = encode(found), bool(complaints) or not _is_laid_out(data)
        return complaints

    def save(self, settings: Settings) -> None:
        data = encode(settings)
        if data == self._saved:
            return
        if self._edited:
            folder = self.path.parent / SET_ASIDE
            self._writer.set_aside_on_write(self.path, folder)
            self._notify(f"The {self.path.name} that you edited is kept in {folder}.")
        self._writer.write(self.path, data)
        self._saved, self._edited = data, False


def read_settings(path: Path) -> Settings:
    """A first look, for what has to be set up before anything can be shown."""
    with suppress(OSError):
        return decode(read_at_most(path, MAX_BYTES))[0]
    return Settings()


def decode(data: bytes) -> tuple[Settings, list[str]]:
    """People edit this file, so each setting stands or falls by itself."""
    complaints: list[str] = []

    def gather(found: Iterable[tuple[str, Any]]) -> dict[str, Any]:
        pairs = list(found)
        twice = (name for name, times in Counter(name for name, _ in pairs).items() if times > 1)
        complaints.extend(f"{_shown(name)} is there twice; the last counts." for name in twice)
        return dict(pairs)

    def checked(name: str, value: object, kind: Any, fallback: Any) -> Any:
        try:
            return msgspec.convert(_lower_case(value), kind, strict=False)
        except (msgspec.ValidationError, UnicodeError, RecursionError) as error:
            complaints.append(f"{name}: {printable(str(error), 100).replace('`', '')}.")
            return fallback

    def entries(name: str, value: object) -> dict[str, Any]:
        found: dict[str, Any] = checked(name, value, dict[str, Any], {})
        return found

    try:
        written = _parse(data, gather)
    except ValueError as error:
        reason = printable(str(error), 100).replace("<string>:", "line ")
        return Settings(), [f"The file cannot be read: {reason}."]
    except RecursionError:
        return Settings(), ["The file cannot be read: it is nested too deeply."]

    settings, kinds = Settings(), {field.name: field.type for field in structs.fields(Settings)}
    for typed, value in entries("The file", written).items():
        name = typed.strip().lower()
        if name == "bindings":
            for game, remaps in entries(name, value).items():
                for binding, keys in entries(f"{name}.{_shown(game)}", remaps).items():
                    place = f"{name}.{_shown(game)}.{_shown(binding)}"
                    if remap := checked(place, keys, Remap, None):
                        settings.bindings.setdefault(game, {})[binding] = remap
        elif name in kinds:
            setattr(settings, name, checked(name, value, kinds[name], getattr(settings, name)))
        else:
            complaints.append(f"{_shown(name)} is not a setting.")
    return settings, complaints


def encode(settings: Settings) -> bytes:
    return msgspec.json.format(msgspec.json.encode(settings)) + b"\n"


def _parse(data: bytes, gather: Callable[[Iterable[tuple[str, Any]]], dict[str, Any]]) -> Any:
    """Every name and value is ASCII, so a letter in some other encoding is in a comment."""
    if len(data) > MAX_BYTES:
        raise ValueError(f"it is over the limit of {MAX_BYTES >> 10} KiB")
    text = data.decode(json.detect_encoding(data), "replace")
    if not text.strip():
        raise ValueError("it is empty")
    if _is_laid_out(data):  # As Fivefold wrote it, which spares the start 30 ms.
        return json.loads(text, object_pairs_hook=gather)
    import json5

    return json5.loads(text, object_pairs_hook=gather)


def _lower_case(value: object) -> object:
    """Of every text among the values, as all choices and all names of keys are."""
    if isinstance(value, dict):
        return {name: _lower_case(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_lower_case(item) for item in value]
    return value.strip().lower() if isinstance(value, str) else value


def _is_laid_out(data: bytes) -> bool:
    """Whether it is plain JSON in Fivefold's own layout, so that writing it again loses nothing."""
    with suppress(ValueError, RecursionError):
        return msgspec.json.format(data) + b"\n" == data
    return False


def _shown(name: str) -> str:
    return printable(name, 40) or '""'
