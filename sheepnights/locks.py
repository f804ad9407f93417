"""What keeps servers and commands out of each other's way."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path

from django.db import Error as DatabaseError
from django.db import connection

from practice.services.locking import locked
from sheepnights.problems import Problem

ADVISORY_KEY = int.from_bytes(b"sheep")


@contextmanager
def file_lock(path: Path, *, shared: bool = False, wait: bool = True) -> Iterator[bool]:
    """For commands, which report a failure as one line."""
    with ExitStack() as stack:
        try:
            held = stack.enter_context(locked(path, shared=shared, wait=wait))
        except OSError as error:
            raise Problem(f"Cannot lock {path}: {error.strerror}.") from error
        yield held


def sqlite_file() -> Path | None:
    """The database's file, or None on PostgreSQL."""
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def maintenance(*, wait: bool = True) -> AbstractContextManager[bool]:
    """Held by whoever migrates, restores or keeps house, across every server of one database."""
    path = sqlite_file()
    return file_lock(path.with_suffix(".maintenance.lock"), wait=wait) if path else _advisory(wait)


def in_use(*, alone: bool = False) -> AbstractContextManager[bool]:
    """Shared by running servers. A restore must have it alone, and does not wait."""
    path = sqlite_file()
    if path is None:
        return nullcontext(True)
    return file_lock(path.with_suffix(".in-use.lock"), shared=not alone, wait=not alone)


@contextmanager
def _advisory(wait: bool) -> Iterator[bool]:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT pg_{'' if wait else 'try_'}advisory_lock(%s)", [ADVISORY_KEY])
        held = wait or bool(cursor.fetchone()[0])
    try:
        yield held
    finally:
        if held:
            # A lost connection has let go already.
            with suppress(DatabaseError), connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_KEY])
