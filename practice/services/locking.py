"""A lock on a file, between processes and between threads. A killed process lets go of it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.files import locks


@contextmanager
def locked(path: Path, *, shared: bool = False, wait: bool = True) -> Iterator[bool]:
    """Yields whether the lock is held, which it always is after waiting."""
    flags = (locks.LOCK_SH if shared else locks.LOCK_EX) | (0 if wait else locks.LOCK_NB)
    handle, held = os.open(path, os.O_RDONLY | os.O_CREAT, 0o644), False
    try:
        yield (held := locks.lock(handle, flags))
    finally:
        if held:
            locks.unlock(handle)
        os.close(handle)
