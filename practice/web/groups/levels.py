"""The levels that stand beside children's names wherever a teacher picks among them."""

from practice.models.classes import Classroom
from practice.reports import recent_levels
from practice.reports.classroom import children_in
from practice.reports.recent_levels import RecentLevel
from practice.services import archives


def levels_in(classroom: Classroom) -> dict[int, RecentLevel]:
    children = children_in(classroom)
    for child in children:
        archives.look_back(child, classroom.archived_at)
        archives.learner_shown(child)  # rebuilds totals that are stale
    return recent_levels.of(children)
