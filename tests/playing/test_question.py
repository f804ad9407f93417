from practice.learning.facts import Fact
from practice.learning.tries import Help, Source, Try
from practice.playing.question import Question, question_view
from tests.activities.sheepless.machine.sitting import through_json

FACT = Fact.parse("2+7:second")
QUESTION = Question(4, FACT, Source.COUNTING)


def test_only_the_first_answer_is_a_first_try():
    question, first = QUESTION.answer(6)
    _, second = question.answer(7)
    assert (first, second) == (Try(4, 1, FACT, 6, Source.COUNTING), Try(4, 2, FACT, 7, Source.COUNTING))


def test_repeating_a_wrong_answer_records_nothing():
    question, _ = QUESTION.answer(6)
    assert question.answer(6) == (question, None)


def test_being_shown_first_is_a_wrong_first_try_and_the_tap_after_it_a_retry():
    question, shown = QUESTION.show()
    assert shown == Try(4, 1, FACT, None, Source.COUNTING, Help.PICTURE)
    assert question.show() == (question, None)
    assert question.answer(7)[1] == Try(4, 2, FACT, 7, Source.COUNTING, Help.PICTURE)


def test_being_shown_after_an_error_records_nothing():
    question, made = QUESTION.answer(6)[0].show()
    assert (made, question.tries, question.shown) == (None, 1, True)
    assert Question.from_json(through_json(question.to_json())) == question


def test_the_view_holds_the_answer_only_once_a_picture_is_due():
    fresh = question_view(QUESTION)
    assert (fresh.a, fresh.b, fresh.result, fresh.fact) == (2, None, 9, None)
    assert question_view(QUESTION.answer(6)[0]).fact == question_view(QUESTION.show()[0]).fact == FACT
