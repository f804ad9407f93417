"""Removes what is marked as sample data, except an account or a class that something real depends on."""

from dataclasses import dataclass

from django.db.models import Q

from practice.models.classes import Classroom, Membership, Teaching
from practice.models.people import Adult, Child, Guardianship
from practice.services import privacy
from practice.services.transactions import writing


@dataclass(frozen=True)
class Removal:
    children: int
    classes: int
    adults: int
    kept_classes: list[Classroom]
    kept_adults: list[Adult]


def remove() -> Removal:
    """No real child is left without an adult, and no real class without a teacher."""
    sample_classes = Classroom.objects.filter(is_sample=True).order_by("pk")
    sample_adults = Adult.objects.filter(is_sample=True).order_by("pk")
    with writing():
        _lock_what_is_linked()
        children = list(Child.objects.filter(kind=Child.Kind.SAMPLE))
        for child in children:
            privacy.erase_child(child)

        with_a_real_parent = Guardianship.objects.filter(adult__is_sample=False).values("child")
        in_a_real_class = Membership.objects.filter(classroom__is_sample=False, left_at=None).values("child")
        dependants = Child.objects.exclude(pk__in=with_a_real_parent).exclude(pk__in=in_a_real_class)
        # Ended memberships count too: a child with nobody else stays in the care of their last class.
        homes = Membership.objects.filter(child__in=dependants).values("classroom")
        _, deleted = sample_classes.exclude(pk__in=homes).delete()

        with_a_real_teacher = Teaching.objects.filter(adult__is_sample=False).values("classroom")
        teachers = Teaching.objects.exclude(classroom__in=with_a_real_teacher).values("adult")
        parents = Guardianship.objects.filter(child__in=dependants).values("adult")
        adults = list(sample_adults.exclude(pk__in=teachers).exclude(pk__in=parents))
        for adult in adults:
            privacy.delete_account(adult)
        classes = deleted.get(Classroom._meta.label, 0)
        return Removal(len(children), classes, len(adults), list(sample_classes), list(sample_adults))


def _lock_what_is_linked() -> None:
    """On PostgreSQL a real adult could otherwise leave a child or a class to the sample meanwhile."""
    taught = Teaching.objects.filter(adult__is_sample=True).values("classroom")
    classes = Classroom.objects.filter(Q(is_sample=True) | Q(pk__in=taught))
    own = Guardianship.objects.filter(adult__is_sample=True).values("child")
    pupils = Membership.objects.filter(classroom__in=classes).values("child")
    for rows in (classes, Child.objects.filter(Q(pk__in=own) | Q(pk__in=pupils))):
        list(rows.select_for_update().order_by("pk").values_list("pk"))
