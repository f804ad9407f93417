"""The levels that stand beside children's names wherever a teacher picks among them."""

from practice.models.classes import Classroom
from practice.reports import recent_levels
from practice.reports.classroom import children_in
from practice.reports.recent_levels import RecentLevel
from practice.services import archives


def levels_in(classroom: Classroom) -> dict[int, RecentLevel]:
    children = children_in(classroom)
    archives.look_back_in(classroom, children)
    for child in children:
        archives.learner_shown(child)  # rebuilds totals that are stale
    return recent_levels.of(children)
