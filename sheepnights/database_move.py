"""Copies a stopped SQLite site into an empty PostgreSQL database, table by table, and checks every row."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import DataError, connections, models, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import ConnectionHandler

from sheepnights import environment, locks, upgrades
from sheepnights.problems import Problem

TARGET = "target"
BATCH = 2000
# What migrating, or a server that nobody has used, leaves in a database.
NOBODYS_DATA = {
    *("django_migrations", "django_content_type", "auth_permission"),
    *("practice_trustedtime", "practice_healthprobe"),
}

Table = type[models.Model]


def move(url: str, say: Callable[[str], object]) -> dict[str, int]:
    """Returns how many rows each table has. All of them arrive or none does, and the source stays."""
    source = locks.sqlite_file()
    if source is None:
        raise Problem("This site's data is in PostgreSQL already. Run the command without DATABASE_URL.")
    if not source.exists():
        raise Problem(f"There is no database at {source}. Is SHEEPNIGHTS_DATA_DIR set as for the server?")
    with locks.in_use(alone=True) as alone, ExitStack() as stack:
        if not alone:
            raise Problem("The database is in use. Stop the server, then move it.")
        target = stack.enter_context(_connected(url))
        _refuse_unless_empty(target)
        upgrades.bring_up_to_date(say)
        _migrate(url)
        # The source's transaction keeps every other writer out, so that all tables are of one moment.
        with locks.maintenance(), transaction.atomic(), transaction.atomic(TARGET):
            return _fill(target)


def _tables() -> list[Table]:
    found = apps.get_models(include_auto_created=True)
    return [table for table in found if table._meta.managed and not table._meta.proxy]


@contextmanager
def _connected(url: str) -> Iterator[BaseDatabaseWrapper]:
    target = ConnectionHandler({"default": {}, TARGET: environment.postgres(url, "The URL")})[TARGET]
    connections[TARGET] = target
    try:
        yield target
    finally:
        target.close()
        del connections[TARGET]


def _refuse_unless_empty(target: BaseDatabaseWrapper) -> None:
    ours = {table._meta.db_table for table in _tables()}
    with target.cursor() as cursor:
        for name in sorted(set(target.introspection.table_names()) - NOBODYS_DATA):
            cursor.execute(f"SELECT 1 FROM {target.ops.quote_name(name)} LIMIT 1")
            if cursor.fetchone() or name not in ours:
                raise Problem(f"That database is not empty (see its table {name}). Create a new one.")


def _migrate(url: str) -> None:
    """In a process of its own, because a data migration works on the default database."""
    done = subprocess.run(
        [sys.executable, "-m", "sheepnights", "migrate", "--verbosity=0"],
        env=os.environ | {"DATABASE_URL": url, "DJANGO_SETTINGS_MODULE": "sheepnights.settings"},
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise Problem(done.stderr.strip().rpartition("\n")[2].removeprefix("sheepnights: "))


def _fill(target: BaseDatabaseWrapper) -> dict[str, int]:
    tables = _tables()
    names = [table._meta.db_table for table in tables]
    with target.cursor() as cursor:
        cursor.execute(f"LOCK TABLE {', '.join(map(target.ops.quote_name, names))}")
        _refuse_unless_empty(target)  # again, now that nobody else can write
        target.ops.execute_sql_flush(target.ops.sql_flush(no_style(), names))
        # Foreign keys are checked at the commit, so any order will do.
        for table in tables:
            _copy(table, target)
        _carry_counters_over(target, tables)
        cursor.execute("ANALYZE")
    return {table._meta.db_table: _compare(table) for table in tables}


def _rows(table: Table, database: str = "default") -> models.QuerySet[Any, tuple[Any, ...]]:
    """Each row's key, and then all its columns."""
    columns = [field.attname for field in table._meta.local_concrete_fields]
    return table._base_manager.using(database).order_by("pk").values_list("pk", *columns)


def _copy(table: Table, target: BaseDatabaseWrapper) -> None:
    fields, quote = table._meta.local_concrete_fields, target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    statement = f"COPY {quote(table._meta.db_table)} ({columns}) FROM STDIN"
    try:
        with target.wrap_database_errors, target.cursor() as cursor, cursor.copy(statement) as copy:
            for _key, *values in _rows(table).iterator(BATCH):
                copy.write_row([_stored(*pair, target) for pair in zip(fields, values, strict=True)])
    except DataError as error:
        reason = str(error).partition("\n")[0]
        raise Problem(f"PostgreSQL refused a row of {table._meta.db_table}: {reason}.") from error


def _stored(field: "models.Field[Any, Any]", value: object, target: BaseDatabaseWrapper) -> object:
    if value is None and isinstance(field, models.JSONField) and not field.null:
        return "null"  # JSON's own, which reads the same as SQL's
    return field.get_db_prep_save(value, target)


def _carry_counters_over(target: BaseDatabaseWrapper, tables: list[Table]) -> None:
    """Not from the highest key in use: a session that names an erased child would then name a new one."""
    last_keys = upgrades.last_keys()
    with target.cursor() as cursor:
        for table in tables:
            if last := last_keys.get(table._meta.db_table):
                name, key = target.ops.quote_name(table._meta.db_table), table._meta.pk.column
                cursor.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [name, key, last])


def _compare(table: Table) -> int:
    """By key, because the two databases sort text differently. Returns the number of rows."""
    differs = Problem(f"The copy of {table._meta.db_table} differs from the original, so nothing was kept.")
    originals, copies, count = _rows(table).iterator(BATCH), _rows(table, TARGET), 0
    while batch := {row[0]: row for row in islice(originals, BATCH)}:
        if {row[0]: row for row in copies.filter(pk__in=list(batch))} != batch:
            raise differs
        count += len(batch)
    if copies.count() != count:
        raise differs
    return count
