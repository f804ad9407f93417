"""How a child's games against each bot have ended."""

from collections import Counter
from typing import NamedTuple

from practice.activities.sheepless import KEY
from practice.bots import Bot
from practice.models.people import Child
from practice.models.plays import Standing


class HeadToHead(NamedTuple):
    won: int  # games in which the child finished ahead of the bot
    lost: int


def head_to_head(child: Child) -> dict[Bot, HeadToHead]:
    """Of the child's finished games that count. A tie with a bot scores for neither."""
    seats = child.seats.filter(
        standing=Standing.COUNTED, shared=False, play__activity=KEY, play__finished_at__isnull=False
    )
    won: Counter[str] = Counter()
    lost: Counter[str] = Counter()
    for place, players, scores in seats.values_list("place", "play__settings__seats", "play__state__scores"):
        totals = [sum(points) for points in zip(*scores, strict=True)]
        for player, total in zip(players, totals, strict=False):
            won[player] += totals[place] < total
            lost[player] += totals[place] > total
    return {bot: HeadToHead(won[bot], lost[bot]) for bot in Bot}
