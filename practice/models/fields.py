"""What the models share."""

import secrets
from enum import StrEnum

from django.db import models


def new_public_id() -> str:
    return secrets.token_hex(10)


def choices_of(values: type[StrEnum]) -> list[tuple[str, str]]:
    """Choices for a pure enum, whose visible names belong to the web layer."""
    return [(value.value, value.value) for value in values]


class Addressable(models.Model):
    """A row that URLs name, by a random id."""

    public_id = models.CharField(max_length=20, unique=True, default=new_public_id, editable=False)

    class Meta:
        abstract = True
