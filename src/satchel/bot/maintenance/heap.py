"""Giving memory back to the system, in a process that runs for months."""

import ctypes
import gc


def give_back() -> None:
    """Python seldom looks for old cycles, and glibc keeps freed pages that lie between used ones."""
    gc.collect()
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # only glibc has it
        trim(0)
