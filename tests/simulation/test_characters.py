from datetime import date
from random import Random
from statistics import median

from practice.learning.diagnosis import Mistake, diagnose
from practice.learning.skills import Skill, facts_of
from practice.learning.tries import Source
from practice.playing.actions import Answer
from practice.playing.question import Question
from practice.simulation.characters import Character, SimulatedPlayer

FIRST, LAST = date(2026, 1, 5), date(2026, 3, 27)


def replies(character, skill, day=FIRST):
    """Each from a fresh child, so that nothing is remembered: (fact, answer or None, milliseconds)."""
    rng, found = Random(1), []
    for fact in rng.choices(facts_of(skill), k=400):
        player = SimulatedPlayer(character, FIRST, LAST, rng)
        player.wake(day)
        action, ms = player.reply(Question(1, fact, Source.COUNTING))
        found.append((fact, action.n if isinstance(action, Answer) else None, ms))
    return found


def accuracy(found):
    return sum(fact.answer == given for fact, given, _ in found) / len(found)


def test_a_child_who_gains_fluency_gets_surer_and_quicker():
    early, late = (replies(Character(0.1, 0.9), Skill.ADD_WITHIN_10, day) for day in (FIRST, LAST))
    assert accuracy(late) > accuracy(early) + 0.2
    assert median(ms for *_, ms in late) < 0.6 * median(ms for *_, ms in early)


def test_a_childs_trouble_is_with_one_skill():
    character = Character(0.8, 0.8, trouble=Skill.CROSSING_TEN)
    assert accuracy(replies(character, Skill.CROSSING_TEN)) < 0.5
    assert accuracy(replies(character, Skill.ADD_WITHIN_10)) > 0.85


def test_a_habit_shows_in_the_wrong_answers():
    def times(mistake, habit):
        skill = Skill.CROSSING_TEN if mistake is Mistake.OFF_BY_ONE else Skill.SUBTRACT_WITHIN_10
        found = replies(Character(0.5, 0.5, habit, skill), skill)
        return sum(mistake in diagnose(fact, given) for fact, given, _ in found)

    for habit in (Mistake.OFF_BY_ONE, Mistake.WRONG_OPERATION):
        assert times(habit, habit) > 1.25 * times(habit, None)
