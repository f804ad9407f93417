"""Migrating safely: one process at a time, never a newer or an emptied database, and a backup first."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from practice.services.transactions import writing
from sheepnights import backups, locks, releases
from sheepnights.problems import Problem


@contextmanager
def guarded(say: Callable[[str], object], *, back_up: bool = True) -> Iterator[bool]:
    """Yields whether there is anything to migrate."""
    with locks.maintenance():
        path = locks.sqlite_file()
        # Before connecting, which would turn an emptied file into a new database.
        if path and path.exists() and not path.stat().st_size:
            raise _lost(path, "is empty")
        if path and not path.exists() and backups.newest():
            raise _lost(path, "is missing")
        executor = MigrationExecutor(connection)
        applied = executor.recorder.applied_migrations()
        releases.refuse_newer(applied, what="The database")
        pending = bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
        if path and not applied:
            if backups.newest():
                raise _lost(path, "is empty")
            with suppress(OSError):  # the operator's own folder may be open to other users
                path.chmod(0o600)
        if path and back_up and pending and any(app == "practice" for app, _ in applied):
            copy = backups.unused_name("before-upgrade", timezone.now())
            backups.back_up(copy)
            say(f"Backed up to {copy} before upgrading.")
        with _keeping_last_keys() if path and applied and pending else nullcontext():
            yield pending


def last_keys() -> dict[str, int]:
    """The highest key that each SQLite table has ever given out."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0")
        return dict(cursor.fetchall())


@contextmanager
def _keeping_last_keys() -> Iterator[None]:
    """Altering a SQLite table forgets them. A session naming an ended link would then open a new child's."""
    before = last_keys()
    try:
        yield
    finally:
        after, tables = last_keys(), connection.introspection.table_names()
        for table, key in before.items():
            if table in tables and after.get(table, 0) < key:
                with writing(), connection.cursor() as cursor:
                    cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
                    cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, key])


def _lost(path: Path, what: str) -> Problem:
    """A new site in its place would hide the loss, and its daily backups would push the good ones out."""
    return Problem(
        f"The database {path} {what}. Put a backup in its place with "
        f"`sheepnights restore {backups.newest() or 'FILE'}`. To begin a new site, "
        "move that file and the backups folder away."
    )


def bring_up_to_date(say: Callable[[str], object]) -> None:
    with guarded(say) as pending:
        if pending:
            call_command(migrate.Command(), interactive=False, verbosity=0)
