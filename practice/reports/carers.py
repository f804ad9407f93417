"""Who looks after a child: their parents, and the teachers of the classes they are in now.

A child with neither stays in the care of the class that they left last.
"""

from dataclasses import dataclass

from django.db.models import Q, QuerySet

from practice import access
from practice.models.classes import Membership, Teaching
from practice.models.people import Adult, Child, Guardianship, Where
from practice.reports.class_list import moved_on


def alone_with(adult: Adult) -> QuerySet[Child]:
    """Children who would have no adult without this one."""
    other_parents = Guardianship.objects.exclude(adult=adult)
    shared = Teaching.objects.exclude(adult=adult).values("classroom")
    # Someone else's archived class holds no child back from their parent.
    holding = (
        Q(classroom__archived_at=None)
        | Q(classroom__in=access.classrooms_of(adult))
        | ~Q(child__in=access.family_of(adult))
    )
    other_classes = Membership.objects.filter(holding, left_at=None, classroom__in=shared)
    linked = (
        access.children_of(adult)
        .exclude(pk__in=other_parents.values("child"))
        .exclude(pk__in=other_classes.values("child"))
    )
    left = access.last_in(access.classrooms_of(adult).exclude(pk__in=shared))
    return Child.objects.filter(Q(pk__in=linked) | Q(pk__in=left))


@dataclass(frozen=True)
class Carers:
    """One child's links, and what one of their adults may do about them."""

    adult: Adult
    parents: list[Guardianship]  # oldest link first
    classes: list[Membership]  # current ones
    taught: list[Membership]  # those of them in which the adult teaches
    returnable: list[Membership]  # ended ones, whose teachers could put the child back

    @property
    def own_link(self) -> Guardianship | None:
        return next((link for link in self.parents if link.adult_id == self.adult.pk), None)

    @property
    def may_erase(self) -> bool:
        """Only whoever is left. A class's teachers count as one, and an archived class's as none."""
        others = [row for row in self.classes if row not in self.taught and not row.classroom.archived_at]
        return all(link == self.own_link for link in self.parents) and not others

    @property
    def endable_parents(self) -> list[Guardianship]:
        """A teacher may end any. A parent may end newer links, and their own if someone else is left."""
        if self.taught:
            return self.parents
        if self.own_link is None or (len(self.parents) == 1 and not self.classes):
            return []
        return self.parents[self.parents.index(self.own_link) :]


def carers_of(child: Child, adult: Adult) -> Carers:
    classes = child.memberships.filter(left_at=None).select_related("classroom").order_by("pk")
    ended = child.memberships.filter(~moved_on(), left_at__isnull=False).select_related("classroom")
    return Carers(
        adult,
        parents=list(child.guardianships.select_related("adult").order_by("created_at", "pk")),
        classes=list(classes),
        taught=list(classes.filter(classroom__teachings__adult=adult)),
        returnable=list(ended.exclude(classroom__in=classes.values("classroom")).order_by("pk")),
    )


def keeps_a_child(link: Guardianship) -> bool:
    """Whether ending this link leaves the parent a record of their own.

    It does if they brought one, or if answers from home would otherwise be left with no parent.
    """
    child = link.child
    return link.brought or (
        child.guardianships.count() == 1 and child.seats.filter(where=Where.HOME).exists()
    )


def as_known_to(adult: Adult, child: Child) -> Child:
    """With the name and animal from home, if this adult is a parent and not also the teacher."""
    if child.home_name or child.home_avatar:
        teaches = access.memberships_of(adult).filter(child=child, left_at=None).exists()
        if not teaches and child.guardianships.filter(adult=adult).exists():
            child.seen_from(Where.HOME)
    return child


@dataclass(frozen=True)
class Watcher:
    name: str
    is_parent: bool
    only_reads: bool = False


def watchers_of(*children: Child, besides: Adult) -> list[Watcher]:
    """Everyone else who can see these children's reports, teachers first."""
    classes = Membership.objects.filter(child__in=children, left_at=None).values("classroom")
    others = Adult.objects.exclude(pk=besides.pk).order_by("pk").distinct()
    parents = others.filter(guardianships__child__in=children)
    teachers = others.filter(teachings__classroom__in=classes)
    carers = dict.fromkeys([*teachers, *parents])
    readers = others.filter(readerships__classroom__in=classes)
    return [
        Watcher(adult.name, adult in parents, adult not in carers)
        for adult in carers | dict.fromkeys(readers)
    ]
