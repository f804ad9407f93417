"""Adding a child to a family, and a child's settings."""

from collections.abc import Mapping
from datetime import datetime

from practice.models.people import Adult, Child, Guardianship
from practice.services.transactions import writing

MOST_IN_A_FAMILY = 20
PLAY_SETTINGS = (
    *("language", "sound", "speech", "just_play", "long_night", "deck", "bot_level"),
    *("hunt_photos", "hunt_seconds", "hunt_timer"),
)
SETTINGS = ("name", "family_name", "avatar", "time_zone", *PLAY_SETTINGS)


class FamilyFull(Exception):
    pass


def add(parent: Adult, *, name: str, avatar: str, age_band: str, time_zone: str, now: datetime) -> Child:
    with writing():
        if parent.guardianships.count() >= MOST_IN_A_FAMILY:
            raise FamilyFull
        child = Child.objects.create(
            name=name,
            avatar=avatar,
            age_band=age_band,
            time_zone=time_zone,
            kind=Child.Kind.SAMPLE if parent.is_sample else Child.Kind.REAL,
            created_at=now,
        )
        Guardianship.objects.create(adult=parent, child=child, created_at=now)
    return child


def change_settings(child: Child, changes: Mapping[str, object]) -> None:
    """Write these columns alone: the child may be playing, and moving the row's counters."""
    if unknown := changes.keys() - SETTINGS:
        raise ValueError(f"Not settings: {sorted(unknown)}")
    with writing():
        Child.objects.filter(pk=child.pk).update(**changes)
