"""Short ways to give a learner a past."""

from datetime import date, timedelta

from practice.learning.facts import Fact
from practice.learning.learner import Learner
from practice.learning.skills import facts_of
from practice.learning.tries import Source, Try

DAY = date(2026, 3, 2)
fact = Fact.parse


def day(number):
    return DAY + timedelta(number)


def attempt(asked, right=True, *, choices=0, number=1):
    return Try(1, number, asked, asked.answer + (not right), Source.COUNTING, choices=choices)


def after(key, marks, learner=None):
    """Marks are r right, c right among four choices and x wrong. A space starts the next day."""
    learner = learner or Learner.start("6")
    for number, group in enumerate(marks.split()):
        tries = [attempt(fact(key), mark != "x", choices=4 * (mark == "c")) for mark in group]
        learner = learner.learn(tries, day(number))
    return learner


def drilled(learner, *skills, right=True, times=1):
    return learner.learn(
        [attempt(asked, right) for skill in skills for asked in facts_of(skill)] * times, DAY
    )
