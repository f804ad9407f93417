"""One child's hunt, as an adult sees it."""

from dataclasses import dataclass
from datetime import datetime

from practice.activities.echt_schaf import hunts
from practice.games.echt_schaf import Row
from practice.models.hunts import HuntResult
from practice.models.people import Child
from practice.models.plays import Play
from practice.reports.hunts import ScoreSheet, sheet_of


@dataclass(frozen=True)
class HuntOutcome:
    result: HuntResult
    rows: tuple[Row, ...] | None  # None until it is over, since they would give a wrong keep away
    sheet: ScoreSheet | None
    # Release 0.1.0 stored a repeated sum as a retry, so that its misses are in no accuracy.
    repeats: int
    repeats_missed: int


def outcome_of(play: Play, child: Child, *, now: datetime) -> HuntOutcome | None:
    """None for a play that is no hunt."""
    result = HuntResult.objects.filter(play=play, child=child).select_related("tournament").first()
    if result is None:
        return None
    hunter = hunts.load(play).hunters[play.seat_of(child).place]
    over = result.ends_at is not None and (result.closed or result.ends_at <= now)
    sheet = sheet_of(result.tournament, now=now) if result.tournament else None
    repeats = hunter.sums.uncounted_repeats()
    return HuntOutcome(result, hunter.rows if over else None, sheet, len(repeats), repeats.count(False))
