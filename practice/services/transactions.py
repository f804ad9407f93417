"""The one way to open a transaction that writes."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from functools import cache
from pathlib import Path

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Model

from practice.services.locking import locked

_this_thread = threading.local()


@contextmanager
def writing(*, savepoint: bool = True) -> Iterator[None]:
    database = connections[DEFAULT_DB_ALIAS]
    has_turn = database.in_atomic_block or getattr(_this_thread, "has_turn", False)
    waits = database.vendor == "sqlite" and not has_turn
    turn = _turn_to_write(database.settings_dict["NAME"]) if waits else nullcontext()
    with turn, transaction.atomic(savepoint=savepoint):
        yield


@contextmanager
def turn_of(owner: Model) -> Iterator[None]:
    """Lock a class, a child or an adult before anything of theirs, so that two changes cannot deadlock."""
    with writing():
        list(owner.__class__._default_manager.select_for_update(no_key=True).filter(pk=owner.pk).values("pk"))
        yield


@contextmanager
def _turn_to_write(database: str) -> Iterator[None]:
    """SQLite's own waiting sleeps and polls, so a writer can starve. A file lock hands the turn straight on.

    Whoever is next holds a second lock while they wait, so a writer that comes straight back cannot jump in.
    """
    next_writer, writer = _lock_files(database)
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
