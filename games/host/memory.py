"""Keeps the process small on Linux, whose allocator otherwise hoards what a game has freed."""

import ctypes
import sys

_M_MMAP_THRESHOLD = -3


def return_large_blocks() -> None:
    """From now on a freed picture or tune goes straight back to the system."""
    if sys.platform == "linux":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 512 << 10)


def return_the_rest() -> None:
    """It takes a few milliseconds, so it is for a change of scene."""
    if sys.platform == "linux":
        ctypes.CDLL(None).malloc_trim(0)
