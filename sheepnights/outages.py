"""Tells the failures of a disk or a database, which are nobody's bug, from the rest."""

import errno
import sqlite3
from collections.abc import Iterator

from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError, IntegrityError, InterfaceError, OperationalError

SQLITE_OUTAGES = {
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY),
    *(sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB),
}
# Connection lost, a read-only standby, deadlock, out of resources, lock timeout, shutting down, disk error.
POSTGRES_OUTAGES = ("08", "25006", "40", "53", "55P03", "57", "58")
CANNOT_WRITE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EACCES)


def chain(error: BaseException | None) -> Iterator[BaseException]:
    """The error, and then those that led to it."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def outage(error: BaseException | None) -> BaseException | None:
    """The cause, when the disk takes no writes or the database is busy or away. Its text quotes no user."""
    return next(filter(_is_outage, chain(error)), None)


def _is_outage(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno in CANNOT_WRITE
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorcode", 0) & 0xFF in SQLITE_OUTAGES
    if not hasattr(error.__cause__, "sqlstate"):
        return False
    if state := getattr(error.__cause__, "sqlstate", None):
        return bool(state.startswith(POSTGRES_OUTAGES))
    return isinstance(error, OperationalError | InterfaceError)  # the server never answered


def row_vanished(error: BaseException) -> bool:
    """Whether a row that the request had read was deleted before the request was done with it."""
    if isinstance(error, IntegrityError):
        return "foreign key" in str(error).lower()
    if type(error) is DatabaseError:
        return "did not affect any rows" in str(error)
    return isinstance(error, ObjectDoesNotExist)
