"""What must hold of any child's stored history, whatever happened to the servers."""

from django.db import connection

from practice.learning.tries import Help
from practice.models.people import Child
from practice.models.plays import Play
from practice.services import ratings


def stored_play(player):
    return Play.objects.get(public_id=player.path.split("/")[-2])


def assert_whole(child):
    """Each move and attempt is there once, and the rating and totals are what the attempts give."""
    child = Child.objects.get(pk=child.pk)
    for play in Play.objects.filter(seats__child=child):
        assert sorted(play.moves.values_list("version", flat=True)) == list(range(play.version + 1))
    assert sorted(child.attempts.values_list("number", flat=True)) == list(range(1, child.attempt_count + 1))
    totals = child.day_totals.order_by("day").values_list("day", "first_tries", "right")
    kept = ratings.learner_of(child).to_json(), list(totals.all())
    assert kept == (ratings.rebuild(child).to_json(), list(totals.all()))
    unaided = child.attempts.filter(try_number=1).exclude(help=Help.SUPPORT)
    assert sum(tries for _, tries, _ in kept[1]) == unaided.count()


def assert_file_whole():
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            assert cursor.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    connection.check_constraints()
