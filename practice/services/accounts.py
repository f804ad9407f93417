"""Adults' accounts. Passwords are hashed outside transactions, because a hash takes most of a second."""

import secrets
from datetime import datetime

from django.contrib.auth import authenticate
from django.db import IntegrityError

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
    adult = Adult(email=email.lower(), name=name, created_at=now)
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


def check_password(*, email: str, password: str, now: datetime) -> Adult | None:
    """The adult whose password this is. Raises Throttled, whether or not the account exists."""
    email = email.lower()
    throttles.spend(throttles.PASSWORDS, email, now=now)
    adult = authenticate(username=email, password=password)
    if not isinstance(adult, Adult):
        return None
    throttles.forgive(throttles.PASSWORDS, email)
    return adult


def set_password(adult: Adult, password: str) -> None:
    """This also signs the adult out everywhere, and ends any reset link."""
    adult.set_password(password)
    with writing():
        adult.save(update_fields=["password"])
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
    try:
        with writing():
            Adult.objects.filter(pk=adult.pk).update(email=email.lower())
    except IntegrityError:
        raise EmailTaken from None
