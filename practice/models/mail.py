"""The outbox. A mail stays here only until it is sent or given up."""

from django.db import models

from practice.models.people import Adult
from practice.models.weekly_mails import WeeklyMail


class Mail(models.Model):
    adult = models.ForeignKey(Adult, models.CASCADE, related_name="waiting_mails")
    topic = models.CharField(max_length=60)  # a newer mail on the same topic replaces this one
    to = models.EmailField()
    # Such a mail has no words yet. They are written as it is sent, so none waits here about a child.
    weekly = models.ForeignKey(WeeklyMail, models.CASCADE, null=True, blank=True, related_name="waiting")
    subject = models.TextField()
    text = models.TextField()
    html = models.TextField(blank=True)
    headers = models.JSONField(default=dict)
    tries = models.PositiveIntegerField(default=0)
    due_at = models.DateTimeField()  # of the next try
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"mail {self.pk}"
