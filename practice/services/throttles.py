"""Limits on how often something is tried. Passwords count by account, as a school is one IP address."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.db.models import F, Q
from django.utils.crypto import salted_hmac

from practice.models.throttles import Throttle
from practice.services.transactions import writing


@dataclass(frozen=True)
class Limit:
    name: str
    times: int
    within: timedelta

    def key(self, who: str) -> str:
        return salted_hmac(self.name, who, algorithm="sha256").hexdigest()


PASSWORDS = Limit("passwords", 10, timedelta(minutes=15))
# Each browser that an account has used has its own PASSWORDS. This bounds them all together.
KNOWN_DEVICES = Limit("known devices", 50, timedelta(minutes=15))
# Asking, which counts alike with an account and without. The outbox bounds what is sent.
RESET_MAILS = Limit("reset mails", 10, timedelta(hours=1))
CONFIRMATIONS = Limit("confirmations", 10, timedelta(hours=1))
# By network address: room for a whole school's parents in one evening, yet only minutes of hashing an hour.
SIGN_UPS = Limit("sign-ups", 500, timedelta(hours=1))


class Throttled(Exception):
    def __init__(self, wait: timedelta) -> None:
        self.minutes = math.ceil(wait / timedelta(minutes=1))


def network_of(address: str) -> str:
    """One IPv6 subscriber has a whole /64 of addresses to choose from."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return ""
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return str(parsed)


def spend(limit: Limit, who: str, *, now: datetime) -> None:
    """Count a try before it is made, so that many at once cannot slip past the limit."""
    key, ends_at = limit.key(who), now + limit.within
    with writing():
        Throttle.objects.filter(_over(limit, now), key=key).update(count=0, ends_at=ends_at)
        throttle, _ = Throttle.objects.get_or_create(key=key, defaults={"ends_at": ends_at})
        if not Throttle.objects.filter(key=key, count__lt=limit.times).update(count=F("count") + 1):
            raise Throttled(throttle.ends_at - now)


def is_spent(limit: Limit, who: str, *, now: datetime) -> bool:
    return Throttle.objects.filter(~_over(limit, now), key=limit.key(who), count__gte=limit.times).exists()


def _over(limit: Limit, now: datetime) -> Q:
    """A count that would run far too long was begun under a wrong clock."""
    return Q(ends_at__lte=now) | Q(ends_at__gt=now + 2 * limit.within)


def forgive(limit: Limit, who: str) -> None:
    with writing():
        Throttle.objects.filter(key=limit.key(who)).delete()


def clear_spent(now: datetime) -> int:
    with writing():
        return Throttle.objects.filter(ends_at__lte=now).delete()[0]
