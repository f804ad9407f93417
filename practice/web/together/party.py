"""A party is the children who share one device. The session names the link that let each of them in."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest

from practice.models.classes import Membership
from practice.models.people import Child, Guardianship
from practice.models.shared_tables import SharedTable
from practice.web import actors
from practice.web.signin import sitting

PARTY = "party"  # their table's key, and a pass for each

Pass = Sequence[Any]  # what `actors.let_in` needs


def pass_for(through: Guardianship | Membership | Child) -> Pass:
    way_in = sitting.way_in_of(through, by_card=False) if isinstance(through, Membership) else None
    return actors.door_of(through), through.pk, way_in


def own_pass(request: HttpRequest) -> Pass:
    return *request.session[actors.PLAYER], request.session.get(sitting.WAY_IN)


def children_with(request: HttpRequest, passes: Sequence[Pass]) -> list[Child]:
    """Those whose pass still lets them in."""
    return [child for one in passes if (child := actors.let_in(request, *one).child)]


def seat(request: HttpRequest, table: SharedTable, passes: Sequence[Pass]) -> None:
    """Until anyone signs in or out here, or another party sits down."""
    request.session[PARTY] = (table.pk, list(passes))


def passes(request: HttpRequest) -> Sequence[Pass]:
    return list(request.session.get(PARTY, (None, ()))[1])


def at(request: HttpRequest, table: SharedTable) -> list[Child]:
    key, passes = request.session.get(PARTY, (None, ()))
    return children_with(request, passes) if key == table.pk else []
