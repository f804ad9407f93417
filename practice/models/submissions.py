"""What makes an adult's form act once: see web/once.py."""

from django.db import models


class Submission(models.Model):
    """One sending of a form. What was typed is kept only as a keyed hash."""

    key = models.CharField(max_length=64, primary_key=True)  # of the page, the address and every field
    page = models.CharField(max_length=64)
    sent_at = models.DateTimeField(db_index=True)
    reply = models.JSONField(null=True, blank=True)  # null while the view is at work

    def __str__(self) -> str:
        return f"submission at {self.sent_at}"
