"""Guests: children with no name and no adult, whose plays reach no report."""

import secrets
from datetime import datetime, timedelta

from django.conf import settings

from practice.learning.ages import AgeBand
from practice.models.people import AVATARS, Child
from practice.services import throttles
from practice.services.transactions import writing


def create(*, avatar: str = "", now: datetime) -> Child:
    with writing():
        return Child.objects.create(
            kind=Child.Kind.GUEST,
            avatar=avatar or secrets.choice(AVATARS),
            age_band=AgeBand.SIX,
            created_at=now,
        )


def admit(address: str, *, avatar: str = "", now: datetime) -> Child:
    """A guest for a visitor, or `Throttled`. A whole school can be one address, so the limit is high."""
    limit = throttles.Limit("guests", settings.GUESTS_AN_HOUR, timedelta(hours=1))
    with writing():
        throttles.spend(limit, throttles.network_of(address), now=now)
        return create(avatar=avatar, now=now)
