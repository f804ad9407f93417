"""A child's sheep and gifts. They are stored once earned, so that no later change takes one away."""

from django.db import models
from django.urls import reverse

from practice.flock.earning import SheepStage
from practice.flock.gifts import SPOTS, Spot
from practice.learning.families import Family
from practice.models.fields import Addressable
from practice.models.people import Child


class OwnSheep(Addressable):
    child = models.ForeignKey(Child, models.CASCADE, related_name="sheep", db_index=False)
    family_key = models.CharField(max_length=12)
    look = models.PositiveSmallIntegerField()
    stage = models.PositiveSmallIntegerField()
    greeted = models.PositiveSmallIntegerField(default=0)  # the last stage whose arrival the child has seen

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["child", "family_key"], name="one_sheep_to_a_family"),
            models.UniqueConstraint(fields=["child", "look"], name="no_two_sheep_look_alike"),
        ]

    def __str__(self) -> str:
        return f"sheep of {self.family_key}"

    def get_absolute_url(self) -> str:
        return reverse("flock:sheep", args=[self.public_id])

    @property
    def family(self) -> Family:
        return Family.parse(self.family_key)

    @property
    def is_grown(self) -> bool:
        return self.stage == SheepStage.GROWN

    @property
    def is_new(self) -> bool:
        return self.greeted < self.stage


class Gift(Addressable):
    child = models.ForeignKey(Child, models.CASCADE, related_name="gifts")
    reason = models.CharField(max_length=32)  # "day 2026-03-10" or "assignment 17": one gift for each
    thing = models.CharField(max_length=16)
    colour = models.PositiveSmallIntegerField()
    opened = models.BooleanField(default=False)
    worn_by = models.ForeignKey(OwnSheep, models.SET_NULL, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return self.thing

    @property
    def spot(self) -> Spot:
        return SPOTS[self.thing]
