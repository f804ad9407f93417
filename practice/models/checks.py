"""What a check asks. The rest of it is an ordinary assignment."""

from django.db import models

from practice.learning.facts import Fact
from practice.models.classes import Classroom


class Paper(models.Model):
    """A check and its repeats share one. It never changes, so that everyone gets the same."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="papers")
    keys = models.JSONField()  # of its facts
    seconds = models.PositiveSmallIntegerField(null=True, blank=True)  # for each question. Null: untimed.
    is_times_tables = models.BooleanField(default=False)  # in the style of England's Year 4 check

    def __str__(self) -> str:
        return f"paper {self.pk}"

    @property
    def facts(self) -> list[Fact]:
        return list(map(Fact.parse, self.keys))
