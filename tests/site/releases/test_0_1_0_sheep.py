"""Release 0.1.0 worked a flock out from the games, and those can go before the child's next visit."""

import json

from django.db import connection
from django.utils import timezone

from practice.models.people import Child
from practice.models.plays import Play
from practice.services import flock, ratings
from sheepnights import upgrades


def test_sheep_outlast_the_games_that_earned_them(release):
    release("0.1.0")
    with connection.cursor() as cursor:  # one week was too short to earn any
        cursor.execute(
            "SELECT child_id, CAST(state AS text) FROM practice_rating"
            " WHERE child_id IN (SELECT id FROM practice_child WHERE name = 'Mia')"
        )
        key, state = cursor.fetchone()
        earned = json.dumps(json.loads(state) | {"flock": "3+4 1+1 7x8"})
        cursor.execute("UPDATE practice_rating SET state = %s WHERE child_id = %s", [earned, key])
    upgrades.bring_up_to_date(print)
    mia = Child.objects.get(pk=key)
    Play.objects.filter(seats__child=mia).delete()
    ratings.rebuild(mia)
    meadow = flock.gather(mia, now=timezone.now())
    assert [(one.family_key, one.is_grown) for one in meadow.arrivals] == [
        ("3+4", True),
        ("1+1", True),
        ("7x8", True),
    ]
