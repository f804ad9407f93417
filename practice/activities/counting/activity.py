from dataclasses import replace
from datetime import datetime
from math import ceil

from django.utils.translation import gettext_lazy as _

from practice.activities.counting import KEY, machine, runs
from practice.activities.counting.machine import LENGTH, Run
from practice.learning.focus import Focus
from practice.models.assignments import Assignment, Goal, Progress
from practice.models.people import Child
from practice.models.plays import Play
from practice.playing.activity import Activity
from practice.services.sample.playing import Sitting


class CountingSheep(Activity[Run]):
    key = area = KEY
    name = _("Counting sheep")
    about = _("One sum after another. The quickest way to practise.")
    art = "sheep-jump"
    tile = "counting/tile.html"
    drills = True
    popularity = 40

    act = staticmethod(machine.act)
    view = staticmethod(machine.view)

    def start_assigned(self, child: Child, progress: Progress, *, now: datetime) -> Play:
        left = progress.left(now)
        evened = ceil(left / ceil(left / LENGTH))  # 12 is 6 and 6, not 10 and 2
        length = LENGTH if progress.goal == Goal.ROUNDS else evened
        return runs.start(child, focus=progress.focus, length=length, assignment=progress.assignment, now=now)

    def drill_on(self, child: Child, focus: Focus, length: int, *, now: datetime) -> Play:
        return runs.to_resume(child, focus) or runs.start(child, focus=focus, length=length, now=now)

    def load(self, play: Play) -> Run:
        return replace(Run.from_json(play.state), focus=runs.focus_of(play))

    def simulate(self, sitting: Sitting, assignment: Assignment | None, stops_after: int | None) -> Play:
        focus = assignment.focus if assignment else Focus()
        return sitting.play_on(
            runs.start(sitting.child, focus=focus, assignment=assignment, rng=sitting.rng, now=sitting.now),
            lambda run: (
                sitting.player.reply(run.question) if run.question and run.jumped != stops_after else None
            ),
        )
