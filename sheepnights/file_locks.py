"""Locks between processes. SQLite's own work on every system, and a killed process lets go of them."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sheepnights.problems import Problem


@contextmanager
def file_lock(path: Path, *, shared: bool = False, wait: bool = True) -> Iterator[bool]:
    """Yields whether the lock is held, which it always is after waiting."""
    with ExitStack() as stack:
        try:
            handle = sqlite3.connect(path, timeout=0.2 if wait else 0, isolation_level=None)
            stack.callback(handle.close)
            # Short waits, so that Ctrl+C is noticed.
            while not (held := _take(handle, shared)) and wait:
                pass
        except sqlite3.Error as error:
            raise Problem(f"Cannot lock {path}: {error}.") from error
        yield held


def _take(handle: sqlite3.Connection, shared: bool) -> bool:
    try:
        handle.execute("PRAGMA journal_mode = OFF")  # so that a full disk can still be locked
        handle.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
        handle.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        handle.rollback()
        return False
    return True
