import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management import call_command
from django.core.management.color import no_style
from django.core.management.commands import migrate
from django.db import connection, connections, transaction
from django.db.migrations.loader import MigrationLoader

from sheepnights import upgrades

HERE = Path(__file__).parent


@pytest.fixture
def release(request, transactional_db):
    """Call it with a version, to point this process at that release's rows, not yet upgraded."""

    def on_sqlite(version):
        shutil.copy(HERE / f"{version}.sqlite3", request.getfixturevalue("own_database"))

    def on_postgresql(version):
        usual = connection.settings_dict["NAME"]
        request.addfinalizer(lambda: use(usual))
        with connection.cursor() as cursor:
            cursor.execute(f"DROP DATABASE IF EXISTS {usual}_release")
            cursor.execute(f"CREATE DATABASE {usual}_release")
        use(f"{usual}_release")
        with closing(sqlite3.connect(f"file:{HERE / version}.sqlite3?immutable=1", uri=True)) as stored:
            pour(stored)

    return on_sqlite if connection.vendor == "sqlite" else on_postgresql


@pytest.fixture(scope="session")
def _upgraded_files():
    return {}


@pytest.fixture
def upgrade(release, _upgraded_files):
    """The same, and then upgraded. That takes seconds, so SQLite's result is kept for the next test."""

    def upgraded(version):
        release(version)
        path = Path(connection.settings_dict["NAME"])
        if version in _upgraded_files:
            path.write_bytes(_upgraded_files[version])
            return
        upgrades.bring_up_to_date(print)
        if connection.vendor == "sqlite":
            connection.close()
            _upgraded_files[version] = path.read_bytes()

    return upgraded


def use(name):
    connections.close_all()
    connection.settings_dict["NAME"] = name


def pour(stored):
    """The release's own tables, and then its rows as text, which PostgreSQL reads by each column's type."""
    last = stored.execute("SELECT app, max(name) FROM django_migrations GROUP BY app").fetchall()
    for app, name in last:
        call_command(migrate.Command(), app, name, verbosity=0)
    models = list(MigrationLoader(connection).project_state(last).apps.get_models())
    tables = connection.introspection.table_names()
    tables.remove("django_migrations")
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(f"TRUNCATE {', '.join(tables)}")
        for table in tables:
            rows = stored.execute(f"SELECT * FROM {table}")
            columns = [f'"{column[0]}"' for column in rows.description]
            cursor.executemany(
                f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(columns))})",
                [[str(value) if isinstance(value, int) else value for value in row] for row in rows],
            )
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
