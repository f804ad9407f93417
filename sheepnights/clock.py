"""Whether the computer's clock can be believed. Housekeeping deletes by it, and must not on a wrong one."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Max

from practice.models.people import Adult, Child
from practice.models.plays import Play
from practice.models.upkeep import TrustedTime
from practice.services.transactions import writing

MOST_BACK = timedelta(days=1)
# A laptop can be shut all summer. Without retention only guests and spent things are at stake.
MOST_DAYS_AHEAD = 120
LEAST_DAYS_WITH_RETENTION, MOST_DAYS_WITH_RETENTION = 7, 32


def jumped_from(now: datetime) -> datetime | None:
    """The last time that was believed, if `now` is implausibly far from it."""
    last = TrustedTime.objects.values_list("at", flat=True).first() or _last_sign_of_life(now)
    return last if last and not last - MOST_BACK <= now <= last + _most_ahead() else None


def trust(now: datetime) -> None:
    with writing():
        TrustedTime.objects.update_or_create(pk=1, defaults={"at": now})


def _most_ahead() -> timedelta:
    if days := settings.RETENTION_DAYS:
        return timedelta(days=min(max(days, LEAST_DAYS_WITH_RETENTION), MOST_DAYS_WITH_RETENTION))
    return timedelta(days=MOST_DAYS_AHEAD)


def _last_sign_of_life(now: datetime) -> datetime | None:
    """For a database that has noted no time yet, such as one from release 0.1.0."""
    latest = (
        rows.filter(**{f"{field}__lte": now + MOST_BACK}).aggregate(latest=Max(field))["latest"]
        for rows, field in (
            (Play.objects.all(), "moved_at"),
            (Child.objects.all(), "created_at"),
            (Adult.objects.all(), "created_at"),
            (Adult.objects.all(), "last_login"),
        )
    )
    return max(filter(None, latest), default=None)
