"""What the host lends to whatever draws and takes input: a running game, or the menus."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from msgspec import structs
from panda3d.core import GraphicsOutput, NodePath, PandaNode

from games.core.storage.settings import Settings
from games.kit.audio.player import Audio
from games.kit.input.controls import Hardware

_PREVIEW_HEIGHT = 416
"""The least height of a preview, in points, at which every game has its wide layout."""


@dataclass(frozen=True)
class HostServices:
    output: GraphicsOutput
    settings: Settings
    audio: Audio
    hardware: Hardware
    gui: "NodePath[PandaNode] | None"
    sound: Callable[[str], None]
    high_quality: Callable[[], bool]
    pause: Callable[[], None] | None
    silent: bool = False

    def for_preview(self, buffer: GraphicsOutput) -> "HostServices":
        """The same, but drawn into a texture, with no input and no sound."""
        idle = Hardware(self.hardware.key_label, on_screen_controls=False)
        settings = structs.replace(
            self.settings, ui_scale=min(1, buffer.get_y_size() / _PREVIEW_HEIGHT)
        )
        return replace(
            self, output=buffer, settings=settings, hardware=idle, gui=None, pause=None, silent=True
        )
