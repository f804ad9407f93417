"""The adults who read a class's results without teaching it."""

from practice.models.classes import Classroom, Readership
from practice.models.notices import Notice
from practice.models.people import Adult
from practice.services import notices
from practice.services.transactions import writing


def remove(readership: Readership, *, by: Adult) -> None:
    """No code or card needs replacing: a reader has seen none."""
    with writing():
        if Readership.objects.filter(pk=readership.pk).delete()[0]:
            name = readership.classroom.name
            notices.tell([readership.adult], Notice.Kind.READER_REMOVED, by=by, class_name=name)


def follow(classroom: Classroom, *, to: Classroom) -> None:
    """They read next year's class as well as this one."""
    readers = classroom.readerships.order_by("pk").values_list("adult", flat=True)
    Readership.objects.bulk_create(Readership(adult_id=adult, classroom=to) for adult in readers)
