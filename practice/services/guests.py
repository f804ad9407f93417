"""Guests: children with no name and no adult, whose plays reach no report."""

import secrets
from datetime import datetime

from practice.learning.ages import AgeBand
from practice.models.people import AVATARS, Child
from practice.services.transactions import writing


def create(*, now: datetime) -> Child:
    with writing():
        return Child.objects.create(
            kind=Child.Kind.GUEST, avatar=secrets.choice(AVATARS), age_band=AgeBand.SIX, created_at=now
        )
