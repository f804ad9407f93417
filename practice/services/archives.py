"""An archived class's reports stay as they stood, however much its children play afterwards."""

from collections.abc import Sequence
from datetime import datetime

from practice.learning.learner import Learner
from practice.models.archives import ArchivedFigures
from practice.models.classes import Classroom, still_in
from practice.models.people import Child
from practice.models.totals import DayTotal
from practice.services import ratings
from practice.services.transactions import writing

COLUMNS = [field.name for field in DayTotal._meta.fields if field.name not in ("id", "child", "day")]


def keep_figures(classroom: Classroom, *, at: datetime) -> None:
    """Call it after archiving. The figures are a copy now, and would take a replay later."""
    members = classroom.memberships.filter(still_in()).values("child")
    for child in Child.objects.filter(pk__in=members).select_related("rating"):
        look_back(child, at)


def look_back_in(classroom: Classroom, children: Sequence[Child]) -> None:
    """As of the archiving, or for a child who was transferred before it, as of then."""
    if at := classroom.archived_at:
        gone = classroom.memberships.filter(transferred=True, left_at__lt=at).order_by("left_at")
        ends = dict(gone.values_list("child", "left_at"))
        for moment in {at, *ends.values()}:
            look_back_at_all([child for child in children if ends.get(child.pk, at) == moment], moment)


def look_back(child: Child, at: datetime | None) -> None:
    """Reports on this object then show nothing after `at`. With None they show everything."""
    look_back_at_all([child], at)


def look_back_at_all(children: Sequence[Child], at: datetime | None) -> None:
    if at:
        kept = ArchivedFigures.objects.filter(child__in=children, at=at, model_version=ratings.VERSION)
        stored = {figures.child_id: figures for figures in kept}
        for child in children:
            ratings.learner_of(child)  # rebuilds the earlier days' totals if they are stale
            child.as_of = stored.get(child.pk) or _work_out(child, at)


def learner_shown(child: Child) -> Learner:
    """Like `ratings.learner_of`, for a report."""
    return Learner.from_json(child.as_of.rating) if child.as_of else ratings.learner_of(child)


def _work_out(child: Child, at: datetime) -> ArchivedFigures:
    if child.attempts.filter(at__gt=at).exists():
        learner, totals = ratings.replay(child, until=at)
    else:
        learner, totals = ratings.learner_of(child), list(child.day_totals.order_by("-day")[:1])
    figures = ArchivedFigures(child=child, at=at, model_version=ratings.VERSION, rating=learner.to_json())
    if last := max(totals, key=lambda total: total.day, default=None):
        figures.last_day, figures.last_total = last.day, {name: getattr(last, name) for name in COLUMNS}
    with writing():
        if ratings.lock(child):  # or else the history has just changed, and the next reader works it out
            child.archived_figures.filter(at=at).delete()
            figures.save()
    return figures
