"""Daily totals, derived from counted attempts so that reports need not read them all."""

from django.db import models

from practice.models.people import Child


class DayTotal(models.Model):
    child = models.ForeignKey(Child, models.CASCADE, related_name="day_totals", db_index=False)
    day = models.DateField()
    first_tries = models.PositiveIntegerField(default=0)
    right = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["child", "day"], name="one_total_to_a_day")]

    def __str__(self) -> str:
        return f"{self.right} of {self.first_tries} on {self.day}"
