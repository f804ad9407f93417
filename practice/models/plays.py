"""A play is its settings, its seed and its log. The state is kept so that a move needs no replay."""

from django.db import models
from django.urls import reverse

from practice.models.fields import Addressable
from practice.models.people import Child, Where


class Activity(models.TextChoices):
    SHEEPLESS = "sheepless"
    HUNT = "hunt"  # Echt Schaf
    PHOTOS = "photos"  # Echt Schaf with sum photos
    COUNTING = "counting"


class Standing(models.TextChoices):
    COUNTED = "counted"
    EXCLUDED = "excluded"
    GUIDED = "guided"


def counted(path: str = "play__") -> models.Q:
    """The one filter that every report and every rebuild shares."""
    return models.Q(**{f"{path}standing": Standing.COUNTED})


class Play(Addressable):
    activity = models.CharField(max_length=12, choices=Activity)
    standing = models.CharField(max_length=8, choices=Standing, default=Standing.COUNTED)
    assignment = models.ForeignKey(
        "practice.Assignment", models.SET_NULL, null=True, blank=True, related_name="plays"
    )
    settings = models.JSONField()
    seed = models.BigIntegerField()
    state = models.JSONField()  # carries its own format version
    version = models.PositiveIntegerField(default=0)
    started_at = models.DateTimeField()
    moved_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"{self.activity} {self.public_id}"

    def get_absolute_url(self) -> str:
        area = Activity.HUNT if self.activity == Activity.PHOTOS else self.activity
        return reverse(f"{area}:play", args=[self.public_id])


class Seat(models.Model):
    """A child's place in a play. The bots' places are in its settings."""

    play = models.ForeignKey(Play, models.CASCADE, related_name="seats", db_index=False)
    place = models.PositiveSmallIntegerField()
    child = models.ForeignKey(Child, models.CASCADE, related_name="seats")
    where = models.CharField(max_length=5, choices=Where, blank=True)  # decides who keeps it if a link ends
    copy_of = models.BigIntegerField(null=True, blank=True)  # the first seat's key, where a record was split

    class Meta:
        constraints = [models.UniqueConstraint(fields=["play", "place"], name="one_child_to_a_seat")]

    def __str__(self) -> str:
        return f"seat {self.place} of play {self.play_id}"


class Move(models.Model):
    """The log entries that took a play to one version."""

    play = models.ForeignKey(Play, models.CASCADE, related_name="moves", db_index=False)
    version = models.PositiveIntegerField()
    entries = models.JSONField()
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["play", "version"], name="one_move_to_a_version")]

    def __str__(self) -> str:
        return f"move {self.version} of play {self.play_id}"
