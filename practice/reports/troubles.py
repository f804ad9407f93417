"""What is hard: repeated kinds of mistake, and the skill in which a child needs help."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from heapq import nlargest
from operator import itemgetter

from practice.learning.diagnosis import Mistake
from practice.learning.facts import Fact
from practice.learning.skills import Skill
from practice.learning.tries import Kind
from practice.reports.figures import ENOUGH, WEAK_UNDER, Band, Tally
from practice.reports.first_tries import FirstTries, Miss

REPEATS = 3
SHARE = 0.2  # of wrong answers: among hundreds, any label fits a few by chance
EXAMPLES = 3


@dataclass(frozen=True, slots=True)
class Pattern:
    mistake: Mistake
    times: int
    out_of: int  # every wrong first try but the time-outs, so that it agrees with the counts beside it
    examples: list[Miss]


def patterns_in(misses: Iterable[tuple[Miss, int]]) -> list[Pattern]:
    """Commonest first. An answer that fits two kinds counts once, for the commoner.

    A photo's wrong choices were written by us, so they say nothing of how the child thinks.
    """
    # Newest first, and by the kinds that they fit.
    left: dict[tuple[Mistake, ...], list[tuple[Miss, int]]] = defaultdict(list)
    wrong = 0
    for entry in reversed(list(misses)):
        wrong += 0 if entry[0].timed_out else entry[1]
        if entry[0].given is not None and entry[0].question.kind is not Kind.PHOTO:
            left[entry[0].mistakes].append(entry)
    sizes = {kinds: sum(times for _, times in entries) for kinds, entries in left.items()}
    total = sum(sizes.values())
    patterns: list[Pattern] = []
    while True:
        counts = {mistake: sum(sizes[kinds] for kinds in left if mistake in kinds) for mistake in Mistake}
        mistake = max(counts, key=counts.__getitem__)
        if counts[mistake] < max(REPEATS, SHARE * total):
            return patterns
        # The clearest examples fit no other kind; then come the most repeated.
        examples: dict[tuple[Fact, int | None], Miss] = {}
        for kinds in sorted((kinds for kinds in left if mistake in kinds), key=len):
            for miss, _ in nlargest(2 * EXAMPLES, left.pop(kinds), key=itemgetter(1)):
                examples.setdefault((miss.question.fact, miss.given), miss)
        patterns.append(Pattern(mistake, counts[mistake], wrong, list(examples.values())[:EXAMPLES]))


def hardest_skill(skills: Mapping[Skill, Tally]) -> Skill | None:
    """Of the skills under the line, the one most surely so."""
    weak = {skill: tally.likely[1] for skill, tally in skills.items() if tally.band is Band.WEAK}
    return min(weak, key=weak.__getitem__, default=None)


def scattered_trouble(tries: FirstTries) -> tuple[Tally, list[tuple[Miss, int]]] | None:
    """Answers under the line that no one skill accounts for: all of them, or those in barely asked skills."""
    if tries.tally.band is Band.WEAK:
        return tries.tally, tries.misses
    few = {skill for skill, tally in tries.skills.items() if not tally.enough}
    if sum(tries.skills[skill].wrong for skill in few) <= ENOUGH * (100 - WEAK_UNDER) / 100:
        return None
    tally = tries.by(lambda topic: few.isdisjoint(topic.skills))[False]
    misses = [entry for entry in tries.misses if not few.isdisjoint(entry[0].question.skills)]
    return (tally, misses) if tally.band is Band.WEAK else None


def most_missed(misses: Iterable[tuple[Miss, int]], count: int) -> list[Fact]:
    missed: dict[Fact, int] = defaultdict(int)
    for miss, times in misses:
        missed[miss.question.fact] += times
    return nlargest(count, missed, key=missed.__getitem__)
