"""What the site notes about itself. Each table has one row at most."""

from django.db import models


class TrustedTime(models.Model):
    """When housekeeping last ran under a clock that it believed."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.at)


class HealthProbe(models.Model):
    """Written by the health check, since a database that can be read may still have no room."""

    filling = models.BinaryField()

    def __str__(self) -> str:
        return "health probe"
