"""The counts behind rate limits."""

from django.db import models


class Throttle(models.Model):
    """How often one thing was tried from one email or network address, kept only as a keyed hash."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    ends_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.count} until {self.ends_at}"
