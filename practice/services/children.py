"""Adding a child to a family, and a child's settings."""

from collections.abc import Mapping
from datetime import datetime

from practice.models.people import Adult, Child, Guardianship
from practice.services import labels
from practice.services.transactions import writing

MOST_IN_A_FAMILY = 20
PLAY_SETTINGS = (
    *("language", "sound", "speech", "just_play", "long_night", "deck", "bot_level"),
    *("hunt_photos", "hunt_seconds", "hunt_timer"),
)
SUPPORT = ("number_cap", "always_picture", "slow_bots", "no_timers", "extra_time")
SETTINGS = ("name", "family_name", "avatar", "time_zone", *PLAY_SETTINGS)
HOME_COLUMNS = {"name": "home_name", "avatar": "home_avatar"}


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
        Guardianship.objects.create(adult=parent, child=child, brought=True, created_at=now)
    return child


def change_settings(child: Child, changes: Mapping[str, object], *, at_home: bool = False) -> None:
    """Write these columns alone: the child may be playing, and moving the row's counters.

    A name or an animal that is chosen `at_home` leaves the one that a class knows as it is.
    """
    if unknown := changes.keys() - {*SETTINGS, *SUPPORT}:
        raise ValueError(f"Not settings: {sorted(unknown)}")
    columns = dict(changes)
    with writing():
        if at_home and child.memberships.exists():
            columns.pop("family_name", None)
            columns = {HOME_COLUMNS.get(name, name): value for name, value in columns.items()}
        elif at_home:
            columns |= {home: "" for name, home in HOME_COLUMNS.items() if name in changes}
        if columns.keys() & {"name", "family_name"}:
            labels.keep_around(child)
            child.memberships.update(namesake_number=None)
        Child.objects.filter(pk=child.pk).update(**columns)
