"""Echt Schaf results: personal bests, score sheets and runs over time. None of this is arithmetic."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.db.models import Max, Q, QuerySet

from practice.models.archives import shown_of
from practice.models.hunts import HuntResult, Tournament
from practice.models.people import Child
from practice.models.plays import counted
from practice.reports.periods import Period

ALONE = HuntResult.Mode.ALONE
LATEST = 12


@dataclass(frozen=True)
class Best:
    photos: int
    seconds: int | None
    with_sums: bool
    longest_run: int


@dataclass(frozen=True)
class HuntRecord:
    """How one hunt stands against the child's earlier ones on the same terms."""

    best: int
    is_new: bool


@dataclass(frozen=True)
class ScoreSheet:
    tournament: Tournament
    scores: tuple[int, ...]  # of the hunts that are over, with 0 for one that is left out
    left_out: tuple[int, ...] = ()  # which hunts, counted from 1

    @property
    def total(self) -> int:
        return sum(self.scores)

    @property
    def is_complete(self) -> bool:
        return len(self.scores) >= self.tournament.length

    @property
    def lines(self) -> tuple[int | None, ...]:
        """One for each hunt, None for those still to play."""
        return self.scores + (None,) * (self.tournament.length - len(self.scores))


def _over(now: datetime) -> Q:
    return Q(closed=True) | Q(ends_at__lte=now)


def results(*, now: datetime) -> QuerySet[HuntResult]:
    """The hunts that reports count: over, with something kept. An abandoned one need not be closed yet."""
    return HuntResult.objects.filter(counted(), _over(now), kept__gt=0)


def bests(child: Child, *, now: datetime) -> list[Best]:
    """One for each table size, time and kind of hunt that the child has played alone."""
    terms = results(now=now).filter(child=child, mode=ALONE).values_list("photos", "seconds", "with_sums")
    found = [Best(*row) for row in terms.annotate(Max("longest_run"))]
    return sorted(found, key=lambda best: (best.with_sums, best.photos, not best.seconds, best.seconds))


def record_of(result: HuntResult, *, now: datetime) -> HuntRecord | None:
    """None for a hunt that does not count."""
    if not result.play.seat_of(result.child).counts:
        return None
    alike = results(now=now).filter(
        mode=ALONE,
        child=result.child_id,
        photos=result.photos,
        seconds=result.seconds,
        with_sums=result.with_sums,
    )
    found = alike.aggregate(best=Max("longest_run"), before=Max("longest_run", filter=Q(pk__lt=result.pk)))
    if not found["best"]:
        return None
    return HuntRecord(found["best"], found["best"] == result.longest_run > (found["before"] or 0))


def sheet_of(tournament: Tournament, *, now: datetime) -> ScoreSheet:
    over = (
        tournament.hunts.filter(_over(now))
        .annotate(counts=counted())
        .order_by("pk")
        .values_list("longest_run", "counts")
    )
    scores = tuple(run if counts else 0 for run, counts in over)
    left_out = tuple(n for n, (_, counts) in enumerate(over, 1) if not counts)
    return ScoreSheet(tournament, scores, left_out)


def unfinished_tournament(child: Child, *, now: datetime) -> ScoreSheet | None:
    """The child's latest tournament, if it has hunts left."""
    latest = child.tournaments.filter(shared=False).order_by("-pk").first()
    sheet = sheet_of(latest, now=now) if latest else None
    return sheet if sheet and not sheet.is_complete else None


def waiting_tournament(child: Child, *, now: datetime) -> ScoreSheet | None:
    """The tournament that comes before any new one: begun, and its trophy not yet seen."""
    latest = child.tournaments.filter(shared=False).order_by("-pk").first()
    if latest is None or latest.trophy_seen or not latest.hunts.exclude(ends_at=None).exists():
        return None
    return sheet_of(latest, now=now)


def running_hunt(child: Child, *, now: datetime) -> HuntResult | None:
    running = child.hunts.filter(counted(), mode=ALONE, closed=False, ends_at__gt=now)
    # The timer of a hunt that a wrong clock dated in the future would stand still.
    running = running.filter(play__started_at__lt=now + timedelta(minutes=1))
    return running.select_related("play").order_by("-pk").first()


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
    played = results(now=now).filter(
        shown_of(child, "play__started_at"), child=child, day__range=(period.first, period.last)
    )
    runs: dict[tuple[int, int | None, bool, bool], list[tuple[date, int]]] = {}
    fields = ("photos", "seconds", "with_sums", "mode", "day", "longest_run")
    for photos, seconds, with_sums, mode, day, run in played.order_by("day", "pk").values_list(*fields):
        runs.setdefault((photos, seconds, with_sums, mode == HuntResult.Mode.RACE), []).append((day, run))
    found = [
        Series(photos, seconds, with_sums, len(own), max(run for _, run in own), own[-LATEST:], raced)
        for (photos, seconds, with_sums, raced), own in runs.items()
    ]
    return sorted(found, key=lambda series: -series.count)
