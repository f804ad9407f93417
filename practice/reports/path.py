"""A child's way through each school year's facts. It counts, and judges nobody against their age."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from practice.learning.facts import Fact
from practice.learning.learner import Learner
from practice.learning.records import Record
from practice.learning.skills import Skill
from practice.learning.years import Naming, SchoolYear, years_of
from practice.reports.first_tries import SLIPPED, DayRow
from practice.reports.periods import LATELY, Period


@dataclass(frozen=True, slots=True)
class Known:
    """Some facts, each in one of three states."""

    secure: int
    learning: int  # asked, and not secure
    unasked: int

    @property
    def total(self) -> int:
        return self.secure + self.learning + self.unasked


@dataclass(frozen=True, slots=True)
class Stretch:
    """One year of the path, as it stands today."""

    year: SchoolYear
    known: Known
    skills: dict[Skill, Known]


@dataclass(frozen=True, slots=True)
class YearPath:
    stretches: list[Stretch]
    current: Stretch
    # The current year's skill with most facts on the way, and those facts, or else the next to be asked.
    ahead: tuple[Skill, list[Fact]] | None


@dataclass(frozen=True, slots=True)
class Growth:
    """How many of one year's facts were secure as a period began, and as each of its steps ended."""

    before: int
    steps: list[int]

    @property
    def gained(self) -> int:
        return self.steps[-1] - self.before


def path_of(learner: Learner, naming: Naming) -> YearPath:
    """A fact that was asked with support is being learnt, and is never secure for that."""
    records = {fact.key: record for fact, record in learner.practised().items()}
    secure = set(learner.secure_keys())

    def known(keys: Collection[str]) -> Known:
        asked, sure = len(records.keys() & keys), len(secure.intersection(keys))
        return Known(sure, asked - sure, len(keys) - asked)

    stretches = [
        Stretch(year, known(year.keys), {skill: known(facts) for skill, facts in year.parts.items()})
        for year in years_of(naming)
    ]
    current = _current(stretches, records)
    return YearPath(stretches, current, _ahead(current, records, secure))


def _current(stretches: Sequence[Stretch], records: Mapping[str, Record]) -> Stretch:
    """The year with most of the facts asked lately, or the next one when all of its facts are secure."""
    since = max((record.last_day for record in records.values()), default=0) - 7 * LATELY
    lately = {key for key, record in records.items() if record.last_day > since}
    counts: Counter[int] = Counter()
    for place, stretch in enumerate(stretches):
        counts[place] = len(lately & stretch.year.keys)
        lately -= stretch.year.keys  # a fact speaks for the first year that has it
    onward = stretches[counts.most_common(1)[0][0] :]
    return next((one for one in onward if one.known.secure < one.known.total), onward[-1])


def _ahead(
    stretch: Stretch, asked: Collection[str], secure: Collection[str]
) -> tuple[Skill, list[Fact]] | None:
    unfinished = {skill: known for skill, known in stretch.skills.items() if known.secure < known.total}
    if not unfinished:
        return None
    skill = max(unfinished, key=lambda skill: unfinished[skill].learning)
    facts = stretch.year.parts[skill]
    begun = [fact for key, fact in facts.items() if key in asked and key not in secure]
    return skill, begun or [fact for key, fact in facts.items() if key not in asked]


def growth_of(rows: Sequence[DayRow], years: Sequence[SchoolYear], steps: Sequence[Period]) -> list[Growth]:
    """For each year. `rows` run from the child's first day."""
    secure: set[str] = set()
    counts, done = [], 0
    for last in (steps[0].first.toordinal() - 1, *(step.last.toordinal() for step in steps)):
        while done < len(rows) and rows[done].day.toordinal() <= last:
            for word in rows[done].turned.split():
                (secure.discard if word[0] == SLIPPED else secure.add)(word.removeprefix(SLIPPED))
            done += 1
        counts.append([len(secure & year.keys) for year in years])
    return [Growth(before, after) for before, *after in zip(*counts, strict=True)]


def secured_in(rows: Sequence[DayRow]) -> list[Fact]:
    """The facts that were secure as these days ended and not as they began, newest first."""
    changed: dict[str, bool] = {}
    for word in "".join([row.turned for row in rows]).split():
        key = word.removeprefix(SLIPPED)
        if changed.pop(key, None) is None:  # a fact turns one way and then the other, so two cancel
            changed[key] = word == key
    return [Fact.parse(key) for key, secure in reversed(changed.items()) if secure]


def newly_secure(rows: Sequence[DayRow], learner: Learner) -> list[Fact]:
    """Those of `secured_in` that still are."""
    return [fact for fact in secured_in(rows) if learner.record(fact).secure]
