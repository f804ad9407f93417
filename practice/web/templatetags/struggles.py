"""The children who finished but struggled, each with a button that sets what they missed."""

from collections.abc import Iterable
from typing import Any

from django import template

from practice.learning.focus import Focus
from practice.learning.skills import main_skill
from practice.models.classes import Classroom
from practice.models.people import Child
from practice.reports import struggles
from practice.reports.assignments import Result
from practice.web.templatetags.class_reports import assign_this

register = template.Library()


@register.inclusion_tag("assignments/struggles.html", takes_context=True)
def struggles_in(
    context: template.Context, owner: Classroom | Child, results: Iterable[Result]
) -> dict[str, Any]:
    found = struggles.among(results)
    owned = owner.assignments if isinstance(owner, Classroom) else owner.home_assignments
    whose = "chosen" if isinstance(owner, Classroom) else "child"
    theirs = owned.filter(**{f"{whose}__in": [one.results[0].child for one in found]}, closed_at=None)
    set_already = list(theirs.values_list(whose, "stored_focus", "created_at"))
    rows = []
    for one in found:
        child = one.results[0].child
        skill = main_skill(one.facts[0]) if one.facts else None
        offer = assign_this(owner, [child], one.facts, f"struggle-{child.public_id}", skill)
        focus = Focus.from_json({offer["name"]: offer["values"]} if offer else None).to_json()
        since = max(result.progress.started_at for result in one.results if result.progress)
        is_set = any(row[:2] == (child.pk, focus) and row[2] > since for row in set_already)
        rows.append({"struggle": one, "child": child, "offer": offer, "is_set": is_set})
    request = context["request"]
    # A refresh asks under another address than the page's.
    back = request.path if "HX-Request" in request.headers else request.get_full_path()
    return {"rows": rows, "back": back}
