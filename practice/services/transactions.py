"""The one way to open a transaction that writes."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

from django.db import connection, transaction
from django.db.models import Model

from practice.services.locking import locked

_this_thread = threading.local()


@contextmanager
def writing(*, savepoint: bool = True) -> Iterator[None]:
    with _turn_to_write(), transaction.atomic(savepoint=savepoint):
        yield


@contextmanager
def turn_of(owner: Model) -> Iterator[None]:
    """Lock a class, a child or an adult before anything of theirs, so that two changes cannot deadlock."""
    with writing():
        list(owner.__class__._default_manager.select_for_update(no_key=True).filter(pk=owner.pk).values("pk"))
        yield


@contextmanager
def _turn_to_write() -> Iterator[None]:
    """SQLite's own waiting sleeps and polls, so a writer can starve. A file lock hands the turn straight on.

    Whoever is next holds a second lock while they wait, so a writer that comes straight back cannot jump in.
    """
    has_it = connection.in_atomic_block or getattr(_this_thread, "has_turn", False)
    if has_it or connection.vendor != "sqlite":
        yield
        return
    next_writer, writer = _lock_files(connection.settings_dict["NAME"])
    with ExitStack() as turn:
        with locked(next_writer):
            turn.enter_context(locked(writer))
        _this_thread.has_turn = True
        try:
            yield
        finally:
            _this_thread.has_turn = False


@cache
def _lock_files(database: str) -> tuple[Path, Path]:
    return Path(database).with_suffix(".next-writer.lock"), Path(database).with_suffix(".writer.lock")
