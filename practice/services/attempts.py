"""Writes a child's history, and all that is derived from it, in one transaction."""

from collections.abc import Sequence
from datetime import datetime

from practice.learning.facts import Fact
from practice.learning.tries import Try
from practice.models import prepared
from practice.models.attempts import Attempt, MissedSum
from practice.models.people import Child
from practice.models.plays import Play
from practice.services import goals, ratings, totals
from practice.services.transactions import writing


def record(
    child: Child,
    play: Play,
    *,
    tries: Sequence[tuple[Try, int | None]] = (),
    missed: Sequence[Fact] = (),
    rounds: int = 0,
    now: datetime,
) -> None:
    """Store tries with their thinking times, missed sums, and how many rounds or hunts just ended."""
    if not (tries or missed or rounds):
        return
    with writing(savepoint=False):  # a move is spared two queries
        seat = play.seat_of(child)
        if not ratings.lock(child, attempts=len(tries)):
            seat.refresh_from_db(fields=["standing", "assignment"])
        if child.where and seat.where not in ("", child.where):
            seat.where = ""  # begun in class and carried on at home, or the other way round
            seat.save(update_fields=["where"])
        day = child.day_of(now)
        if seat.pictured:
            tries = [(one.with_picture(), thinking_ms) for one, thinking_ms in tries]
        if tries and seat.pictured != child.always_picture:
            seat.pictured = child.always_picture
            seat.save(update_fields=["pictured"])
        plain = [one for one, _ in tries]
        last = child.attempt_count
        if seat.counts and tries:
            learner = ratings.learner_of(child).learn(plain, day)
            ratings.store(child, learner)
            totals.add(child, (day, tries, learner))
        prepared.insert(
            [
                Attempt(
                    child_id=child.pk,
                    number=number,
                    play_id=play.pk,
                    question=one.question,
                    try_number=one.number,
                    operator=one.fact.op,
                    a=one.fact.a,
                    b=one.fact.b,
                    unknown=one.fact.unknown,
                    given=one.given,
                    right=one.right,
                    source=one.source,
                    help=one.help,
                    choices=one.choices,
                    thinking_ms=thinking_ms,
                    at=now,
                    day=day,
                )
                for number, (one, thinking_ms) in enumerate(tries, last - len(tries) + 1)
            ]
        )
        prepared.insert(
            [MissedSum(child=child, play=play, example=fact.key, at=now, day=day) for fact in missed]
        )
        if seat.counts and seat.assignment_id:
            goals.credit(child, play, tries=plain, rounds=rounds, now=now)
