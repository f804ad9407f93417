"""A check's results: by child, by fact, and against the time before."""

from collections import Counter
from dataclasses import dataclass

from django.template.defaultfilters import floatformat

from practice.activities.checks.machine import Check
from practice.learning.facts import Fact
from practice.learning.tries import Source, Try
from practice.models.plays import Seat, Standing
from practice.reports import checks
from practice.reports.assignments import Result, Results
from practice.reports.checks import Comparison, Score
from practice.reports.figures import Tally
from practice.reports.levels import Level, level_of, placed_level

MOST_TO_PRACTISE = 8


@dataclass(frozen=True)
class ChildLine:
    result: Result
    score: Score | None
    seat: Seat | None  # the sitting that gave the score
    check: Check | None
    sat_again: bool  # an adult left another sitting out

    @property
    def finished(self) -> bool:
        return bool(self.score and self.score.finished)

    @property
    def right(self) -> int:
        return self.score.right if self.score else 0

    @property
    def longest_time(self) -> str:
        """In seconds, with the local decimal sign. Empty where there was no limit."""
        times = self.check.times if self.check else ()
        return "" if None in times or not times else floatformat(max(filter(None, times)) / 1000, "-2")

    @property
    def tries(self) -> list[Try]:
        return self.check.tries if self.check else []

    @property
    def other_times(self) -> list[float | None]:
        """The seconds that the child was allowed, where they were not the paper's. None is no limit."""
        allowed = [ms and ms / 1000 for ms in self.check.times] if self.check else []
        return [seconds for seconds in allowed if seconds != self.result.assignment.own_paper.seconds]

    @property
    def level(self) -> Level:
        asked = Counter(level_of(one.fact) for one in self.tries)
        right = Counter(level_of(one.fact) for one in self.tries if one.right)
        return placed_level({level: Tally(right[level], tries) for level, tries in asked.items()})


@dataclass(frozen=True)
class FactLine:
    fact: Fact
    tally: Tally
    timed_out: int


@dataclass(frozen=True)
class CheckResults:
    children: list[ChildLine]
    finished: int
    tally: Tally  # of those who finished, like the facts
    facts: list[FactLine]  # the most missed first
    places: bool  # the paper starts low enough, and spans enough levels, to say where a child should start
    times_set: int
    comparison: Comparison | None  # with the time before

    @property
    def any_passed(self) -> bool:
        return any(line.score.passed for line in self.children if line.score)

    @property
    def to_practise(self) -> list[Fact]:
        if all(line.result.has_left for line in self.children):
            return []
        return [line.fact for line in self.facts if line.tally.wrong][:MOST_TO_PRACTISE]


def of(results: Results) -> CheckResults:
    check = results.assignment
    repeats = checks.repeats_of(check)
    earlier = repeats[: repeats.index(check)][-1:]
    scores = checks.scores_in([*earlier, check])
    children = lines_of(results, scores[check.pk])
    done = [line for line in children if line.finished]
    tries = [one for line in done for one in line.tries]
    right = Counter(one.fact for one in tries if one.right)
    late = Counter(one.fact for one in tries if one.source is Source.TIMEOUT)
    listed = {line.result.child.pk for line in children}  # a group's, if the page is narrowed to one
    paper = check.own_paper.facts
    levels = set(map(level_of, paper))
    facts = [FactLine(fact, Tally(right[fact], len(done)), late[fact]) for fact in sorted(paper)]
    return CheckResults(
        children,
        len(done),
        Tally.sum(line.tally for line in facts),
        sorted(facts, key=lambda line: line.tally.right),
        Level.WITHIN_5 in levels and len(levels) > 2,
        len(repeats),
        checks.compare(earlier[0], check, scores, listed.__contains__) if earlier else None,
    )


def lines_of(results: Results, scores: checks.Scores) -> list[ChildLine]:
    seats = list(results.assignment.seats.exclude(play__version=0).select_related("play"))
    by_play = {seat.play_id: seat for seat in seats}
    left_out = {seat.child_id for seat in seats if seat.standing == Standing.EXCLUDED}
    lines = []
    for result in results.children:
        score = scores.get(result.child.pk)
        seat = by_play.get(score.play_id) if score else None
        state = Check.from_json(seat.play.state) if seat else None
        lines.append(ChildLine(result, score, seat, state, bool(score) and result.child.pk in left_out))
    return lines
