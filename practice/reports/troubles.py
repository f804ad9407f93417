"""What is hard: repeated kinds of mistake, and the skill in which a child needs help."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from practice.learning.diagnosis import Mistake, diagnose
from practice.learning.facts import Fact
from practice.learning.skills import Skill
from practice.learning.tries import Kind
from practice.reports.digests import Digest, Miss
from practice.reports.figures import Band

REPEATS = 3
SHARE = 0.2  # of wrong answers: among hundreds, any label fits a few by chance
EXAMPLES = 3

_diagnose = lru_cache(maxsize=8192)(diagnose)


@dataclass(frozen=True, slots=True)
class Pattern:
    mistake: Mistake
    times: int
    out_of: int  # wrong answers
    examples: list[Miss]


def patterns_in(misses: Iterable[Miss]) -> list[Pattern]:
    """Commonest first. An answer that fits two kinds counts once, for the commoner.

    A photo's wrong choices were written by us, so they say nothing of how the child thinks.
    """
    left = [
        (miss, _diagnose(miss.question.fact, miss.given))
        for miss in misses
        if miss.given is not None and miss.question.kind is not Kind.PHOTO
    ]
    total = sum(miss.times for miss, _ in left)
    patterns = []
    while True:
        counts = dict.fromkeys(Mistake, 0)
        for miss, labels in left:
            for label in labels:
                counts[label] += miss.times
        mistake = max(counts, key=counts.__getitem__)
        if counts[mistake] < max(REPEATS, SHARE * total):
            return patterns
        # The clearest examples fit no other kind; then the most repeated, then the newest.
        fitting = [(miss, labels) for miss, labels in reversed(left) if mistake in labels]
        fitting.sort(key=lambda entry: (len(entry[1]), -entry[0].times))
        examples: dict[tuple[Fact, int | None], Miss] = {}
        for miss, _ in fitting[: 2 * EXAMPLES]:
            examples.setdefault((miss.question.fact, miss.given), miss)
        patterns.append(Pattern(mistake, counts[mistake], total, list(examples.values())[:EXAMPLES]))
        left = [(miss, labels) for miss, labels in left if mistake not in labels]


def skill_needing_help(digest: Digest) -> Skill | None:
    """Of the skills under the line, the one most surely so."""
    weak = {skill: tally.likely[1] for skill, tally in digest.skills.items() if tally.band is Band.WEAK}
    return min((skill for skill in Skill if skill in weak), key=weak.__getitem__, default=None)


def misses_in(digest: Digest, skill: Skill) -> list[Miss]:
    return [miss for miss in digest.misses if skill in miss.question.skills]


def most_missed(misses: Iterable[Miss], count: int) -> list[Fact]:
    times: Counter[Fact] = Counter()
    for miss in misses:
        times[miss.question.fact] += miss.times
    return sorted(times, key=lambda fact: (-times[fact], fact))[:count]
