"""Brings in the sheep and gifts that a child has earned, and dresses the sheep.

They are gathered when a page shows them, so that a move costs no more for them.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from random import Random

from django.db.models import F

from practice.flock import earning
from practice.flock.earning import NextSheep, SheepStage
from practice.flock.gifts import Spot, next_gift
from practice.flock.looks import LOOKS, unused_look
from practice.learning.families import Family
from practice.learning.learner import Learner
from practice.models.assignments import Assignment
from practice.models.flock import Gift, OwnSheep
from practice.models.people import Child
from practice.services import ratings
from practice.services.seat_copies import saved_twin
from practice.services.transactions import writing


@dataclass(frozen=True)
class Meadow:
    child: Child
    learner: Learner
    day: date
    sheep: list[OwnSheep]  # the newest first
    gifts: list[Gift]  # the oldest first

    @cached_property
    def stages(self) -> dict[Family, SheepStage]:
        return {one.family: SheepStage(one.stage) for one in reversed(self.sheep)}

    @property
    def settled(self) -> list[OwnSheep]:
        """All but the lambs that are still at the gate."""
        return [one for one in self.sheep if one.greeted or one.is_grown]

    @property
    def arrivals(self) -> list[OwnSheep]:
        return [one for one in reversed(self.sheep) if one.is_new]

    @property
    def wrapped(self) -> list[Gift]:
        return [gift for gift in self.gifts if not gift.opened]

    @property
    def things(self) -> list[Gift]:
        return [gift for gift in reversed(self.gifts) if gift.opened and gift.spot is Spot.MEADOW]

    @property
    def wardrobe(self) -> list[Gift]:
        return [gift for gift in reversed(self.gifts) if gift.opened and gift.spot is not Spot.MEADOW]

    @property
    def next_look(self) -> int:
        return _look_for(self.child, [one.look for one in self.sheep])

    def next_sheep(self) -> NextSheep | None:
        return earning.next_sheep(self.learner, self.stages, self.day)

    def sheep_of(self, family: Family) -> OwnSheep | None:
        return next((one for one in self.sheep if one.family_key == family.key), None)

    def worn_by(self, sheep: OwnSheep) -> list[Gift]:
        return [gift for gift in self.gifts if gift.worn_by_id == sheep.pk]


def meadow_of(child: Child, *, now: datetime) -> Meadow:
    """What is stored. It gathers nothing."""
    sheep, gifts = child.sheep.order_by("-pk"), child.gifts.order_by("pk")
    return Meadow(child, ratings.learner_of(child), child.day_of(now), list(sheep), list(gifts))


def gather(child: Child, *, now: datetime) -> Meadow:
    """The meadow with all that has been earned. It writes only when there is something new."""
    meadow = meadow_of(child, now=now)
    if not (earning.earned(meadow.learner, meadow.stages, meadow.day) or _gifts_due(meadow)):
        return meadow
    with writing():
        ratings.lock(child)
        _add_sheep(meadow_of(child, now=now))
        _add_gifts(meadow_of(child, now=now))
    return meadow_of(child, now=now)


def greet(child: Child, *, lambs: Collection[str], grown: Collection[str]) -> None:
    """Note the arrivals that a page showed. One that has come since will still get its own."""
    with writing():
        child.sheep.filter(public_id__in=lambs, greeted=SheepStage.AWAY).update(greeted=SheepStage.LAMB)
        child.sheep.filter(public_id__in=grown).update(greeted=F("stage"))


def unwrap(child: Child, gift: Gift) -> None:
    """A thing to wear goes straight on a sheep that has that spot free: the least dressed, and newest."""
    with writing():
        ratings.lock(child)
        if not child.gifts.filter(pk=gift.pk, opened=False).update(opened=True) or gift.spot is Spot.MEADOW:
            return
        worn = list(child.gifts.exclude(worn_by=None))
        wearers = [one.worn_by_id for one in worn]
        free = child.sheep.exclude(pk__in=[one.worn_by_id for one in worn if one.spot is gift.spot])
        wearer = min(free.order_by("-pk"), key=lambda one: wearers.count(one.pk), default=None)
        child.gifts.filter(pk=gift.pk).update(worn_by=wearer)


def unwrap_for(child: Child, assignment: Assignment, *, now: datetime) -> Gift | None:
    """Open the gift at the end of a finished assignment."""
    reason = _reason(assignment.copy_of or assignment.pk)
    gift = next((one for one in gather(child, now=now).gifts if one.reason == reason), None)
    if gift and not gift.opened:
        unwrap(child, gift)
        gift.refresh_from_db()
    return gift


def dress(child: Child, sheep: OwnSheep, gift: Gift, *, wears: bool) -> None:
    """What the sheep had on that spot goes back in the wardrobe."""
    with writing():
        ratings.lock(child)
        worn = child.gifts.filter(worn_by=sheep)
        off = [one.pk for one in worn if one.spot is gift.spot] if wears else [gift.pk]
        worn.filter(pk__in=off).update(worn_by=None)
        if wears:
            child.gifts.filter(pk=gift.pk).update(worn_by=sheep)


def copy(shared: Child, *, to: Child) -> None:
    """When a record is split, the child keeps the whole flock on both sides."""
    twins = {one.pk: saved_twin(one, child=to).pk for one in shared.sheep.order_by("pk")}
    for gift in shared.gifts.order_by("pk"):
        saved_twin(gift, child=to, worn_by_id=twins.get(gift.worn_by_id or 0))


def merge(*, kept: Child, gone: Child) -> None:
    """One sheep for each family, at its later stage, and every gift but those that a split had copied."""
    ours = {one.family_key: one for one in kept.sheep.all()}
    looks = [one.look for one in ours.values()]
    for theirs in gone.sheep.order_by("pk"):
        if same := ours.get(theirs.family_key):
            same.stage, same.greeted = max(same.stage, theirs.stage), max(same.greeted, theirs.greeted)
            same.save()
            theirs.delete()
        else:
            theirs.child, theirs.look = kept, unused_look(looks, theirs.look)
            looks.append(theirs.look)
            theirs.save()
    for gift in kept.gifts.all():
        gone.gifts.filter(reason=gift.reason, thing=gift.thing, colour=gift.colour).delete()
    gone.gifts.update(child=kept)


def _look_for(child: Child, taken: Iterable[int]) -> int:
    return unused_look(set(taken), Random(child.public_id).randrange(LOOKS))


def _add_sheep(meadow: Meadow) -> None:
    child, looks, newcomers = meadow.child, [one.look for one in meadow.sheep], []
    for family, stage in earning.earned(meadow.learner, meadow.stages, meadow.day).items():
        if lamb := meadow.sheep_of(family):
            child.sheep.filter(pk=lamb.pk).update(stage=stage)
        else:
            looks.append(_look_for(child, looks))
            newcomers.append(OwnSheep(child=child, family_key=family.key, look=looks[-1], stage=stage))
    OwnSheep.objects.bulk_create(newcomers)


def _reason(assignment_key: int) -> str:
    return f"assignment {assignment_key}"


def _gifts_due(meadow: Meadow) -> list[str]:
    done = meadow.child.progress.exclude(done_at=None).order_by("done_at")
    reasons = [_reason(first or key) for first, key in done.values_list("assignment__copy_of", "assignment")]
    if day := earning.gift_day(meadow.learner):
        reasons.append(f"day {day}")
    had = {gift.reason for gift in meadow.gifts}
    return [reason for reason in reasons if reason not in had]


def _add_gifts(meadow: Meadow) -> None:
    gifts = list(meadow.gifts)
    for reason in _gifts_due(meadow):
        rng = Random(f"{meadow.child.public_id} {reason}")
        thing, colour = next_gift([(gift.thing, gift.colour) for gift in gifts], rng)
        gifts.append(Gift(child=meadow.child, reason=reason, thing=thing, colour=colour))
    Gift.objects.bulk_create(gifts[len(meadow.gifts) :])
