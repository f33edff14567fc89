"""Fits glibc's allocator to a stream of large frames. With another C library it does nothing."""

import ctypes
import gc
import sys
from typing import Any

_LIBC: Any = ctypes.CDLL(None) if sys.platform == "linux" else None
_IS_GLIBC = hasattr(_LIBC, "malloc_trim")
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8  # from malloc.h


def reuse_buffers() -> None:
    """By default each frame gets fresh pages, and each thread a heap that the others cannot use."""
    if _IS_GLIBC:
        _LIBC.mallopt(M_MMAP_THRESHOLD, 32 << 20)
        _LIBC.mallopt(M_TRIM_THRESHOLD, 64 << 20)
        _LIBC.mallopt(M_ARENA_MAX, 1)


def release() -> None:
    """Give the system back what is no longer in use."""
    gc.collect()
    trim()


def trim() -> None:
    """Give back the holes that frames leave in the heap."""
    if _IS_GLIBC:
        _LIBC.malloc_trim(0)
