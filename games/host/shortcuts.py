"""The function keys, which work wherever the player is."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from games.core.storage.settings import Settings
from games.core.storage.writer import FileWriter
from games.host.meter import FrameMeter
from games.host.platform import capture
from games.kit.draw2d.paint import Image
from games.kit.input.controls import InputEvent


@dataclass(kw_only=True)
class Shortcuts:
    home: Path
    settings: Settings
    apply_settings: Callable[[], None]
    meter: FrameMeter
    picture: Callable[[], Image]
    writer: FileWriter
    toast: Callable[[str], None]
    wall_clock: Callable[[], float]

    def take(self, event: InputEvent, subject: str) -> bool:
        """Returns whether it was one. A screenshot is named after the `subject`."""
        match event.down and event[:2]:
            case ("keyboard", "f11"):
                self.settings.fullscreen = not self.settings.fullscreen
                self.apply_settings()
            case ("keyboard", "f12"):
                self._save_screenshot(subject)
            case ("keyboard", "f3"):
                self.meter.shown = not self.meter.shown
            case _:
                return False
        return True

    def _save_screenshot(self, subject: str) -> None:
        stamp = datetime.fromtimestamp(self.wall_clock()).strftime("%Y-%m-%d-%H%M%S-%f")[:-3]
        path = self.home / "screenshots" / f"{subject}-{stamp}.png"
        self.writer.export(path, capture.png(self.picture()))
        self.toast(f"Screenshot saved as {path}")
