"""Groups within a class, which only adults see."""

from django.db import models

from practice.models.classes import Classroom, Membership
from practice.models.fields import Addressable

LONGEST_NAME = 40


class Group(Addressable):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="groups")
    name = models.CharField(max_length=LONGEST_NAME)
    # The row and its places stay, so that its assignments still go to the same children.
    deleted_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name


class GroupPlace(models.Model):
    """A child's time in a group. Changing group ends it and keeps the row."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="places")
    membership = models.ForeignKey(Membership, models.CASCADE, related_name="group_places")
    joined_at = models.DateTimeField()
    left_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["membership"], condition=models.Q(left_at=None), name="in_one_group"
            )
        ]

    def __str__(self) -> str:
        return f"place {self.pk}"
