"""Mail waits in the database, so that no request waits for a mail server and a restart loses none."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from email.utils import make_msgid
from enum import Enum, auto
from urllib.parse import urlsplit

from django.conf import settings
from django.db.models import Q

from practice.models.mail import Mail, WeeklyMail
from practice.models.people import Adult
from practice.services import throttles
from practice.services.transactions import writing

# Longer than any one try can take, so that no second sender takes a mail that is still on its way.
LEASE = timedelta(minutes=10)
FIRST_WAIT = timedelta(seconds=10)
LONGEST_WAIT = timedelta(minutes=30)
LIFETIME = timedelta(days=2)
# For one address and topic. Only a mail that the server accepted counts.
ALLOWANCE = throttles.Limit("mails sent", 3, timedelta(hours=1))


class Purpose(Enum):
    CONFIRM = auto()
    RESET = auto()
    OTHER = auto()


def is_open() -> bool:
    """Without a public URL a link would have to come from the Host header, which the sender chooses."""
    return bool(settings.MAIL_CONFIGURED and settings.PUBLIC_URL)


def address_for(adult: Adult, purpose: Purpose = Purpose.OTHER) -> str:
    """Where such a mail may go, or nothing. An address that is not confirmed may be a stranger's."""
    if adult.is_sample or not is_open():
        return ""
    if purpose is Purpose.CONFIRM:
        return adult.email_to_confirm
    as_before = purpose is Purpose.RESET and adult.email_status == Adult.EmailStatus.NEVER_ASKED
    return adult.email if as_before or adult.email_status == Adult.EmailStatus.CONFIRMED else ""


def add(
    adult: Adult,
    *,
    topic: str,
    subject: str = "",
    text: str = "",
    html: str = "",
    headers: Mapping[str, str] | None = None,
    weekly: WeeklyMail | None = None,
    identity: str = "",
    purpose: Purpose = Purpose.OTHER,
    lifetime: timedelta = LIFETIME,
    now: datetime,
) -> bool:
    """Queue a mail in place of the adult's waiting one on that topic. False when they may not get it.

    It joins the caller's transaction, so a mail is queued together with its cause or not at all.
    """
    if not (to := address_for(adult, purpose)):
        return False
    # The same on every try, so that a mailbox can tell a copy.
    host = urlsplit(settings.PUBLIC_URL).hostname
    message_id = f"<{identity}@{host}>" if identity else make_msgid(domain=host)
    with writing():
        adult.waiting_mails.filter(topic=topic).delete()
        adult.waiting_mails.create(
            topic=topic,
            to=to,
            weekly=weekly,
            subject=" ".join(subject.split()),
            text=text,
            html=html,
            headers={"Message-ID": message_id, "Auto-Submitted": "auto-generated", **(headers or {})},
            due_at=now,
            expires_at=now + lifetime,
        )
    return True


def has_had_enough(address: str, topic: str, *, now: datetime) -> bool:
    """Then a further mail is dropped. Tell only someone who is signed in: it shows who has an account."""
    return throttles.is_spent(ALLOWANCE, f"{topic} {address}", now=now)


def take(now: datetime) -> Mail | None:
    """The most urgent mail that is due. No other sender gets it until the lease ends."""
    wrong_clock = Q(due_at__gt=now + 2 * LONGEST_WAIT)
    due = Mail.objects.filter(Q(due_at__lte=now) | wrong_clock, expires_at__gt=now)
    while mail := due.order_by("tries", "expires_at", "pk").first():
        unchanged = Mail.objects.filter(pk=mail.pk, tries=mail.tries)
        mail.tries += 1
        with writing():
            if has_had_enough(mail.to, mail.topic, now=now):
                unchanged.delete()
            elif unchanged.update(tries=mail.tries, due_at=now + LEASE):
                return mail
    return None


def note_sent(mail: Mail, *, now: datetime) -> None:
    with writing(), suppress(throttles.Throttled):
        drop(mail)
        throttles.spend(ALLOWANCE, f"{mail.topic} {mail.to}", now=now)


def put_back(mail: Mail, *, now: datetime) -> None:
    wait = min(FIRST_WAIT * 2 ** min(mail.tries - 1, 16), LONGEST_WAIT)
    with writing():
        Mail.objects.filter(pk=mail.pk, tries=mail.tries).update(due_at=now + wait)


def drop(mail: Mail) -> None:
    with writing():
        Mail.objects.filter(pk=mail.pk).delete()


def clear_expired(now: datetime) -> int:
    with writing():
        return Mail.objects.filter(expires_at__lte=now).delete()[0]
