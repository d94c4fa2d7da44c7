"""The player's preferences, which hold for every game and profile."""

import json
import re
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, structs

from games.core import codec
from games.core.files import read_at_most
from games.core.names import printable

MAX_BYTES = 1 << 18

Share = Annotated[float, Meta(ge=0, le=1)]
Side = Annotated[int, Meta(ge=1, le=16384)]
Offset = Annotated[int, Meta(ge=-32768, le=32767)]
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
    frame_limit: Annotated[int, Meta(ge=0, le=1000)] = 60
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


def read(path: Path) -> tuple[Settings, list[str]]:
    """The settings, and a line for each thing in the file that could not be used."""
    try:
        return decode(read_at_most(path, MAX_BYTES))
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), []
    except OSError as error:
        return Settings(), [f"The file cannot be opened: {error.strerror}."]


def decode(data: bytes) -> tuple[Settings, list[str]]:
    """People edit this file, so each setting stands or falls by itself."""
    complaints: list[str] = []

    def gather(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        twice = (name for name, times in Counter(name for name, _ in pairs).items() if times > 1)
        complaints.extend(f"{_shown(name)} is there twice; the last counts." for name in twice)
        return dict(pairs)

    def checked(name: str, value: object, kind: Any, fallback: Any) -> Any:
        try:
            return msgspec.convert(value, kind, strict=False)
        except (msgspec.ValidationError, UnicodeError) as error:
            complaints.append(f"{name}: {printable(str(error), 100).replace('`', '')}.")
            return fallback

    def entries(name: str, value: object) -> dict[str, Any]:
        found: dict[str, Any] = checked(name, value, dict[str, Any], {})
        return found

    try:
        written = json.loads(_tidied(codec.check_limits(data, MAX_BYTES)), object_pairs_hook=gather)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        return Settings(), [f"The file is not JSON, at or just before {where}: {error.msg}."]
    except (codec.Unreadable, ValueError) as error:
        return Settings(), [f"The file cannot be read: {printable(str(error), 100)}."]

    settings, kinds = Settings(), {field.name: field.type for field in structs.fields(Settings)}
    for name, value in entries("The file", written).items():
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


def _tidied(data: bytes) -> bytes:
    """Blanks out // comments, and the comma that deleting a last line leaves behind."""
    for slip in (rb"//.*", rb",(?=\s*[]}])"):
        outside_texts = rb'("(?:[^"\\\n]|\\.)*"?)|' + slip
        data = re.sub(outside_texts, lambda found: found[1] or b" " * len(found[0]), data)
    return data


def _shown(name: str) -> str:
    return printable(name, 40) or '""'
