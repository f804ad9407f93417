"""Confirming that an adult's address is theirs. Until then it may be a stranger's, by a slip of the hand."""

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.tokens import PasswordResetTokenGenerator

from practice.models.people import Adult
from practice.services import accounts, outbox
from practice.services.transactions import writing


class _Tokens(PasswordResetTokenGenerator):
    """A token names one account and one address, and lasts as long as a reset link."""

    key_salt = "practice.services.email_addresses"

    def _make_hash_value(self, user: AbstractBaseUser, timestamp: int) -> str:
        assert isinstance(user, Adult)
        return f"{user.public_id} {user.new_email or user.email} {timestamp}"


def token_for(adult: Adult) -> str:
    return _Tokens().make_token(adult)


def token_fits(adult: Adult, token: str) -> bool:
    return _Tokens().check_token(adult, token)


def change(adult: Adult, email: str) -> None:
    """An address that gets reset links stays until the new one is confirmed, so a slip loses nothing."""
    email = email.lower()
    if Adult.objects.filter(email=email).exclude(pk=adult.pk).exists():
        raise accounts.EmailTaken
    if email == adult.email:
        _wait_for(adult, "")
    elif outbox.address_for(adult, outbox.Purpose.RESET):
        _wait_for(adult, email)
    else:
        accounts.set_email(adult, email)
    adult.refresh_from_db()


def _wait_for(adult: Adult, email: str) -> None:
    with writing():
        Adult.objects.filter(pk=adult.pk).update(new_email=email)
        adult.waiting_mails.exclude(to__in=[adult.email, email]).delete()


def confirm(adult: Adult, token: str) -> bool:
    """Whether the token fits. Raises EmailTaken when another account has the address by now."""
    with writing():
        adult.refresh_from_db(from_queryset=Adult.objects.select_for_update())
        if not token_fits(adult, token):
            return False
        if adult.new_email:
            accounts.set_email(adult, adult.new_email)
        Adult.objects.filter(pk=adult.pk).update(email_status=Adult.EmailStatus.CONFIRMED)
    adult.refresh_from_db()
    return True
