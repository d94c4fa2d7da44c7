"""Where the window was left. It has a file of its own, since people edit settings.json by hand."""

from pathlib import Path

import msgspec
from msgspec import Struct

from games.core import codec
from games.core.files import read_at_most
from games.core.storage.settings import Offset, Settings, Side

PLACEMENT_FILE = "window.json"
MAX_BYTES = 4096


class Placement(Struct):
    window_size: tuple[Side, Side]
    """Of the picture, in pixels, while it is neither maximised nor fullscreen."""
    window_position: tuple[Offset, Offset] | None = None
    """As Panda3D takes it: the title bar's corner on X11, else the picture's. None is centred."""
    maximised: bool = False
    in_settings: tuple[tuple[Side, Side], tuple[Offset, Offset] | None] | None = None
    """The size and position in settings.json. When those are changed, they count again."""

    @property
    def is_first(self) -> bool:
        """Whether nobody has chosen a size or a place yet."""
        return (self.window_size, self.window_position) == (Settings().window_size, None)


def read_placement(home: Path, settings: Settings) -> Placement:
    in_settings = settings.window_size, settings.window_position
    try:
        data = codec.check_limits(read_at_most(home / PLACEMENT_FILE, MAX_BYTES), MAX_BYTES)
        stored = msgspec.json.decode(data, type=Placement)
    except (OSError, codec.Unreadable, msgspec.DecodeError, UnicodeError):
        stored = None
    if stored and stored.in_settings == in_settings:
        return stored
    return Placement(*in_settings, in_settings=in_settings)
