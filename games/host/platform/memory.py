"""The process's memory: whether it has room, its peak, and handing back what is freed."""

import ctypes
import mmap
import sys

from games.core.errors import FivefoldError
from games.kit.rects import Pixels

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_BYTES_A_PIXEL = 32
"""With no GPU, the hungriest game's buffers and a screenshot take about 27."""


def check_room(size: Pixels) -> None:
    """The engine aborts the process when it runs out of memory, so the system is asked first."""
    needed = size[0] * size[1] * _BYTES_A_PIXEL
    try:
        mmap.mmap(-1, needed).close()
    except OSError as error:
        raise FivefoldError(
            f"not enough memory for a picture of {size[0]}x{size[1]}, "
            f"which takes about {needed >> 20:,} MiB; choose a smaller size"
        ) from error


def peak_mib() -> int:
    if sys.platform == "win32":
        # PROCESS_MEMORY_COUNTERS, whose second word is the peak working set.
        counters, this_process = (ctypes.c_size_t * 9)(), ctypes.c_void_p(-1)
        ctypes.windll.psapi.GetProcessMemoryInfo(this_process, counters, ctypes.sizeof(counters))
        return int(counters[1]) >> 20
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak >> (20 if sys.platform == "darwin" else 10)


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
