"""Which sending of a form came first. The table's key decides, so every process and server agrees."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q

from practice.models.submissions import Submission
from practice.services.transactions import writing

KEPT = timedelta(minutes=10)
# No request runs this long, so the process that had it was stopped.
ABANDONED = timedelta(minutes=2)


def claim(key: str, *, page: str, now: datetime) -> Submission | None:
    """None if this sending is the first, and otherwise the one that was."""
    if first := Submission.objects.filter(~_spent(now), key=key).first():
        return first
    with writing():
        Submission.objects.filter(_spent(now), key=key).delete()
        first, is_new = Submission.objects.get_or_create(key=key, defaults={"page": page, "sent_at": now})
    return None if is_new else first


def finish(key: str, *, page: str, reply: dict[str, Any]) -> None:
    """A page's earlier forms are forgotten, so that Close, Reopen and Close again all act."""
    with writing():
        Submission.objects.filter(page=page, reply__isnull=False).delete()
        Submission.objects.filter(key=key).update(reply=reply)


def release(key: str) -> None:
    """The form did nothing, and may be sent again."""
    with writing():
        Submission.objects.filter(key=key).delete()


def clear_spent(now: datetime) -> int:
    with writing():
        return Submission.objects.filter(_spent(now)).delete()[0]


def _spent(now: datetime) -> Q:
    return Q(sent_at__lte=now - KEPT) | Q(sent_at__lte=now - ABANDONED, reply__isnull=True)
