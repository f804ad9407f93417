"""File locks for commands, which report a failure as one line."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from practice.services.locking import locked
from sheepnights.problems import Problem


@contextmanager
def file_lock(path: Path, *, shared: bool = False, wait: bool = True) -> Iterator[bool]:
    with ExitStack() as stack:
        try:
            held = stack.enter_context(locked(path, shared=shared, wait=wait))
        except OSError as error:
            raise Problem(f"Cannot lock {path}: {error.strerror}.") from error
        yield held
