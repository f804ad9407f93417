from collections.abc import Sequence
from datetime import datetime
from random import Random
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from practice.activities.checks import KEY, machine, papers, results, sittings
from practice.activities.checks.machine import Check, Give, LookAt
from practice.learning.checks import USUAL_LENGTH
from practice.learning.focus import Focus
from practice.learning.tries import Source
from practice.models.assignments import Assignment, Goal, Progress
from practice.models.classes import Classroom
from practice.models.people import Child
from practice.models.plays import Play
from practice.playing.actions import Answer
from practice.playing.activity import Activity
from practice.playing.question import Question
from practice.reports.assignments import Results
from practice.services.assignments import Terms
from practice.services.sample.playing import Sitting


class Checks(Activity[Check]):
    key, area = KEY, "checks"
    name = _("Check")
    about = _("The same sums for everyone, with one try each and no hints.")
    own_form = "checks/buttons.html"
    art = "rosette"

    act = staticmethod(machine.act)
    view = staticmethod(machine.view)

    def serves(self, focus: Focus, goal: str) -> bool:
        return goal == Goal.ROUNDS and not focus.is_adaptive

    def serves_under(self, cap: int, focus: Focus) -> bool:
        return True  # a check is the same for everyone

    def start_assigned(self, child: Child, progress: Progress, *, now: datetime) -> Play:
        return sittings.start(child, progress.assignment, now=now)

    def load(self, play: Play) -> Check:
        return Check.from_json(play.state)

    def rounds_in_words(self, count: int) -> str:
        return gettext("one try at each sum")

    def results(self, shown: Results) -> dict[str, Any]:
        return {
            "figures": "checks/results.html",
            "check": results.of(shown),
            "copy_label": _("Repeat this check"),
        }

    def set_for_demo(
        self, classroom: Classroom, dated: Sequence[tuple[Terms, datetime]], rng: Random
    ) -> list[Assignment]:
        (terms, now), *later = dated
        first = papers.create(classroom, terms, length=USUAL_LENGTH, rng=rng, now=now)
        return [first, *(papers.repeat(first, terms, now=now) for terms, now in later)]

    def simulate(self, sitting: Sitting, assignment: Assignment | None, stops_after: int | None) -> Play:
        assert assignment
        allowed_ms = sittings.time_allowed(sitting.child, assignment.own_paper.seconds)

        def choose(check: Check) -> tuple[LookAt | Give, int] | None:
            if check.finished or check.number - 1 == stops_after:
                return None
            if not check.seen:
                return LookAt("sample", allowed_ms), 0
            reply, ms = sitting.player.reply(Question(check.number, check.fact, Source.CHECK))
            if allowed_ms and ms > allowed_ms:
                return Give(None, timed_out=True), allowed_ms
            return Give(reply.n if isinstance(reply, Answer) else None), ms

        seed = sitting.rng.getrandbits(62)
        return sitting.play_on(sittings.start(sitting.child, assignment, seed=seed, now=sitting.now), choose)
