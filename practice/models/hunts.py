"""Echt Schaf results. Memory is kept apart from arithmetic."""

from django.db import models
from django.urls import reverse

from practice.models.fields import Addressable
from practice.models.people import Child
from practice.models.plays import Play

TOURNAMENT_LENGTHS = range(2, 6)


class Tournament(Addressable):
    child = models.ForeignKey(Child, models.CASCADE, related_name="tournaments")
    length = models.PositiveSmallIntegerField()
    settings = models.JSONField()  # every hunt is played on these terms, so that the scores add up
    started_at = models.DateTimeField()
    trophy_seen = models.BooleanField(default=False)  # until then the menu leads back to it
    shared = models.BooleanField(default=False)  # played with others, who each have a row of their own

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(length__in=list(TOURNAMENT_LENGTHS)), name="tournaments_are_short"
            )
        ]

    def __str__(self) -> str:
        return f"tournament {self.public_id}"

    def get_absolute_url(self) -> str:
        return reverse("hunt:tournament", args=[self.public_id])


class HuntResult(models.Model):
    """One child's hunt as it stands. Each keep brings it up to date, so an abandoned one has its score."""

    class Mode(models.TextChoices):
        ALONE = "alone"
        TURNS = "turns"  # one after another, on one device
        RACE = "race"

    play = models.ForeignKey(
        Play, models.CASCADE, related_name="hunts", related_query_name="hunt", db_index=False
    )
    child = models.ForeignKey(Child, models.CASCADE, related_name="hunts", db_index=False)
    tournament = models.ForeignKey(Tournament, models.CASCADE, null=True, blank=True, related_name="hunts")
    day = models.DateField()  # in the child's time zone

    photos = models.PositiveSmallIntegerField()  # the table's size
    seconds = models.PositiveIntegerField(null=True, blank=True)  # null without a timer
    with_sums = models.BooleanField()
    mode = models.CharField(max_length=5, choices=Mode, default=Mode.ALONE)

    kept = models.PositiveSmallIntegerField(default=0)
    longest_run = models.PositiveSmallIntegerField(default=0)
    # A photo that repeats both its sheep and its colour is one slip of each kind.
    same_sheep = models.PositiveSmallIntegerField(default=0)
    same_colour = models.PositiveSmallIntegerField(default=0)

    ends_at = models.DateTimeField(null=True, blank=True)  # when it ended or will; null until it begins
    closed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["play", "child"], name="one_result_to_a_seat")]
        indexes = [
            models.Index(fields=["child", "day"]),
            models.Index(fields=["ends_at"], condition=models.Q(closed=False), name="open_hunts"),
        ]

    def __str__(self) -> str:
        return f"{self.longest_run} in a row"
