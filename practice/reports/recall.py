"""Which facts a class knows, and which of those the children also answer quickly."""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from practice.learning.facts import Fact, Op
from practice.learning.families import CATALOGUE
from practice.learning.learner import Learner
from practice.learning.records import Status
from practice.models.people import Child
from practice.reports import days
from practice.reports.grids import squares_of

LATEST = 3  # timed answers, so that one interruption does not count against a child


class FactCount(NamedTuple):
    fact: Fact
    secure: int  # children
    quick: int  # of those


@dataclass(frozen=True, slots=True)
class ClassGrid:
    """Laid out like a child's grid."""

    op: Op
    rows: list[list[FactCount]]
    beyond: list[FactCount]  # facts that have no square, and that someone has secure


@dataclass(frozen=True, slots=True)
class Recall:
    """One child's, of one fact."""

    child: Child
    status: Status
    typical_ms: float | None  # None if it was never timed
    quick: bool
    only_supported: bool = False  # it was asked, but never without the picture


def _times_of(children: list[Child], keys: Container[str]) -> dict[int, dict[str, list[str]]]:
    """For each child's primary key and each of these facts, the milliseconds of its timed answers."""
    found: dict[int, dict[str, list[str]]] = {child.pk: defaultdict(list) for child in children}
    for child, facts, times in days.timed_answers(children):
        own = found[child]
        for key, milliseconds in zip(facts, times, strict=True):
            if key in keys:
                own[key].append(milliseconds)
    return found


def _typical(times: list[str]) -> float | None:
    return median(map(int, times[-LATEST:])) if times else None


def _is_quick(typical_ms: float | None, seconds: int) -> bool:
    """Judged to a tenth of a second, as it is shown."""
    return typical_ms is not None and round(typical_ms / 1000, 1) <= seconds


def grid_of(learners: Mapping[Child, Learner], op: Op | None, *, seconds: int) -> ClassGrid:
    """With no `op`, the operation in which the class has most secure."""
    keys = {child: learner.secure_keys() for child, learner in learners.items()}
    secure = Counter(key for own in keys.values() for key in own)
    op = op or max(Op, key=lambda one: sum(secure[fact.key] for fact in CATALOGUE if fact.op is one))
    facts = {fact.key: fact for fact in CATALOGUE if fact.op is op}
    times = _times_of(list(learners), facts)
    quick = Counter(
        key
        for child, own in keys.items()
        for key in own
        if key in facts and _is_quick(_typical(times[child.pk][key]), seconds)
    )
    counts = {fact: FactCount(fact, secure[key], quick[key]) for key, fact in facts.items()}
    rows = [
        [counts.pop(fact) for fact in row] for row in squares_of(op, 10 if op in (Op.ADD, Op.SUB) else 12)
    ]
    beyond = sorted((one for one in counts.values() if one.secure), key=lambda one: (one.fact.a, one.fact.b))
    return ClassGrid(op, rows, beyond)


def recall_of(learners: Mapping[Child, Learner], fact: Fact, *, seconds: int) -> list[Recall]:
    times, found = _times_of(list(learners), {fact.key}), []
    for child, learner in learners.items():
        status, typical = learner.status(fact), _typical(times[child.pk][fact.key])
        quick = status is Status.SECURE and _is_quick(typical, seconds)
        only_supported = status is Status.UNSEEN and learner.practice(fact).tries > 0
        found.append(Recall(child, status, typical, quick, only_supported))
    return found
