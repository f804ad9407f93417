"""Plain SQL for moves and sign-ins, because the ORM takes longer to compile a query than to run it."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, date
from functools import cache
from itertools import islice
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import DateTimeField, Model


def select(models: tuple[type[Model], ...], source: str, *values: int | str) -> list[tuple[Any, ...]]:
    """One object of each model for each row, as `select_related` gives, or None from an empty LEFT JOIN.

    `source` is what follows FROM, with `%s` for each value. It calls each table by its model's name.
    """
    found = plain_rows(f"SELECT {_columns(models)} FROM {source}", *values)
    return [tuple([_object(model, row) for model in models]) for row in map(iter, found)]


def plain_rows(query: str, *values: int | str | date) -> list[tuple[Any, ...]]:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall())


@cache
def _columns(models: tuple[type[Model], ...]) -> str:
    return ", ".join(f'{m._meta.model_name}."{field.column}"' for m in models for field in m._meta.fields)


@cache
def _layout(model: type[Model]) -> tuple[list[str], list[int], list[tuple[int, Any]]]:
    """Its fields' names, the places of its times, and the fields that convert what they read."""
    fields = list(enumerate(model._meta.fields))
    return (
        [field.attname for _, field in fields],
        [place for place, field in fields if isinstance(field, DateTimeField)],
        [(place, field) for place, field in fields if hasattr(field, "from_db_value")],
    )


def _object(model: type[Model], row: Iterator[Any]) -> Model | None:
    names, times, converting = _layout(model)
    values = list(islice(row, len(names)))
    if values.count(None) == len(values):
        return None
    for place in times:
        if (at := values[place]) and at.tzinfo is None:  # SQLite stores UTC, without saying so
            values[place] = at.replace(tzinfo=UTC)
    for place, field in converting:
        values[place] = field.from_db_value(values[place], field, connections[DEFAULT_DB_ALIAS])
    return model.from_db(DEFAULT_DB_ALIAS, names, values)


def insert(rows: Sequence[Model]) -> None:
    """Like `bulk_create` for new rows of one model, whose automatic keys nobody needs."""
    NewRows(rows).insert()


class NewRows:
    """`insert` in two steps. Converting the values takes most of the time, and needs no transaction."""

    def __init__(self, rows: Sequence[Model]) -> None:
        self._rows, database = rows, connections[DEFAULT_DB_ALIAS]
        self._statement, self._fields = _insert(type(rows[0])) if rows else ("", [])
        self._values = [
            [field.get_db_prep_save(getattr(row, field.attname), database) for field in self._fields]
            for row in rows
        ]

    def insert(self, *late: str) -> None:
        """`late` names foreign keys, such as `child_id`, that were not yet known in the first step."""
        if not self._rows:
            return
        for place, field in enumerate(self._fields):
            if field.attname in late:
                for row, values in zip(self._rows, self._values, strict=True):
                    values[place] = getattr(row, field.attname)
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.executemany(self._statement, self._values)


@cache
def _insert(model: type[Model]) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.fields if not field.primary_key]
    columns, marks = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({marks})', fields


def update(model: type[Model], changes: Mapping[str, Any], **where: Any) -> bool:
    """Like `filter(**where).update(**changes)` for plain fields and values. True when a row matched."""
    database, (statement, fields) = connections[DEFAULT_DB_ALIAS], _update(model, (*changes,), (*where,))
    given = zip(fields, (*changes.values(), *where.values()), strict=True)
    with database.cursor() as cursor:
        cursor.execute(statement, [field.get_db_prep_save(value, database) for field, value in given])
        return bool(cursor.rowcount)


@cache
def _update(model: type[Model], changed: tuple[str, ...], tested: tuple[str, ...]) -> tuple[str, list[Any]]:
    fields: list[Any] = [model._meta.get_field(name) for name in changed + tested]
    terms = [f'"{field.column}" = %s' for field in fields]
    sets, tests = ", ".join(terms[: len(changed)]), " AND ".join(terms[len(changed) :])
    return f'UPDATE "{model._meta.db_table}" SET {sets} WHERE {tests}', fields
