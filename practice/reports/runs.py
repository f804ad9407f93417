"""A child's Echt Schaf runs over time. They measure memory, so they never mix with accuracy."""

from dataclasses import dataclass
from datetime import date, datetime

from practice.models.archives import shown_of
from practice.models.hunts import HuntResult
from practice.models.people import Child
from practice.reports import hunts
from practice.reports.periods import Period

LATEST = 12


@dataclass(frozen=True, slots=True)
class Series:
    """Hunts on the same terms: only those can be compared."""

    photos: int
    seconds: int | None
    with_sums: bool
    count: int
    best: int
    latest: list[tuple[date, int]]  # the longest run of each, oldest first
    raced: bool = False  # others took photos from the same table


def series_of(child: Child, period: Period, *, now: datetime) -> list[Series]:
    """Most played first."""
    results = hunts.results(now=now).filter(
        shown_of(child, "play__started_at"), child=child, day__range=(period.first, period.last)
    )
    runs: dict[tuple[int, int | None, bool, bool], list[tuple[date, int]]] = {}
    fields = ("photos", "seconds", "with_sums", "mode", "day", "longest_run")
    for photos, seconds, with_sums, mode, day, run in results.order_by("day", "pk").values_list(*fields):
        runs.setdefault((photos, seconds, with_sums, mode == HuntResult.Mode.RACE), []).append((day, run))
    found = [
        Series(photos, seconds, with_sums, len(own), max(run for _, run in own), own[-LATEST:], raced)
        for (photos, seconds, with_sums, raced), own in runs.items()
    ]
    return sorted(found, key=lambda series: -series.count)
