"""When each weekly mail is due. A week is claimed and queued in one transaction, so it is queued once."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.utils.crypto import salted_hmac

from practice import access
from practice.models.classes import Classroom
from practice.models.mail import WeeklyMail
from practice.models.people import Adult
from practice.services import outbox
from practice.services.transactions import turn_of, writing

SENT_FROM = time(7)
DAY, WEEK = timedelta(days=1), timedelta(weeks=1)


def ask(
    adult: Adult, classroom: Classroom | None, *, weekday: int, time_zone: str, language: str, now: datetime
) -> None:
    """Start it, or change its day. Two are never due less than a week apart."""
    with turn_of(adult):
        mail, _ = WeeklyMail.objects.select_for_update().get_or_create(adult=adult, classroom=classroom)
        mail.time_zone, mail.language = time_zone, language
        if mail.weekday != weekday:
            earliest = _latest_day(mail, now) + DAY
            mail.next_on = _on_or_after(
                max(earliest, mail.last_on + WEEK) if mail.last_on else earliest, weekday
            )
        mail.save()


def set_time_zone(adult: Adult, time_zone: str) -> None:
    with writing():
        adult.weekly_mails.update(time_zone=time_zone)


def stop(mail: WeeklyMail) -> None:
    """One that is waiting for the mail server goes too."""
    with writing():
        WeeklyMail.objects.filter(pk=mail.pk).update(next_on=None)
        mail.waiting.all().delete()


def follow(classroom: Classroom, *, to: Classroom) -> None:
    """A class that moves up takes its mails along, and their links go on working."""
    classroom.weekly_mails.update(classroom=to)


def is_linked(mail: WeeklyMail) -> bool:
    """Whether the adult still has what the mail is about."""
    if mail.classroom_id is None:
        return access.family_of(mail.adult).exists()
    return access.readable_classrooms(mail.adult).filter(pk=mail.classroom_id).exists()


def queue_due(now: datetime) -> int:
    """For housekeeping. After any time switched off, only the latest week is sent."""
    if not outbox.is_open():
        return 0
    _forget_wrong_clock(now)
    near = WeeklyMail.objects.filter(next_on__lte=now.date() + DAY).select_related("adult", "classroom")
    return sum(_queue(mail, now) for mail in list(near.order_by("pk")))


def _queue(mail: WeeklyMail, now: datetime) -> bool:
    assert mail.next_on
    latest = _latest_day(mail, now)
    if mail.next_on > latest:
        return False
    day = _on_or_after(latest - WEEK + DAY, mail.next_on.weekday())
    with turn_of(mail.adult):
        # Another server may have come first, or the adult may have changed something.
        unchanged = WeeklyMail.objects.filter(pk=mail.pk, next_on=mail.next_on, classroom=mail.classroom)
        if not unchanged.update(next_on=day + WEEK):
            return False
        mail.adult.refresh_from_db()
        if not is_linked(mail):
            stop(mail)
            return False
        if mail.classroom and mail.classroom.archived_at:
            return False
        # The same after a backup is restored, so that a mailbox can tell a copy.
        identity = salted_hmac(__name__, f"{mail.public_id} {day}").hexdigest()[:24]
        topic = f"week {mail.pk}"
        queued = outbox.add(mail.adult, topic=topic, weekly=mail, identity=identity, lifetime=WEEK, now=now)
        if queued:
            WeeklyMail.objects.filter(pk=mail.pk).update(last_on=day)
        return queued


def _forget_wrong_clock(now: datetime) -> None:
    """Dates that were stored while the clock was ahead would silence a mail until they came."""
    today = now.date()
    with writing():
        WeeklyMail.objects.filter(last_on__gt=today + DAY).update(last_on=None)
        for mail in WeeklyMail.objects.select_for_update().filter(next_on__gt=today + 2 * WEEK):
            assert mail.next_on
            mail.next_on = _on_or_after(_latest_day(mail, now) + DAY, mail.next_on.weekday())
            mail.save(update_fields=["next_on"])


def _latest_day(mail: WeeklyMail, now: datetime) -> date:
    """The last local day whose time for sending has come."""
    local = now.astimezone(ZoneInfo(mail.time_zone))
    return local.date() if local.time() >= SENT_FROM else local.date() - DAY


def _on_or_after(day: date, weekday: int) -> date:
    return day + DAY * ((weekday - day.weekday()) % 7)
