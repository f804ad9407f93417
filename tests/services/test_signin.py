from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection

from practice.models.classes import Classroom, Membership
from practice.services import signin
from practice.services.signin import PicturesTried
from tests.cast import NOW


def guess(membership, times, now=NOW):
    wrong = membership.picture_list[::-1]
    return [signin.try_pictures(membership, tapped=wrong, now=now) for _ in range(times)]


def right(membership, now=NOW):
    return signin.try_pictures(membership, tapped=membership.picture_list, now=now)


@pytest.mark.parametrize(
    "typed",
    ["01ABCDEFGH", " 01abc defgh\n", "OlABC-DEFGH", "http://school.example/c/01ABCDEFGH/", "０１abcdefgh"],
)
def test_a_code_is_found_however_it_is_typed(classroom, typed):
    Classroom.objects.update(code="01ABCDEFGH")
    assert signin.class_with_code(typed) == classroom


def test_five_wrong_tries_lock_one_child_and_nobody_else(child, classmate):
    mia, ben = child.memberships.get(), classmate.memberships.get()
    assert guess(mia, 5) == [*[PicturesTried.WRONG] * 4, PicturesTried.LOCKED]
    assert (right(mia), right(ben)) == (PicturesTried.LOCKED, PicturesTried.RIGHT)
    assert right(mia, NOW + signin.FIRST_LOCK) is PicturesTried.RIGHT


def test_each_lock_is_twice_as_long_up_to_a_limit(child):
    mia, now, minutes = child.memberships.get(), NOW, []
    for _ in range(11):
        guess(mia, 5, now)
        minutes.append((mia.locked_until - now) / timedelta(minutes=1))
        now = mia.locked_until
    assert minutes == [2, 4, 8, 16, 32, 64, 128, 256, 512, 720, 720]


def test_signing_in_forgets_earlier_mistakes(child):
    mia = child.memberships.get()
    guess(mia, 4)
    right(mia)
    assert guess(mia, 4) == [PicturesTried.WRONG] * 4


def test_a_card_works_while_the_pictures_are_locked(child):
    mia = child.memberships.get()
    guess(mia, 5)
    assert signin.try_card(mia.card_token, now=NOW) == mia


def test_guesses_sent_together_are_each_counted(transactional_db, child):
    def one_guess(membership):
        try:
            return guess(membership, 1)[0]
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        outcomes = list(pool.map(one_guess, [Membership.objects.get() for _ in range(8)]))
    assert outcomes.count(PicturesTried.WRONG) == 4
    assert Membership.objects.get().failures == 5
