from typing import Any

from django.apps import apps

from practice.compat import warn


def _plays_for(assignment: Any) -> Any:
    warn("Assignment.plays", "Assignment.seats")
    return apps.get_model("practice.Play").objects.filter(seats__assignment=assignment)


plays = property(_plays_for)
