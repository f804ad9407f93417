"""Which fact to ask next, and the answers to offer with it."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache
from math import exp
from random import Random

from practice.learning import caps
from practice.learning.facts import Fact, Op, Place
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.readiness import open_skills
from practice.learning.records import Status
from practice.learning.skills import Skill, facts_of

SUCCESS = 0.84  # the share of right answers to aim for
WIDTH = 0.07  # how far from the aim a forecast may lie and still be likely to be picked
CANDIDATES = 30
MISTAKE_SHARE = 0.3
FINISHING_SHARE = 0.2  # nearly secure facts are too easy to be picked on their merits
STALE_SHARE = 0.15
STALE_DAYS = 7  # for each right answer in a row
SET_OF_CHOICES = 16  # the answer's rank is evened out over this many questions, the smallest hunt's

Pool = Sequence[Fact]


def next_fact(
    learner: Learner,
    focus: Focus,
    day: date,
    rng: Random,
    *,
    avoid: Iterable[Fact] = (),
    within: int | None = None,
) -> Fact:
    """The next question for Counting sheep.

    `avoid` holds facts just asked (the latest last), and `within` caps every number in the fact. Each
    gives way when it would leave nothing in the focus to ask. The learner's own cap never does.
    """
    focus = _in_reach(learner, focus)
    pools = _pools(learner, focus)
    if within is not None:
        pools = _filled([fact for fact in pool if fact.whole <= within] for pool in pools) or pools[:1]
    chooser = _Chooser(learner, focus, day, rng)
    pools = _without(pools, list(avoid))
    return chooser.easy(pools) if learner.errors_in_a_row >= 2 else chooser.choose(pools)


def pick_facts(learner: Learner, focus: Focus, day: date, rng: Random, n: int) -> list[Fact]:
    """Facts for `n` sum photos. None repeats until every fact on offer has been used."""
    focus = _in_reach(learner, focus)
    pools = _pools(learner, focus, at_least=n)
    chooser = _Chooser(learner, focus, day, rng)
    offered = list(dict.fromkeys(fact for pool in pools for fact in pool))
    left: list[Fact] = []
    picked: list[Fact] = []
    for _ in range(n):
        left = left or offered
        # The answer just given must not be the next photo's for free.
        fact = chooser.choose(_without([left], picked[-1:]))
        picked.append(fact)
        left = [other for other in left if other is not fact]
    return picked


def deal_choices(facts: Sequence[Fact], rng: Random) -> list[tuple[int, ...]]:
    """Four choices for each fact, with the answer as often the smallest as the largest or a middle one.

    No choice is negative, so an answer of 0 is always the smallest. The answers with the least room below
    them therefore take their ranks first, and the others make up for them.
    """
    steps = [_step(fact, rng) for fact in facts]
    room = [min(3, fact.answer // step) for fact, step in zip(facts, steps, strict=True)]
    ranks, used = [0] * len(facts), [0] * 4
    for first in range(0, len(facts), SET_OF_CHOICES):
        together = range(len(facts))[first : first + SET_OF_CHOICES]
        for n in sorted(together, key=lambda n: (room[n], rng.random())):
            ranks[n] = min(range(room[n] + 1), key=lambda rank: (used[rank], rng.random()))
            used[ranks[n]] += 1
    return [_choices(fact.answer, steps[n], ranks[n], rng) for n, fact in enumerate(facts)]


def _choices(answer: int, step: int, rank: int, rng: Random) -> tuple[int, ...]:
    choices = [answer + (place - rank) * step for place in range(4)]
    rng.shuffle(choices)
    return tuple(choices)


def answer_limit(fact: Fact) -> int:
    """The largest number on the answer pad. Past 20 the answer is typed."""
    largest = max(fact.a, fact.b, fact.result)
    limits = (5, 10, 20, 100 if fact.additive else 144, 999)
    return next((limit for limit in limits if largest <= limit), 10 ** len(str(largest)) - 1)


def _step(fact: Fact, rng: Random) -> int:
    small, large = fact.parts
    if not fact.additive:
        is_product = fact.answer == fact.whole and large >= 3
        return max(small, 1) if is_product else 1
    if fact.whole >= 20 and small % 10 == large % 10 == 0:
        return 10
    return rng.choice((1, 10)) if fact.answer >= 30 else 1


def _in_reach(learner: Learner, focus: Focus) -> Focus:
    return focus if caps.fits(focus, learner.cap) else Focus()


def _pools(learner: Learner, focus: Focus, at_least: int = 0) -> list[Pool]:
    """The facts on offer, in groups that each get an equal share of the candidates."""
    if not focus.is_adaptive:
        return [_askable(caps.under(learner.cap, focus.facts()))]
    opened = open_skills(learner)
    pools = [_skill_pool(skill, learner.cap) for skill in opened if skill is not Skill.TIMES_1]
    for skill in Skill:
        if not at_least or len({fact for pool in pools for fact in pool}) >= at_least:
            break
        if skill not in opened and not (skill.table and learner.cap):  # repeats come before an unmet sign
            pools.append(_skill_pool(skill, learner.cap))
    return _filled(pools)


@cache
def _skill_pool(skill: Skill, cap: int | None) -> Pool:
    facts = caps.under(cap, facts_of(skill))
    return facts and _askable(facts)


def _askable(facts: Pool) -> Pool:
    """When every sum makes the same number, "10" would always be right, so ask for a part instead."""
    first = facts[0]
    if all(fact.result == first.result for fact in facts):
        if len({fact.parts for fact in facts}) == 1:
            # One picked fact: its own form stays, but two more keep the answer from being a habit.
            return tuple(dict.fromkeys((*facts, *(form for fact in facts for form in _missing(fact)))))
        return tuple(dict.fromkeys(form for fact in facts for form in _missing(fact)))
    made = {fact.parts for fact in facts if fact.op in (Op.ADD, Op.MUL)}
    if len(made) > 1 and all(fact.whole == first.whole for fact in facts):
        forms = (_missing(fact) if fact.op in (Op.ADD, Op.MUL) else _missing(fact)[1:] for fact in facts)
        return tuple(dict.fromkeys(form for group in forms for form in group))
    return facts


def _missing(fact: Fact) -> tuple[Fact, ...]:
    # Any number fits ? × 0 = 0.
    if fact.unknown is not Place.RESULT or (not fact.additive and not fact.whole):
        return (fact,)
    return Fact(fact.a, fact.op, fact.b, Place.FIRST), Fact(fact.a, fact.op, fact.b, Place.SECOND)


def _filled(pools: Iterable[Pool]) -> list[Pool]:
    return [pool for pool in pools if pool]


def _without(pools: list[Pool], avoid: list[Fact]) -> list[Pool]:
    """Leaves out the avoided facts in every form, else in the form asked, else only the last one."""
    if not avoid:
        return pools
    sums = {(fact.a, fact.op, fact.b) for fact in avoid}
    return (
        _filled([fact for fact in pool if (fact.a, fact.op, fact.b) not in sums] for pool in pools)
        or _filled([fact for fact in pool if fact not in avoid] for pool in pools)
        or _filled([fact for fact in pool if fact != avoid[-1]] for pool in pools)
        or pools
    )


class _Chooser:
    def __init__(self, learner: Learner, focus: Focus, day: date, rng: Random) -> None:
        self.learner, self.day, self.rng = learner, day, rng
        self.mistakes = learner.recent_mistakes()
        # Aiming higher after a poor spell, and lower after a good one, corrects a biased forecast.
        surplus = learner.recent.count("1") - SUCCESS * len(learner.recent)
        self.aim = min(0.97, SUCCESS - surplus / 25)
        # What an adult chose must come up, however easy or hard it is.
        self.least = 1e-40 if focus.is_adaptive else 0.1
        self.weights: dict[Fact, float] = {}

    def easy(self, pools: list[Pool]) -> Fact:
        missed = {fact.plain for fact in self.mistakes}
        return max(
            self._candidates(pools),
            key=lambda fact: self.learner.forecast(fact, self.day) - 0.2 * (fact.plain in missed),
        )

    def choose(self, pools: list[Pool]) -> Fact:
        struggling = self.aim > 0.92
        if self.rng.random() < MISTAKE_SHARE / (1 + 2 * struggling) and (mistake := self._mistake(pools)):
            return mistake
        candidates = self._candidates(pools)
        if self.rng.random() < FINISHING_SHARE and (
            nearly := next(filter(self._can_finish, candidates), None)
        ):
            return nearly
        if not struggling and self.rng.random() < STALE_SHARE:
            stalest = max(candidates, key=self._staleness)
            if self._staleness(stalest) >= 1:
                return stalest
        return self.rng.choices(candidates, [self._weight(fact) for fact in candidates])[0]

    def _candidates(self, pools: list[Pool]) -> list[Fact]:
        return [self.rng.choice(self.rng.choice(pools)) for _ in range(CANDIDATES)]

    def _mistake(self, pools: list[Pool]) -> Fact | None:
        """The oldest mistake on offer, in the form that was missed if possible."""
        forms: dict[tuple[int, Op, int], list[Fact]] = {
            (fact.a, fact.op, fact.b): [] for fact in self.mistakes
        }
        for fact in (fact for pool in pools for fact in pool if (fact.a, fact.op, fact.b) in forms):
            forms[fact.a, fact.op, fact.b].append(fact)
        for mistake in reversed(self.mistakes):
            if offered := forms[mistake.a, mistake.op, mistake.b]:
                return next((fact for fact in offered if fact == mistake), self.rng.choice(offered))
        return None

    def _can_finish(self, fact: Fact) -> bool:
        record = self.learner.practice(fact)
        return record.status is Status.NEARLY and record.last_day < self.day.toordinal()

    def _staleness(self, fact: Fact) -> float:
        record = self.learner.practice(fact)
        days = self.day.toordinal() - record.last_day if record.tries else 0
        return days / (STALE_DAYS * max(1, record.run))

    def _weight(self, fact: Fact) -> float:
        if fact not in self.weights:
            distance = (self.learner.forecast(fact, self.day) - self.aim) / WIDTH
            self.weights[fact] = self.learner.need(fact, self.day) * (exp(-(distance**2) / 2) + self.least)
        return self.weights[fact]
