"""Teachers' notes for parents' evening."""

from collections.abc import Mapping
from datetime import datetime

from practice.models.classes import Classroom, TeacherNote
from practice.services.transactions import writing


def write(classroom: Classroom, texts: Mapping[int, str], *, now: datetime) -> set[int]:
    """By each child's primary key. An empty text removes the note.

    Returns the children who were not written for: they have left, or the class is archived.
    """
    with writing():
        here = classroom.memberships.filter(left_at=None, classroom__archived_at=None, child__in=list(texts))
        rows = list(here.select_for_update(of=["self"]).order_by("pk"))
        for row in rows:
            if text := texts[row.child_id]:
                TeacherNote.objects.update_or_create(
                    membership=row, defaults={"text": text, "written_at": now}
                )
            else:
                TeacherNote.objects.filter(membership=row).delete()
    return texts.keys() - {row.child_id for row in rows}


def forget(before: datetime) -> int:
    with writing():
        return TeacherNote.objects.filter(written_at__lt=before).delete()[0]
