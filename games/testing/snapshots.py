"""Comparing a screenshot with a stored picture."""

import math
import os
import re
import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from games.core.files import write_atomically
from games.host.platform import capture
from games.kit.draw2d.paint import Image
from games.testing.checks import DriverError

__tracebackhide__ = True  # pytest then shows a failure at the test's own line.

UPDATE = "FIVEFOLD_UPDATE"
"""The environment variable that `pytest --fivefold-update` sets."""
THRESHOLD = 12
OTHER_DRIVER_TOLERANCE = 0.01
"""GL drivers agree on colours, but not on which pixels an edge covers."""
_MASKED, _CHANGED = (255, 0, 255), (255, 0, 0)
_RENDERER_CHUNK = b"tEXtRenderer\0"


class Snapshot:
    def __init__(self, script: Path, name: str, renderer: str) -> None:
        name = name.removesuffix(".png")
        if not re.fullmatch(r"\w[\w .-]{0,99}", name):
            raise DriverError(f"a snapshot's name has letters, digits and ' .-_', unlike {name!r}")
        folder = script.resolve().parent / "snapshots" / script.stem
        self._path, self._actual, self._diff = (
            folder / f"{name}{kind}.png" for kind in ("", ".actual", ".diff")
        )
        self._tag = _RENDERER_CHUNK + renderer.encode("latin-1", "replace")

    def check(
        self,
        picture: Image,
        masks: Sequence[Sequence[float]],
        threshold: int,
        tolerance: float | None,
    ) -> None:
        if not (0 <= threshold <= 255 and 0 <= (tolerance or 0) <= 1):
            raise DriverError("threshold goes from 0 to 255, and tolerance is a share from 0 to 1")
        for stale in (self._actual, self._diff):
            stale.unlink(missing_ok=True)
        picture = _masked(picture, masks)
        problem, diff = self._compare(picture, masks, threshold, tolerance)
        if problem and os.environ.get(UPDATE) == "1":
            write_atomically(self._path, self._tagged(capture.png(picture)))
        elif problem:
            lines = [f"the snapshot {self._path} {problem}", f"now: {self._actual}"]
            write_atomically(self._actual, capture.png(picture))
            if diff is not None:
                write_atomically(self._diff, capture.png(diff))
                lines.append(f"difference, in red: {self._diff}")
            lines.append(f"To accept the new picture: pytest --fivefold-update, or set {UPDATE}=1")
            raise AssertionError("\n  ".join(lines))

    def _compare(
        self,
        picture: Image,
        masks: Sequence[Sequence[float]],
        threshold: int,
        tolerance: float | None,
    ) -> tuple[str | None, Image | None]:
        """What is wrong, if anything, and a picture of it."""
        if not self._path.exists():
            return "does not exist yet", None
        data = self._path.read_bytes()
        stored = capture.decode(data)
        if stored is None:
            return "is no picture", None
        if stored.shape != picture.shape:
            return "is {1}x{0}, but the window is {4}x{3}".format(
                *stored.shape, *picture.shape
            ), None
        if np.array_equal(stored, picture):
            return None, None
        # What was masked then stays masked: a label's box changes with its text.
        ignored = (stored == _MASKED).all(axis=2) if masks else False
        distance = np.abs(_masked(stored, masks).astype(np.int16) - picture).max(axis=2)
        changed = (distance > threshold) & ~np.asarray(ignored)
        if tolerance is None:
            by_another = _RENDERER_CHUNK in data and self._tag not in data
            tolerance = OTHER_DRIVER_TOLERANCE if by_another else 0
        if changed.mean() <= tolerance:
            return None, None
        diff = (stored.mean(axis=2, keepdims=True) / 3 + 170).astype(np.uint8).repeat(3, axis=2)
        diff[changed] = _CHANGED
        share = f"{changed.mean():.3%}, where {tolerance:.3%} may"
        return f"differs in {changed.sum():,} pixels ({share})", diff

    def _tagged(self, png: bytes) -> bytes:
        """With a text chunk before the closing one, which is always 12 bytes."""
        length, checksum = len(self._tag) - len(b"tEXt"), zlib.crc32(self._tag)
        return png[:-12] + length.to_bytes(4) + self._tag + checksum.to_bytes(4) + png[-12:]


def _masked(picture: Image, boxes: Sequence[Sequence[float]]) -> Image:
    picture = picture.copy()
    for x, y, width, height in boxes:
        left, top = (max(0, math.floor(edge)) for edge in (x, y))
        right, bottom = (max(0, math.ceil(edge)) for edge in (x + width, y + height))
        picture[top:bottom, left:right] = _MASKED
    return picture
