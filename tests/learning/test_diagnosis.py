import pytest

from practice.learning.diagnosis import diagnose, picture_for
from practice.learning.families import CATALOGUE
from practice.learning.skills import Skill, facts_of
from tests.learning.histories import fact


@pytest.mark.parametrize(
    ("key", "given", "labels"),
    [
        ("3+4", 7, ""),
        ("3+4", None, ""),
        ("3+4", 8, "off_by_one"),
        ("7-3", 10, "wrong_operation"),
        ("2+7:second", 11, "wrong_operation"),
        ("6x4", 10, "wrong_operation"),
        ("2+7:second", 9, "repeated_operand"),
        ("5+1", 5, "off_by_one repeated_operand"),
        ("37+15", 42, "off_by_ten"),
        ("8+5", 31, "reversed_digits"),
        ("8+5", 17, ""),
    ],
)
def test_a_wrong_answer_gets_every_label_that_fits(key, given, labels):
    assert list(diagnose(fact(key), given)) == labels.split()


@pytest.mark.parametrize(
    ("key", "given", "picture"),
    [
        ("6+2", None, "number_line"),
        ("3+5", 7, "number_line"),
        ("4+4", None, "two_rows"),
        ("6+7", None, "two_rows"),
        ("7+3", None, "ten_frame"),
        ("5+3", None, "ten_frame"),
        ("9-6", None, "bar"),
        ("2+7:second", None, "bar"),
        ("6-2", 8, "bar"),
        ("8+5", None, "two_ten_frames"),
        ("37+15", 51, "tens"),
        ("56/7", 9, "array"),
        ("150+70", None, "bar"),
    ],
)
def test_the_picture_fits_the_fact_and_the_mistake(key, given, picture):
    assert picture_for(fact(key), given) == picture


def test_the_picture_can_always_show_the_fact():
    for f in (*CATALOGUE, *facts_of(Skill.MISSING_NUMBERS), fact("0+0"), fact("5-5")):
        for given in (None, f.answer + 1, f.answer + 10, f.a + f.b):
            assert picture_for(f, given).can_show(f)
