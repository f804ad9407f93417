"""Migrating safely: one process at a time, never a newer database, and a backup first."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from sheepnights import backups, locks, releases


@contextmanager
def guarded(say: Callable[[str], object], *, back_up: bool = True) -> Iterator[bool]:
    """Yields whether there is anything to migrate."""
    with locks.maintenance():
        executor = MigrationExecutor(connection)
        applied = executor.recorder.applied_migrations()
        releases.refuse_newer(applied, what="The database")
        pending = bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
        path = locks.sqlite_file()
        if path and not applied:
            with suppress(OSError):  # the operator's own folder may be open to other users
                path.chmod(0o600)
        if path and back_up and pending and any(app == "practice" for app, _ in applied):
            copy = backups.unused_name("before-upgrade", timezone.now())
            backups.back_up(copy)
            say(f"Backed up to {copy} before upgrading.")
        yield pending


def bring_up_to_date(say: Callable[[str], object]) -> None:
    with guarded(say) as pending:
        if pending:
            call_command(migrate.Command(), interactive=False, verbosity=0)
