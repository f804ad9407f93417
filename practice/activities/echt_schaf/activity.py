from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from practice.activities.echt_schaf import HUNT, PHOTOS, hunts, lessons, simulated
from practice.learning.focus import Focus
from practice.models.assignments import Assignment, Goal, Progress
from practice.models.hunts import HuntResult
from practice.models.people import Child
from practice.models.plays import Play
from practice.playing.activity import Activity
from practice.reports.hunts import outcome_of
from practice.services.sample.playing import Sitting


class EchtSchaf(Activity[Any]):
    area = lesson = HUNT

    load = staticmethod(hunts.load)
    lead_in = staticmethod(lessons.lead_in)

    def start_assigned(self, child: Child, progress: Progress, *, now: datetime) -> Play:
        return hunts.start(
            child, sums=self.has_sums, focus=progress.focus, assignment=progress.assignment, now=now
        )

    def round_ends(self, play: Play, place: int) -> Iterable[datetime]:
        return (
            [] if HuntResult.objects.filter(play=play, kept=0).exists() else super().round_ends(play, place)
        )

    def rounds_in_words(self, count: int) -> str:
        return ngettext("%(count)d hunt", "%(count)d hunts", count) % {"count": count}

    def close_expired(self, *, now: datetime, child: Child | None = None) -> int:
        return hunts.close_expired(now=now, child=child) if child else hunts.close_abandoned(now=now)

    def report(self, play: Play, child: Child, *, now: datetime) -> dict[str, Any]:
        return {
            "template": "reports/parts/hunt.html",
            "styles": ("css/hunt-photos.css", "css/reports-hunt.css"),
            "without_sums": not self.has_sums,
            "hunt": outcome_of(play, now=now),
        }

    def simulate(self, sitting: Sitting, assignment: Assignment | None, stops_after: int | None) -> Play:
        return simulated.simulate_hunt(sitting, sums=self.has_sums)


class PhotoHunt(EchtSchaf):
    key = HUNT
    name = _("Echt Schaf")
    about = _("The memory game. It has no sums.")
    why_not = _("It has no sums, so it cannot practise these.")
    art = "es-shaun"
    tile = "hunt/tile.html"
    has_sums = False
    popularity = 15

    def serves(self, focus: Focus, goal: str) -> bool:
        return focus.is_adaptive and goal != Goal.ANSWERS

    def objection(self, focus: Focus) -> tuple[str, str]:
        if focus.is_adaptive:
            return "goal", gettext("Echt Schaf has no sums, so its goal is a number of rounds.")
        return "activity", gettext("Echt Schaf has no sums. Sum photos can practise these.")


class SumPhotoHunt(EchtSchaf):
    key = PHOTOS
    name = _("Sum photos")
    about = _("Echt Schaf, with a sum on every photo.")
    art = "camera"
    popularity = 11
