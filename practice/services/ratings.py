"""A child's learner model: loading it, saving it, and rebuilding it with the totals."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from typing import Any

from django.db.models import F

from practice.learning.ages import AgeBand
from practice.learning.learner import MODEL_VERSION, Learner
from practice.models import prepared
from practice.models.archives import up_to
from practice.models.attempts import Rating
from practice.models.people import Child
from practice.models.plays import counted
from practice.models.totals import DayTotal
from practice.services import totals
from practice.services.transactions import writing

# A rating and its totals are always built together, so one stored number versions both.
VERSION = MODEL_VERSION * 100 + totals.VERSION
STALE = 0
# Children answer seconds apart, so a rebuild that loses this often takes the lock instead.
LOCK_FREE_TRIES = 3


def learner_of(child: Child) -> Learner:
    """Call it before reading the child's totals too: it rebuilds both when they are stale."""
    rating: Rating | None = getattr(child, "rating", None)
    if rating is None:
        learner = Learner.start(AgeBand(child.age_band))
    else:
        learner = Learner.from_json(rating.state) if rating.model_version == VERSION else rebuild(child)
    return replace(learner, cap=child.number_cap) if child.number_cap else learner


def store(child: Child, learner: Learner) -> None:
    """The caller holds the child's lock."""
    _save(child, model_version=VERSION, state=learner.to_json())


def invalidate(child: Child) -> None:
    """Have the next reader rebuild. Call it, holding the lock, in the transaction that changes the past."""
    _save(child, model_version=STALE, state={})
    child.archived_figures.all().delete()


def _save(child: Child, **fields: Any) -> None:
    child.rating = Rating(child=child, **fields)
    if not prepared.update(Rating, fields, child=child.pk):
        child.rating.save(force_insert=True)


def lock(child: Child, *, attempts: int = 0) -> bool:
    """Raise the child's revision, and take `attempts` numbers. Call it first in a transaction.

    Returns False when someone else had written since `child` was read; `child` is then read again.
    """
    revision, count = child.revision + 1, child.attempt_count + attempts
    if prepared.update(
        Child, {"revision": revision, "attempt_count": count}, id=child.pk, revision=child.revision
    ):
        child.revision, child.attempt_count = revision, count
        return True
    row = Child.objects.filter(pk=child.pk)
    row.update(revision=F("revision") + 1, attempt_count=F("attempt_count") + attempts)
    child.refresh_from_db()
    return False


def rebuild(child: Child) -> Learner:
    """Work the rating and the totals out again from the counted attempts."""
    for _ in range(LOCK_FREE_TRIES):
        child.refresh_from_db()
        if (learner := _try_rebuild(child)) is not None:
            return learner
    with writing():
        lock(child)
        return rebuild(child)


def rebuild_stale() -> int:
    """After an upgrade, so that no child or teacher has to wait for it."""
    stale = Rating.objects.exclude(model_version=VERSION)
    rebuilt = 0
    for key in list(stale.values_list("child", flat=True)):
        with suppress(Child.DoesNotExist):  # erased since, or rebuilt by a reader
            rebuild(Child.objects.get(pk=key, rating__in=stale))
            rebuilt += 1
    return rebuilt


def replay(child: Child, *, until: datetime | None = None) -> tuple[Learner, list[DayTotal]]:
    """The rating and the totals that the counted attempts give. It stores nothing."""
    learner = Learner.start(AgeBand(child.age_band))

    def days() -> Iterator[totals.Day]:
        nonlocal learner
        attempts = child.attempts.filter(counted(), up_to(until)).order_by("number").iterator()
        for day, run in groupby(attempts, key=lambda attempt: attempt.day):
            timed = [(attempt.as_try(), attempt.thinking_ms) for attempt in run]
            learner = learner.learn([one for one, _ in timed], day)
            yield day, timed, learner

    computed = totals.compute(child, days())
    return learner, computed


def _try_rebuild(child: Child) -> Learner | None:
    learner, computed = replay(child)
    with writing():
        if not lock(child):
            return None
        store(child, learner)
        totals.replace(child, computed)
    return learner
