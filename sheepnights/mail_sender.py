"""Hands the outbox to the mail server. Any number of senders can run: each mail is leased to one."""

import logging
import smtplib
import threading
from contextlib import suppress

from django.core.mail import EmailMultiAlternatives, get_connection
from django.db import connection
from django.utils import timezone

from practice.models.mail import Mail, WeeklyMail
from practice.services import outbox
from practice.web.week import mails

POLL_SECONDS = 1
OUTAGE_SECONDS = 15

logger = logging.getLogger(__name__)


def keep_sending(stop: threading.Event) -> None:
    """Until `stop` is set. On a site without mail it returns at once."""
    wait = 0
    while outbox.is_open() and not stop.wait(wait):
        try:
            wait = 0 if send_next() else POLL_SECONDS
        except Exception:
            logger.exception("The outbox could not be read or written.")
            connection.close()
            wait = OUTAGE_SECONDS
    connection.close()


def send_next() -> bool:
    """Returns whether any mail was due."""
    mail = outbox.take(timezone.now())
    if mail is None:
        return False
    message = _message(mail)
    if message is None:
        outbox.drop(mail)
        return True
    server = get_connection()
    try:
        server.open()
        server.send_messages([message])
    except (OSError, ValueError) as error:
        _failed(mail, error)
    else:
        outbox.note_sent(mail, now=timezone.now())
    finally:
        with suppress(OSError):  # a mail that was accepted stays sent, however the goodbye goes
            server.close()
    return True


def _message(mail: Mail) -> EmailMultiAlternatives | None:
    """None for a weekly mail that must no longer go."""
    words: Mail | mails.WrittenMail | None = mail
    if mail.weekly_id:
        weekly = WeeklyMail.objects.select_related("adult", "classroom").filter(pk=mail.weekly_id).first()
        words = mails.write(weekly, now=timezone.now()) if weekly else None
    if words is None:
        return None
    headers = mail.headers | words.headers
    message = EmailMultiAlternatives(words.subject, words.text, to=[mail.to], headers=headers)
    if words.html:
        message.attach_alternative(words.html, "text/html")
    return message


def _failed(mail: Mail, error: Exception) -> None:
    code = getattr(error, "smtp_code", 0)
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        [(code, _words)] = error.recipients.values()
    # The error's own text can hold the address.
    reason = f"{type(error).__name__} {code or ''}".strip()
    # A refused sign-in or sender is the operator's to put right, and is no verdict on this mail.
    if code >= 500 and isinstance(error, smtplib.SMTPRecipientsRefused | smtplib.SMTPDataError):
        logger.error("A mail was refused for good (%s).", reason)
        outbox.drop(mail)
    else:
        logger.warning("A mail was not sent, and will be tried again (%s).", reason)
        outbox.put_back(mail, now=timezone.now())
