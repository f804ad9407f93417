"""Release 0.1.0 kept a play's standing and assignment on the play, and not on its seats."""

from django.db import connection

from practice.models.plays import Seat
from sheepnights import upgrades


def test_each_seat_takes_its_plays_standing_and_assignment(release):
    release("0.1.0")
    with connection.cursor() as cursor:
        cursor.execute("UPDATE practice_play SET standing = 'excluded' WHERE id = 1")
        cursor.execute("UPDATE practice_play SET standing = 'guided' WHERE id = 3")
    upgrades.bring_up_to_date(print)
    seats = Seat.objects.exclude(child=None).filter(play__lte=5).order_by("play")
    assert list(seats.values_list("child__name", "standing", "assignment__title")) == [
        ("Mia", "excluded", "Ten sheep"),
        ("Mia", "counted", None),
        ("Mia", "guided", None),
        ("Tom", "counted", None),
        ("Ben", "counted", "Ten sheep"),
    ]
