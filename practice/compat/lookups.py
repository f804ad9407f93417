from collections.abc import Callable
from typing import Generic, TypeVar

from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)


class Prepared(Generic[M]):
    def __init__(self, build: Callable[..., QuerySet[M]], *samples: int | str) -> None:
        self._build = build

    def first(self, *values: int | str) -> M | None:
        return self._build(*values).first()
