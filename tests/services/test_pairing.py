import pytest

from practice.models.classes import Membership
from practice.rosters import read_pasted
from practice.services import classes, roster
from tests.cast import NOW


def add(classroom, text):
    return [child.full_name for child in roster.add(classroom, read_pasted(text).entries, now=NOW)]


def paired(classroom, text):
    """Who each row is taken to be, with a question mark where that is not sure."""
    lines = roster.plan(classroom, read_pasted(text).entries)
    return [line.membership and line.membership.child.full_name + "?" * (not line.is_sure) for line in lines]


@pytest.mark.parametrize(
    ("first", "then", "expected"),
    [
        ("Mia\nMia K.", "Mia Keller\nMia Lange", ["Mia K.?", "Mia?"]),
        ("Mia\nMia K.", "Mia Lange\nMia Keller", ["Mia?", "Mia K.?"]),
        ("Mia K.\nMia Kr.", "Mia Krause\nMia Keller", ["Mia Kr.?", "Mia K.?"]),
        ("Mia Lange\nMia Keller", "Mia\nMia L", ["Mia Keller?", "Mia Lange?"]),
        ("Anna Lena", "First name,Family name\nAnna Lena,Vogel", ["Anna Lena?"]),
        ("Anna\nAnna Lena", "Anna-Lena Vogel\nAnna Roth", ["Anna Lena?", "Anna?"]),
        ("Daan D.", "Daan van Dijk", ["Daan D.?"]),
        ("Nora E Lind", "Nora Evans\nNora Lind", [None, "Nora E Lind?"]),
        ("Okafor Chidi", "Chidi Okafor", ["Okafor Chidi?"]),
        ("Jörg Müller", "Joerg Mueller", ["Jörg Müller?"]),
        ("Mia Keller", "MIA KELLER\nMia Lange\nTom Keller", ["Mia Keller", None, None]),
        ("Sam\nSam", "Sam\nSam", ["Sam", "Sam"]),
        ("Sam\nSam", "Sam", ["Sam?"]),
        ("Name,Student ID\nEmma Smith,7", "Name,Student ID\nEmma Jones,7", ["Emma Smith"]),
        ("Name,Student ID\nEmma Smith,7", "Name,Student ID\nBo Lund,7", ["Emma Smith?"]),
    ],
)
def test_the_surest_pairing_in_the_whole_list_goes_first(classroom, first, then, expected):
    add(classroom, first)
    assert paired(classroom, then) == expected
    assert len(add(classroom, then)) == expected.count(None)


def test_a_name_that_is_only_like_that_of_a_child_who_left_is_new(classroom):
    add(classroom, "Ben\nZoe")
    classes.take_out(Membership.objects.all(), now=NOW)
    lines = roster.plan(classroom, read_pasted("Ben Carter\nZoe Adams").entries)
    assert [line.resembles.child.name for line in lines] == ["Ben", "Zoe"]
    assert add(classroom, "Ben Carter\nZoe Adams") == ["Ben Carter", "Zoe Adams"]


def test_more_namesakes_than_are_compared_at_once_are_all_paired(classroom):
    add(classroom, "Mia\n" * 100)
    assert paired(classroom, "Mia\n" * 101) == ["Mia"] * 100 + [None]


@pytest.mark.parametrize("written", ["1001", "1001.0", "1,001", "1.001", "1 001", "１００１"])
def test_an_id_is_the_same_however_a_spreadsheet_writes_it(classroom, written):
    add(classroom, "Name;Student ID\nMia Keller;001001")
    assert paired(classroom, f"Name;Student ID\nMia Keller;{written}") == ["Mia Keller"]
