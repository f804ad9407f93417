"""A child with a row in every table, and the walk over the models that proves it."""

from django.apps import apps
from django.db import connection

from practice.activities.echt_schaf import hunts, tournaments
from practice.learning.facts import Fact
from practice.learning.families import FAMILIES
from practice.models.archives import ArchivedFigures
from practice.models.assignments import Assignment, Progress
from practice.models.classes import TeacherNote, Teaching
from practice.models.groups import Group
from practice.models.people import Child
from practice.models.plays import Play
from practice.models.shared_tables import SharedTable, Sitter
from practice.services import attempts, invitations
from tests.cast import NOW, answer

TABLES = list(apps.get_app_config("practice").get_models(include_auto_created=True))


def paths_to_child():
    """Every table that hangs on a child, however indirectly, with the lookups that lead there."""
    # A play names no child, but is a child's all the same.
    found, waiting = {Child: {"pk"}, Play: {"seats__child"}}, [Child, Play]
    while waiting:
        target = waiting.pop()
        for table in TABLES:
            for field in table._meta.concrete_fields:
                if field.related_model is target and table is not Play:
                    if table not in found:
                        waiting.append(table)
                    found.setdefault(table, set()).update(f"{field.name}__{path}" for path in found[target])
    return found


def rows_of(child_pk):
    return {
        table: {
            pk
            for path in paths
            for pk in table.objects.filter(**{path: child_pk}).values_list("pk", flat=True)
        }
        for table, paths in paths_to_child().items()
    }


def snapshot(*, without=()):
    with connection.cursor() as cursor:

        def rows(table):
            cursor.execute(f"SELECT * FROM {table._meta.db_table} ORDER BY 1")
            return cursor.fetchall()

        return {table: rows(table) for table in TABLES if table not in without}


def fill_every_table(child, *, now=NOW):
    """The child needs a parent and a class. A new table fails the check below until it is added here."""
    membership = child.memberships.get()
    teaching = Teaching.objects.filter(classroom=membership.classroom).first()
    invitations.write_letters(teaching, [membership], now=now)
    invitations.invite_parent(child.guardianships.first().adult, [child], now=now)
    teaching.invitations.create(kind="transfer", created_at=now, expires_at=now).offered.add(membership)
    group = Group.objects.create(classroom=membership.classroom, name="Kestrels")
    membership.group_places.create(group=group, joined_at=now)
    TeacherNote.objects.create(membership=membership, text="A good term.", written_at=now)
    dates = {"opens_on": now.date(), "created_at": now}
    at_school = Assignment.objects.create(classroom=membership.classroom, **dates)
    at_school.chosen.add(child)
    at_school.closed_for.add(child)
    at_home = Assignment.objects.create(child=child, **dates)
    for assignment in (at_school, at_home):
        Progress.objects.create(assignment=assignment, child=child, started_at=now)
    play = answer(child, [("3+4", 7), ("9-2", 6)], now=now, assignment=at_school)
    attempts.record(child, play, missed=[Fact.parse("1+5")], now=now)
    tournaments.start(child, length=2, setup=hunts.setup_for(child, sums=False), now=now)
    table = SharedTable.objects.create(classroom=membership.classroom, activity=play.activity, opened_at=now)
    Sitter.objects.create(table=table, child=child)
    lamb = child.sheep.create(family_key=FAMILIES[child.pk % len(FAMILIES)].key, look=0, stage=1)
    child.gifts.create(reason=f"assignment {at_home.pk}", thing="crown", colour=0, opened=True, worn_by=lamb)
    ArchivedFigures.objects.create(child=child, at=now, model_version=0, rating={})
    assert [table.__name__ for table, rows in rows_of(child.pk).items() if not rows] == []
