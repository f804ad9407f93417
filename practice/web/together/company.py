"""Who can sit down at this one device: a family's children, classmates with their pictures, or guests."""

from dataclasses import dataclass, field

from django.http import HttpRequest
from django.utils import timezone

from practice.models.classes import Classroom, Membership
from practice.models.people import AVATARS, Adult, Child, Where
from practice.reports import class_list
from practice.reports.class_list import ListedChild
from practice.services import guests
from practice.services.dealing import Circle
from practice.web import actors
from practice.web.faces import Face, face_of, grown_up
from practice.web.signin import sitting
from practice.web.together import party
from practice.web.together.choices import MOST_PLAYERS

FRIENDS = "friends"  # in the session: a pass for each classmate who has tapped their pictures


@dataclass(frozen=True)
class Candidate:
    key: str
    face: Face
    child: Child | None = None  # unsaved for a guest who has not played yet
    admitted_by: party.Pass | None = None


@dataclass(frozen=True)
class Company:
    circle: Circle | None
    children: list[Candidate]
    ticked: list[str]
    classmates: list[ListedChild] = field(default_factory=list)  # who must first tap their pictures

    @property
    def candidates(self) -> list[Candidate]:
        return [*self.children, *(Candidate(f"grown-up-{n}", grown_up(n)) for n in range(1, MOST_PLAYERS))]

    def chosen(self, keys: list[str]) -> list[Candidate]:
        """Empty unless they are two to six of those on offer, with a child among them."""
        found = [one for one in self.candidates if one.key in keys]
        whole = len(found) == len(set(keys)) and any(one.child for one in found)
        return found if whole and 2 <= len(found) <= MOST_PLAYERS else []


def of_family(request: HttpRequest, parent: Adult) -> Company:
    links = parent.guardianships.select_related("child").order_by("child__created_at", "pk")
    children = [_candidate(link.child.seen_from(Where.HOME), party.pass_for(link)) for link in links]
    player = actors.actor_of(request).child
    return Company(parent, children, [one.key for one in children if one.child == player])


def of_class(request: HttpRequest, classroom: Classroom) -> Company:
    listed = {one.membership.child: one for one in class_list.pupils(classroom)}
    joined = []
    for one in (party.own_pass(request), *request.session.get(FRIENDS, ())):
        for child in party.children_with(request, [one]):
            if child in listed:
                joined.append(_candidate(child, one, listed.pop(child).label))
    others = [] if classroom.cards_only else list(listed.values())
    return Company(classroom, joined, [one.key for one in joined[:MOST_PLAYERS]], others)


def add_friend(request: HttpRequest, membership: Membership) -> None:
    others = [one for one in request.session.get(FRIENDS, ()) if one[1] != membership.pk]
    request.session[FRIENDS] = [*others, party.pass_for(membership)]
    sitting.note_life(request, timezone.now())


def of_guests(request: HttpRequest) -> Company:
    """Those who have played here keep their animals, and so their games and their level."""
    player = actors.actor_of(request).child
    known = [*([player] if player else []), *party.children_with(request, party.passes(request))]
    by_animal = {child.avatar: child for child in reversed(known) if child.is_guest}
    animals = list(dict.fromkeys([*reversed(by_animal), *AVATARS]))[:MOST_PLAYERS]
    children = [by_animal.get(animal) or Child(avatar=animal) for animal in animals]
    return Company(None, [Candidate(child.avatar, face_of(child), child) for child in children], [])


def admit(request: HttpRequest, one: Candidate) -> tuple[Child | None, party.Pass | None]:
    """Raises `Throttled` if it would take one guest too many."""
    child = one.child
    if child is None or one.admitted_by:
        return child, one.admitted_by
    if child.pk is None:
        child = guests.admit(request.META.get("REMOTE_ADDR", ""), avatar=child.avatar, now=timezone.now())
    return child, party.pass_for(child)


def _candidate(child: Child, admitted_by: party.Pass, label: str = "") -> Candidate:
    face = face_of(child)
    return Candidate(child.public_id, Face(label or face.name, face.picture), child, admitted_by)
