"""What an archived class sees of a child who has gone on playing."""

from datetime import datetime

from django.db import models

from practice.models.people import Child


def up_to(moment: datetime | None, field: str = "at") -> models.Q:
    return models.Q(**{f"{field}__lte": moment}) if moment else models.Q()


def shown_of(child: Child, field: str = "at") -> models.Q:
    """The filter for every report on a child's rows: see `Child.as_of`."""
    return up_to(child.as_of.at if child.as_of else None, field)


class ArchivedFigures(models.Model):
    """A child's rating and last daily total at one moment. Like them, it is derived and can be rebuilt."""

    child = models.ForeignKey(Child, models.CASCADE, related_name="archived_figures")
    at = models.DateTimeField()
    model_version = models.PositiveSmallIntegerField()
    rating = models.JSONField()
    # Earlier days are read from the daily totals. This one may have grown there since.
    last_day = models.DateField(null=True, blank=True)
    last_total = models.JSONField(default=dict, blank=True)

    def __str__(self) -> str:
        return f"figures of child {self.child_id} at {self.at}"
