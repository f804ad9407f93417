"""Importing each module registers its models. Import them from their own modules."""

from practice.models import (  # noqa: F401
    archives,
    assignments,
    attempts,
    classes,
    families,
    flock,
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
