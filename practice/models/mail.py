"""The weekly mails that adults have asked for, and the outbox."""

from django.db import models

from practice.models.classes import Classroom
from practice.models.fields import Addressable
from practice.models.people import Adult


class WeeklyMail(Addressable):
    """Its public id stands only in the mails, and whoever knows it can stop them.

    A stopped one keeps its row, so that its link still answers and a new start cannot repeat a week.
    """

    adult = models.ForeignKey(Adult, models.CASCADE, related_name="weekly_mails", db_index=False)
    classroom = models.ForeignKey(  # null for the family
        Classroom, models.CASCADE, null=True, blank=True, related_name="weekly_mails"
    )
    time_zone = models.CharField(max_length=64)
    language = models.CharField(max_length=8)  # of the page that asked, for an adult who has chosen none
    # Local dates, so that a clock change can neither skip nor repeat a week.
    next_on = models.DateField(null=True, blank=True)  # on the chosen weekday; null once stopped
    last_on = models.DateField(null=True, blank=True)  # when the last one was due, however late it went

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["adult", "classroom"], name="one_mail_about_a_class"),
            models.UniqueConstraint(
                fields=["adult"], condition=models.Q(classroom=None), name="one_mail_about_a_family"
            ),
        ]

    def __str__(self) -> str:
        return f"weekly mail {self.pk}"

    @property
    def weekday(self) -> int | None:
        return self.next_on.weekday() if self.next_on else None


class Mail(models.Model):
    """It stays only until it is sent or given up."""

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
