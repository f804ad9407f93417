"""The list of activities. Nothing else names more than one of them."""

from __future__ import annotations

from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from practice.playing.activity import Activity

# Each is a package of `practice.activities` and a class in its `activity.py`. They are loaded on first use,
# because they build on the services that read this list. The first is the one that an assignment starts with.
LISTED = (
    ("sheepless", "SheeplessNights"),
    ("counting", "CountingSheep"),
    ("echt_schaf", "SumPhotoHunt"),
    ("echt_schaf", "PhotoHunt"),
    ("checks", "Checks"),
)
PACKAGES = tuple(dict.fromkeys(f"practice.activities.{package}" for package, _ in LISTED))


class UnknownActivity(ValueError):
    pass


@cache
def every() -> tuple[Activity[Any], ...]:
    return tuple(resolve_name(f"practice.activities.{package}.activity:{name}")() for package, name in LISTED)


def find(key: str) -> Activity[Any]:
    for activity in every():
        if activity.key == key:
            return activity
    raise UnknownActivity(f"there is no activity called {key!r}")


def for_practice() -> list[Activity[Any]]:
    """Those that the assignment form offers, and that a child may choose among."""
    return [activity for activity in every() if not activity.own_form]


def usual() -> Activity[Any]:
    return every()[0]


def drill() -> Activity[Any]:
    """The one to set when a few facts need work."""
    return next(activity for activity in every() if activity.drills)


def check() -> Activity[Any]:
    """The one that gives a before and an after."""
    return next(activity for activity in every() if activity.own_form)
