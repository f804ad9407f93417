"""The one way to open a transaction that writes."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction

# SQLite's own waiting sleeps and polls, so one writer can starve. A lock hands the turn straight on.
_sqlite_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    with _sqlite_writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield
