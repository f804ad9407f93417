"""Children's levels, for the pages on which a teacher picks among them."""

from collections.abc import Mapping
from typing import Any

from django import template

from practice.models.people import Child
from practice.reports.recent_levels import RecentLevel
from practice.web.groups.levels import levels_in
from practice.web.reports.words import LEVELS

register = template.Library()
register.simple_tag(levels_in)


@register.inclusion_tag("groups/level.html")
def level_of(child: Child, levels: Mapping[int, RecentLevel], short: bool = False) -> dict[str, Any]:
    found = levels.get(child.pk)
    if found is None:
        return {}
    figures = {} if short else {"tally": found.tally, "supported": found.supported}
    return {"name": LEVELS[found.level], **figures}
