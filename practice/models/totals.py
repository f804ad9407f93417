"""Daily totals, derived from counted attempts so that reports need not read them all."""

from django.db import models

from practice.models.people import Child


class DayTotal(models.Model):
    """One child's first tries on one local day. The child's rating carries the version of both."""

    child = models.ForeignKey(Child, models.CASCADE, related_name="day_totals", db_index=False)
    day = models.DateField()
    first_tries = models.PositiveIntegerField(default=0)
    right = models.PositiveIntegerField(default=0)
    hinted = models.PositiveIntegerField(default=0)  # own sums found after a hint
    secure = models.PositiveIntegerField(default=0)  # facts, after the day's last answer
    # Words that each answer appends. See practice.reports.first_tries.
    asked = models.TextField(blank=True, default="")
    missed = models.TextField(blank=True, default="")
    times = models.TextField(blank=True, default="")
    timed = models.TextField(blank=True, default="")
    turned = models.TextField(blank=True, default="")
    supported = models.TextField(blank=True, default="")  # these first tries are in no other column

    class Meta:
        constraints = [models.UniqueConstraint(fields=["child", "day"], name="one_total_to_a_day")]

    def __str__(self) -> str:
        return f"{self.right} of {self.first_tries} on {self.day}"
