"""The chores that keep a site small and backed up. Any of them can be run again at any time."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from practice.services import hunts, invitations, privacy, submissions, throttles
from practice.services.transactions import writing
from sheepnights import backups, locks

EVERY = timedelta(hours=1)

logger = logging.getLogger(__name__)


@dataclass
class Report:
    done: dict[str, int] = field(default_factory=dict)
    failed: list[str] = field(default_factory=list)


def _clear_sign_ins(now: datetime) -> int:
    with writing():
        return Session.objects.filter(expire_date__lt=now).delete()[0]


def _apply_retention(now: datetime) -> int:
    return privacy.apply_retention(settings.RETENTION_DAYS, now) if settings.RETENTION_DAYS else 0


# The backup comes last, so that it holds nothing that was due to go.
CHORES: dict[str, Callable[[datetime], int]] = {
    "abandoned hunts closed": lambda now: hunts.close_abandoned(now=now),
    "old guests erased": privacy.erase_old_guests,
    "expired sign-ins cleared": _clear_sign_ins,
    "expired invitations cleared": invitations.clear_spent,
    "spent limits cleared": throttles.clear_spent,
    "replies to forms cleared": submissions.clear_spent,
    "records past retention deleted": _apply_retention,
    "backups made": lambda now: int(backups.daily(now)),
}


def do_chores(now: datetime) -> Report:
    """The caller holds the maintenance lock. A chore that fails does not stop the rest."""
    report = Report()
    for name, chore in CHORES.items():
        try:
            report.done[name] = chore(now)
        except Exception:
            logger.exception("Housekeeping failed at: %s.", name)
            report.failed.append(name)
    return report


def take_turn(now: datetime) -> Report | None:
    """None means that another server is at it."""
    with locks.maintenance(wait=False) as held:
        return do_chores(now) if held else None


def keep_house(stop: threading.Event) -> None:
    """Now, and then every hour until `stop` is set."""
    while True:
        try:
            report = take_turn(timezone.now())
            if report and (done := [f"{name}: {count}" for name, count in report.done.items() if count]):
                logger.info("Housekeeping: %s.", "; ".join(done))
        except Exception:
            logger.exception("Housekeeping could not start.")
        finally:
            connection.close()
        if stop.wait(EVERY.total_seconds()):
            return
