"""Whether the wall clock can be believed. A Pi has no battery, and boots with a stale one."""

import ctypes
import sys

_MAX_ERROR_US = 16_000_000  # the kernel's ceiling, reached after nine hours without NTP
_LIBC = ctypes.CDLL(None)


def is_synced() -> bool:
    """Asks the kernel, as `timedatectl` does."""
    timex = (ctypes.c_long * 32)()  # with no mode bits set, the call only reads
    return sys.platform == "linux" and _LIBC.adjtimex(timex) >= 0 and timex[3] < _MAX_ERROR_US
