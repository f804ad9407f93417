from practice.learning.ages import AgeBand
from practice.learning.learner import Learner
from practice.learning.readiness import number_range, open_skills, ready_deck
from practice.learning.skills import Skill
from tests.learning.histories import after, drilled

WITHIN_10 = (Skill.ADD_WITHIN_10, Skill.SUBTRACT_WITHIN_10)


def decks(learner, current, rounds):
    return [current := ready_deck(learner, current) for _ in range(rounds)]


def test_only_the_youngest_start_on_five():
    assert [ready_deck(Learner.start(band), None) for band in AgeBand] == ["five", *["classic"] * 4]


def test_a_ready_child_moves_up_a_step_at_a_time_and_then_has_both_big_decks():
    learner = drilled(Learner.start("5"), *WITHIN_10)
    assert decks(learner, "five", 4) == ["classic", "twenty", "tens", "twenty"]


def test_a_struggling_child_moves_back_down():
    learner = drilled(Learner.start("9"), *WITHIN_10, right=False)
    assert decks(learner, "twenty", 3) == ["classic", "five", "five"]


def test_one_mistake_does_not_undo_a_move_up():
    learner = after("2+3", "r" * 10 + "x" * 10, Learner.start("5"))
    while ready_deck(learner, "five") == "five":
        learner = after("4-1", "r", after("1+2", "r", learner))
    learner = after("9-4", "x", learner)
    assert ready_deck(learner, "five") == "five"
    assert ready_deck(learner, "classic") == "classic"


def test_the_number_range_follows_the_child():
    assert [number_range(Learner.start(band)) for band in AgeBand] == [5, 10, 10, 20, 20]
    assert number_range(drilled(Learner.start("5"), *WITHIN_10, Skill.TEENS, Skill.WHOLE_TENS)) == 100
    assert number_range(drilled(Learner.start("9"), *WITHIN_10, right=False)) == 5


def test_no_age_band_is_kept_from_any_skill():
    assert open_skills(Learner.start("5")) == (Skill.BONDS_TO_5,)
    assert open_skills(drilled(Learner.start("5"), *Skill)) == tuple(Skill)
