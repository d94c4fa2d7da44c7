"""Keeps the process small on Linux, whose allocator otherwise hoards what a game has freed."""

import ctypes
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def return_large_blocks() -> None:
    """From now on a freed picture or tune goes straight back to the system."""
    if sys.platform == "linux":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 1 << 20)
        # The heap is shared with the engine's allocator, so no other thread may ever shrink it.
        ctypes.CDLL(None).mallopt(_M_TRIM_THRESHOLD, -1)


def return_the_rest() -> None:
    """It takes a few milliseconds, so it is for a change of scene."""
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)
