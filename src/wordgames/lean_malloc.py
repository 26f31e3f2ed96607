"""Has the C library give back the memory that a picture, a search or a word list took for a moment.

That saves 25 MiB. It leans on glibc's `mallopt`; other C libraries have none.
"""

import ctypes

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


def give_memory_back() -> None:
    """Call it before a thread starts."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        # Each thread would keep a heap of its own.
        mallopt(_M_ARENA_MAX, 1)
        # Larger blocks go back as they are freed. Left alone, this limit rises with the first of them.
        mallopt(_M_MMAP_THRESHOLD, 128 * 1024)
