"""Invitations that link an adult to a child or a class. Each works once, and expires."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet

from practice.models.families import Invitation

LIFETIME = timedelta(days=30)


def usable(now: datetime) -> QuerySet[Invitation]:
    in_class = Q(membership__left_at=None, membership__classroom__archived_at=None)
    shared = Invitation.guardianships.through.objects.values("invitation")
    return Invitation.objects.filter(
        Q(in_class, kind=Invitation.Kind.LETTER)
        | Q(kind=Invitation.Kind.CO_TEACHER)
        | Q(kind=Invitation.Kind.CO_PARENT, pk__in=shared),
        expires_at__gt=now,
    )
