"""Importing each module registers its models. Import them from their own modules."""

from practice.models import assignments, attempts, classes, families, hunts, notices, people, plays, totals

__all__ = ["assignments", "attempts", "classes", "families", "hunts", "notices", "people", "plays", "totals"]
