"""The chores that keep a site small and backed up. Any of them can be run again at any time."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import DatabaseError, connection
from django.utils import timezone

from practice import registry
from practice.services import (
    invitations,
    outbox,
    privacy,
    ratings,
    shared_tables,
    submissions,
    throttles,
    weekly_mails,
    weeks,
)
from practice.services.transactions import writing
from sheepnights import backups, clock, locks

EVERY = timedelta(hours=1)

logger = logging.getLogger(__name__)


@dataclass
class Report:
    done: dict[str, int] = field(default_factory=dict)
    failed: list[str] = field(default_factory=list)
    held_back: str = ""  # why nothing was deleted


def _clear_sign_ins(now: datetime) -> int:
    with writing():
        return Session.objects.filter(expire_date__lt=now).delete()[0]


def _apply_retention(now: datetime) -> int:
    return privacy.apply_retention(settings.RETENTION_DAYS, now) if settings.RETENTION_DAYS else 0


BACKUP, RETENTION = "backups made", "records past retention deleted"
# The backup comes first, so that whatever goes can be brought back.
CHORES: dict[str, Callable[[datetime], int]] = {
    BACKUP: lambda now: int(backups.daily(now)),
    "abandoned hunts closed": lambda now: sum(one.close_expired(now=now) for one in registry.every()),
    "weeks of practice set": weeks.set_all_current,
    "weekly mails queued": weekly_mails.queue_due,
    "old guests erased": privacy.erase_old_guests,
    "expired sign-ins cleared": _clear_sign_ins,
    "expired invitations cleared": invitations.clear_spent,
    "unused tables cleared": shared_tables.clear_spent,
    "spent limits cleared": throttles.clear_spent,
    "replies to forms cleared": submissions.clear_spent,
    "unsent mails given up": outbox.clear_expired,
    RETENTION: _apply_retention,
    "children's figures rebuilt": lambda now: ratings.rebuild_stale(),
}


def do_chores(now: datetime) -> Report:
    """The caller holds the maintenance lock. Only a failed backup stops another chore: retention."""
    report, chores = Report(), CHORES
    if last := clock.jumped_from(now):
        chores = {BACKUP: lambda now: int(backups.daily(now, jumped_from=last))}
        report.held_back = (
            f"The clock jumped from {last:%Y-%m-%d} to {now:%Y-%m-%d}, so housekeeping deletes nothing. "
            "Set the clock, or if it is right, run `sheepnights housekeeping --confirm-clock`."
        )
    with suppress(DatabaseError):  # on a full disk the chores may still make room
        clock.trust(last or now)  # after a jump too, or rows made under the wrong clock would vouch for it
    for name, chore in chores.items():
        if name == RETENTION and BACKUP in report.failed:
            continue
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
            if report and report.held_back:
                logger.warning(report.held_back)
            if report and (done := [f"{name}: {count}" for name, count in report.done.items() if count]):
                logger.info("Housekeeping: %s.", "; ".join(done))
        except Exception:
            logger.exception("Housekeeping could not start.")
        finally:
            connection.close()
        if stop.wait(EVERY.total_seconds()):
            return
