"""Importing each module registers its models. Import them from their own modules."""

from practice.models import (
    archives,
    assignments,
    attempts,
    classes,
    families,
    groups,
    hunts,
    mail,
    notices,
    people,
    plays,
    shared_tables,
    submissions,
    throttles,
    totals,
    upkeep,
)

__all__ = [
    "archives",
    "assignments",
    "attempts",
    "classes",
    "families",
    "groups",
    "hunts",
    "mail",
    "notices",
    "people",
    "plays",
    "shared_tables",
    "submissions",
    "throttles",
    "totals",
    "upkeep",
]
