from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from random import Random
from typing import Any

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from practice.activities.echt_schaf import HUNT, PHOTOS, hunts, lessons, machine, shared_hunts, simulated
from practice.activities.echt_schaf.machine import Hunt, HuntAction, HuntView
from practice.activities.echt_schaf.report import outcome_of
from practice.learning.focus import Focus
from practice.models.assignments import Assignment, Goal, Progress
from practice.models.people import Child
from practice.models.plays import Play, Seat
from practice.playing.activity import ADAPTIVE, Activity
from practice.playing.outcome import Outcome, Pupil
from practice.services.sample.playing import Sitting


class EchtSchaf(Activity[Hunt]):
    """No time passes in `act` and `view`. Pages act through `hunts.act_for`, which has the clock."""

    area = lesson = HUNT
    players = range(1, shared_hunts.PLAYERS.stop)
    offers = frozenset({"tournament"})

    load = staticmethod(hunts.load)
    keep_results = staticmethod(hunts.keep_results)
    lead_in = staticmethod(lessons.lead_in)

    def start_assigned(self, child: Child, progress: Progress, *, now: datetime) -> Play:
        return hunts.start(
            child, sums=self.has_sums, focus=progress.focus, assignment=progress.assignment, now=now
        )

    def start_together(
        self,
        seats: Sequence[Seat],
        *,
        bots: int = 0,
        choices: Mapping[str, Any] = {},
        focus: Focus = ADAPTIVE,
        now: datetime,
    ) -> Play:
        """No bot hunts. `tournament` is a number of hunts."""
        racing, length = not choices.get("one_device"), choices.get("tournament") or 1
        return shared_hunts.start(
            seats, sums=self.has_sums, racing=racing, length=length, focus=focus, now=now
        )

    def act(
        self, state: Hunt, place: int, action: HuntAction, pupils: Mapping[int, Pupil], rng: Random
    ) -> Outcome[Hunt]:
        return machine.act(state, place, action, state.touched)

    def view(self, state: Hunt, place: int) -> HuntView:
        return machine.view(state, place, state.touched)

    def is_over(self, play: Play) -> bool:
        together = machine.HuntSettings.from_json(play.settings).together
        return super().is_over(play) and not (together and len(together.earlier) + 1 < together.length)

    def round_ends(self, play: Play, place: int) -> Iterable[datetime]:
        own = play.hunts.filter(child__in=play.seats.filter(place=place).values("child"))
        return [one.ends_at for one in own.filter(closed=True, kept__gt=0) if one.ends_at]

    def rounds_in_words(self, count: int) -> str:
        return ngettext("%(count)d hunt", "%(count)d hunts", count) % {"count": count}

    def close_expired(self, *, now: datetime, child: Child | None = None) -> int:
        return hunts.close_expired(now=now, child=child) if child else hunts.close_abandoned(now=now)

    def report(self, play: Play, child: Child, *, now: datetime) -> dict[str, Any]:
        return {
            "template": "reports/parts/hunt.html",
            "styles": ("css/hunt-photos.css", "css/reports-hunt.css"),
            "without_sums": not self.has_sums,
            "hunt": outcome_of(play, child, now=now),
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
        return focus.is_adaptive and goal == Goal.ROUNDS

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
