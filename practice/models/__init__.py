"""Importing each module registers its models. Import them from their own modules."""

from practice.models import (
    assignments,
    attempts,
    classes,
    families,
    hunts,
    mail,
    notices,
    people,
    plays,
    throttles,
    totals,
    upkeep,
)

__all__ = [
    "assignments",
    "attempts",
    "classes",
    "families",
    "hunts",
    "mail",
    "notices",
    "people",
    "plays",
    "throttles",
    "totals",
    "upkeep",
]
