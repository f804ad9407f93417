"""What an adult is told on their next visit."""

from django.db import models
from django.utils import timezone

from practice.models.fields import Addressable
from practice.models.people import Adult


class Notice(Addressable):
    """Someone else ended a link. It holds plain names, since the adult can no longer reach the rows."""

    class Kind(models.TextChoices):
        PARENT_UNLINKED = "parent_unlinked"
        CHILD_KEPT = "child_kept"  # the same, and the parent has a record of their own again
        CLASS_UNLINKED = "class_unlinked"  # by a parent
        TAKEN_OUT = "taken_out"  # by a teacher
        PUPIL_ERASED = "pupil_erased"  # from an archived class
        TEACHER_REMOVED = "teacher_removed"
        READER_REMOVED = "reader_removed"
        TRANSFER_DONE = "transfer_done"  # for the teachers who offered the children
        NEW_TEACHER = "new_teacher"  # the same, for a parent

    adult = models.ForeignKey(Adult, models.CASCADE, related_name="notices")
    kind = models.CharField(max_length=16, choices=Kind)
    by = models.CharField(max_length=254, blank=True)
    child_name = models.CharField(max_length=60, blank=True)
    class_name = models.CharField(max_length=60, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"notice {self.public_id}"
