"""A stored state carries the number of its format, so that a later release can read it."""

from collections.abc import Callable, Mapping
from typing import Any

Stored = Mapping[str, Any]


def upgraded(stored: Stored, *upgrades: Callable[[Stored], Stored]) -> Stored:
    """In today's format. The first upgrade reads format 1, the next format 2, and so on.

    Raises ValueError for a format that this release does not know.
    """
    number = stored.get("format", 0)
    if number not in range(1, len(upgrades) + 2):
        raise ValueError(f"this release reads no state of format {number!r}")
    for upgrade in upgrades[number - 1 :]:
        stored = upgrade(stored)
    return stored
