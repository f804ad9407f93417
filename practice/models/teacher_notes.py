"""What a teacher writes on a child's page for parents' evening."""

from django.db import models

from practice.models.classes import Membership

LONGEST_NOTE = 400  # characters: with the widest of them, the fullest page is still one page


class TeacherNote(models.Model):
    """The class's teachers share it, and it stays with that class."""

    membership = models.OneToOneField(Membership, models.CASCADE, related_name="note")
    text = models.CharField(max_length=LONGEST_NOTE)
    written_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"note {self.pk}"
