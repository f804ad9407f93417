"""The queries of a move as plain SQL, because the ORM takes longer to compile each than to run it."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model


def select(models: tuple[type[Model], ...], source: str, *values: int | str) -> list[tuple[Any, ...]]:
    """One object of each model for each row, as `select_related` gives, or None from an empty LEFT JOIN.

    `source` is what follows FROM, with `%s` for each value. It calls each table by its model's name.
    """
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(f"SELECT {_columns(models)} FROM {source}", values)
        return [tuple(_object(model, row) for model in models) for row in map(iter, cursor.fetchall())]


@cache
def _columns(models: tuple[type[Model], ...]) -> str:
    return ", ".join(f'{m._meta.model_name}."{field.column}"' for m in models for field in m._meta.fields)


def _object(model: type[Model], row: Iterator[Any]) -> Model | None:
    values = {}
    for field, value in zip(model._meta.fields, row, strict=False):
        if isinstance(value, datetime) and value.tzinfo is None:  # SQLite stores UTC, without saying so
            value = value.replace(tzinfo=UTC)
        elif hasattr(field, "from_db_value"):
            value = field.from_db_value(value, field, connections[DEFAULT_DB_ALIAS])
        values[field.attname] = value
    found = model.from_db(DEFAULT_DB_ALIAS, list(values), list(values.values()))
    return None if found.pk is None else found


def insert(rows: Sequence[Model]) -> None:
    """Like `bulk_create` for new rows of one model, whose automatic keys nobody needs."""
    if not rows:
        return
    database, meta = connections[DEFAULT_DB_ALIAS], rows[0]._meta
    quote, fields = database.ops.quote_name, [field for field in meta.fields if not field.primary_key]
    columns = ", ".join(quote(str(field.column)) for field in fields)
    sql = f"INSERT INTO {quote(meta.db_table)} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    values = [
        [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields] for row in rows
    ]
    with database.cursor() as cursor:
        cursor.executemany(sql, values)


def update(model: type[Model], changes: Mapping[str, Any], **where: Any) -> bool:
    """Like `filter(**where).update(**changes)` for plain fields and values. True when a row matched."""
    database, meta = connections[DEFAULT_DB_ALIAS], model._meta
    quote, terms, values = database.ops.quote_name, [], []
    for name, value in (*changes.items(), *where.items()):
        field: Any = meta.get_field(name)
        terms.append(f"{quote(field.column)} = %s")
        values.append(field.get_db_prep_save(value, database))
    sets, tests = ", ".join(terms[: len(changes)]), " AND ".join(terms[len(changes) :])
    with database.cursor() as cursor:
        cursor.execute(f"UPDATE {quote(meta.db_table)} SET {sets} WHERE {tests}", values)
        return bool(cursor.rowcount)
