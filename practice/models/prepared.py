"""The queries of a move, without the ORM compiling each afresh, which would slow every move."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)


class Prepared(Generic[M]):
    """`Prepared(build, *samples).first(*values)` is `build(*values).first()`, for a lookup by unique keys.

    The samples stand in for the values while the SQL is compiled, so they must differ from each other
    and from every constant in the query. Values are whole numbers or text, and are sent as they are.
    """

    def __init__(self, build: Callable[..., QuerySet[M]], *samples: int | str) -> None:
        self._build, self._samples = build, samples

    @cached_property
    def _compiled(self) -> tuple[Any, Any, str, tuple[Any, ...]]:
        query = self._build(*self._samples).query
        compiler = query.get_compiler(DEFAULT_DB_ALIAS)
        sql, params = compiler.as_sql()
        if not all(sample in params for sample in self._samples):
            raise ValueError("a sample did not reach the SQL as it was given")
        return query, compiler, sql, tuple(params)

    def first(self, *values: int | str) -> M | None:
        query, compiler, sql, params = self._compiled
        real = dict(zip(self._samples, values, strict=True))
        # Copies, because threads share the originals and each has its own connection.
        query, compiler = copy(query), copy(compiler)
        compiler.connection = connections[DEFAULT_DB_ALIAS]
        compiler.as_sql = lambda: (sql, [real.get(param, param) for param in params])
        query.get_compiler = lambda using: compiler
        return next(iter(QuerySet(query.model, query)), None)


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
