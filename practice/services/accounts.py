"""Adults' accounts. Passwords are hashed outside transactions, because a hash is slow."""

import secrets
from datetime import datetime

from django.contrib.auth.hashers import verify_password
from django.db import IntegrityError
from django.db.models import F

from practice.learning.years import Naming
from practice.models.families import Invitation
from practice.models.people import Adult
from practice.services import throttles
from practice.services.transactions import writing


class SignUpClosed(Exception):
    pass


class EmailTaken(Exception):
    pass


def sign_up(
    *, email: str, name: str, password: str, invited_by: Invitation | None = None, now: datetime
) -> Adult:
    """Where sign-up is closed, pass the invitation that lets this adult in."""
    adult = Adult(email=email.lower(), name=name, email_status=Adult.EmailStatus.UNCONFIRMED, created_at=now)
    adult.set_password(password)
    try:
        with writing():
            if invited_by:
                unused = Invitation.objects.filter(pk=invited_by.pk, made_an_account=False)
                if not unused.update(made_an_account=True):
                    raise SignUpClosed
            adult.save()
    except IntegrityError:
        raise EmailTaken from None
    return adult


def check_password(*, email: str, password: str, device: str = "", now: datetime) -> Adult | None:
    """The adult whose password this is. Raises Throttled, whether or not the account exists.

    `device` names a browser that the account has used before, whose wrong passwords are counted apart.
    """
    email = email.strip().lower()
    adult = Adult.objects.filter(email=email).first()
    counts = [(throttles.PASSWORDS, email)]
    if adult and device:
        account = adult.get_session_auth_hash()  # so that a new password lifts these locks too
        counts = [(throttles.PASSWORDS, f"{account} {device}"), (throttles.KNOWN_DEVICES, account)]
    with writing():
        for limit, who in counts:
            throttles.spend(limit, who, now=now)
    # Without an account Django hashes all the same, so that the reply takes as long.
    right, outdated = verify_password(password, adult.password if adult else "")
    if not (adult and right):
        return None
    if outdated:
        _rehash(adult, password)
    with writing():
        for limit, who in counts:
            throttles.forgive(limit, who)
    return adult


def _rehash(adult: Adult, password: str) -> None:
    unchanged = Adult.objects.filter(pk=adult.pk, password=adult.password)
    adult.rehash(password)
    with writing():
        unchanged.update(password=adult.password, rehashed=adult.rehashed)


def set_password(adult: Adult, password: str) -> None:
    """This also signs the adult out everywhere, and ends any reset link or waiting change of address."""
    adult.set_password(password)
    adult.new_email = ""
    with writing():
        adult.save(update_fields=["password", "new_email"])
        throttles.forgive(throttles.PASSWORDS, adult.email)


def set_random_password(adult: Adult) -> str:
    """Returns the password, which is short enough to type from a terminal."""
    password = "-".join(secrets.token_hex(2) for _ in range(4))
    set_password(adult, password)
    return password


def set_details(adult: Adult, *, name: str, language: str) -> None:
    with writing():
        Adult.objects.filter(pk=adult.pk).update(name=name, language=language)


def set_email(adult: Adult, email: str) -> None:
    """At once, and unconfirmed. See `email_addresses.change` for what an adult does."""
    changes = {"email": email.lower(), "email_status": Adult.EmailStatus.UNCONFIRMED, "new_email": ""}
    try:
        with writing():
            Adult.objects.filter(pk=adult.pk).update(**changes)
            adult.waiting_mails.all().delete()
    except IntegrityError:
        raise EmailTaken from None


def set_naming(adult: Adult, naming: Naming) -> None:
    with writing():
        Adult.objects.filter(pk=adult.pk).update(naming=naming)


def end_devices(parent: Adult) -> None:
    """Those that were handed over to their children."""
    with writing():
        Adult.objects.filter(pk=parent.pk).update(device_round=F("device_round") + 1)
