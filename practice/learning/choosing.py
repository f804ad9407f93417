"""Which fact to ask next, and the answers to offer with it."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date
from math import exp
from random import Random

from practice.learning.facts import Fact, Op, Place
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.readiness import open_skills
from practice.learning.skills import Skill, facts_of

SUCCESS = 0.82  # the share of right answers to aim for
WIDTH = 0.07  # how far from the aim a forecast may lie and still be likely to be picked
CANDIDATES = 30
MISTAKE_SHARE = 0.3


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

    `avoid` holds facts just asked, and `within` caps every number in the fact. Each gives way when it
    would leave nothing in the focus to ask.
    """
    return _choose(learner, _pools(learner, focus, within), day, rng, list(avoid), comfort=True)


def pick_facts(learner: Learner, focus: Focus, day: date, rng: Random, n: int) -> list[Fact]:
    """Facts for `n` sum photos. None repeats until every fact on offer has been used."""
    pools = _pools(learner, focus, None)
    size = len({fact for pool in pools for fact in pool})
    picked: list[Fact] = []
    for count in range(n):
        used = picked[count - count % size :]
        picked.append(_choose(learner, pools, day, rng, used, comfort=False))
    return picked


def four_choices(fact: Fact, rng: Random) -> tuple[int, ...]:
    """The answer and three near misses, shuffled. They are evenly spaced, so none stands out."""
    answer, step = fact.answer, _step(fact, rng)
    rank = rng.randrange(4)
    if rank * step > answer:
        rank = 0  # any other way out of negative numbers would favour a middle one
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


def _pools(learner: Learner, focus: Focus, within: int | None) -> list[Sequence[Fact]]:
    """The facts on offer, in groups that each get an equal share of the candidates."""
    if focus.is_adaptive:
        skills = [skill for skill in open_skills(learner) if skill is not Skill.TIMES_1]
        pools = [_askable(facts_of(skill)) for skill in skills]
    else:
        pools = [_askable(focus.facts())]
    if within is None:
        return pools
    capped: list[Sequence[Fact]] = [[fact for fact in pool if fact.whole <= within] for pool in pools]
    return [pool for pool in capped if pool] or pools[:1]


def _askable(facts: Sequence[Fact]) -> Sequence[Fact]:
    """When every sum makes the same number, "10" would always be right, so ask for a part instead."""
    first = facts[0]
    if all(fact.result == first.result for fact in facts):
        if len({fact.parts for fact in facts}) == 1:
            # One picked fact: its own form stays, but two more keep the answer from being a habit.
            return tuple(dict.fromkeys((*facts, *(form for fact in facts for form in _missing(fact)))))
        return tuple(dict.fromkeys(form for fact in facts for form in _missing(fact)))
    if all(fact.whole == first.whole for fact in facts):
        forms = (_missing(fact) if fact.op in (Op.ADD, Op.MUL) else _missing(fact)[1:] for fact in facts)
        return tuple(dict.fromkeys(form for group in forms for form in group))
    return facts


def _missing(fact: Fact) -> tuple[Fact, ...]:
    # Any number fits ? × 0 = 0.
    if fact.unknown is not Place.RESULT or (not fact.additive and not fact.whole):
        return (fact,)
    return Fact(fact.a, fact.op, fact.b, Place.FIRST), Fact(fact.a, fact.op, fact.b, Place.SECOND)


def _choose(
    learner: Learner,
    pools: list[Sequence[Fact]],
    day: date,
    rng: Random,
    avoid: Collection[Fact],
    *,
    comfort: bool,
) -> Fact:
    pools = _without(pools, avoid)
    candidates = [rng.choice(pools[rng.randrange(len(pools))]) for _ in range(CANDIDATES)]
    if comfort and learner.errors_in_a_row >= 2:
        missed = {fact.plain for fact in learner.recent_mistakes()}
        return max(candidates, key=lambda fact: (fact.plain not in missed, learner.forecast(fact, day)))
    aim = _aim(learner)
    if rng.random() < MISTAKE_SHARE * (1 if aim < 0.92 else 0.4):
        for mistake in reversed(learner.recent_mistakes()):
            forms = [
                fact
                for pool in pools
                for fact in pool
                if (fact.a, fact.op, fact.b) == (mistake.a, mistake.op, mistake.b)
            ]
            if forms:
                return mistake if mistake in forms else rng.choice(forms)
    weights = [
        learner.need(fact, day) * (exp(-(((learner.forecast(fact, day) - aim) / WIDTH) ** 2) / 2) + 1e-30)
        for fact in candidates
    ]
    return rng.choices(candidates, weights)[0]


def _without(pools: list[Sequence[Fact]], avoid: Collection[Fact]) -> list[Sequence[Fact]]:
    """Leaves out each avoided fact in all its forms, or failing that only in the form that was asked."""
    if not avoid:
        return pools
    sums, forms = {(fact.a, fact.op, fact.b) for fact in avoid}, set(avoid)
    left: list[Sequence[Fact]] = [[f for f in pool if (f.a, f.op, f.b) not in sums] for pool in pools]
    if not any(left):
        left = [[fact for fact in pool if fact not in forms] for pool in pools]
    return [pool for pool in left if pool] or pools


def _aim(learner: Learner) -> float:
    """Aims higher after a poor spell and lower after a good one, which corrects a biased forecast."""
    surplus = learner.recent.count("1") - SUCCESS * len(learner.recent)
    return min(0.97, SUCCESS + 0.03 - surplus / 25)
