"""The player's preferences, which hold for every game and profile."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

Share = Annotated[float, Meta(ge=0, le=1)]
Side = Annotated[int, Meta(ge=1, le=16384)]
Offset = Annotated[int, Meta(ge=-32768, le=32767)]
InputNames = Annotated[list[Annotated[str, Meta(max_length=32)]], Meta(max_length=4)]


class Remap(Struct):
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
        return msgspec.json.decode(path.read_bytes(), type=Settings), []
    except FileNotFoundError:
        return Settings(), []
    except (OSError, msgspec.DecodeError) as error:
        return Settings(), [f"{path.name}: {error}"]


def encode(settings: Settings) -> bytes:
    return msgspec.json.format(msgspec.json.encode(settings)) + b"\n"
