"""The bots as characters: what each is fond of, how their faces react, and the score against them."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from practice.activities.sheepless.head_to_head import HeadToHead, head_to_head
from practice.activities.sheepless.machine import Step, StepKind
from practice.bots import Bot, Style
from practice.games.sheepless import LAMB
from practice.models.people import Child
from practice.web.board import pieces
from practice.web.templatetags.art import art, avatar

# For each style: its drawing, its words, and the kind of step that shows it.
_STYLES = {
    Style.SUMS: ("i-plus", _("%(name)s loves sums."), StepKind.SUM),
    Style.LAMBS: ("lamb", _("%(name)s saves up lambs."), None),
    Style.MATCHES: ("i-equals", _("%(name)s loves to match."), StepKind.MATCH),
    Style.SHEPHERDS: ("shepherd", _("%(name)s loves the shepherd."), StepKind.SHEPHERD),
    Style.WOLVES: ("wolf", _("%(name)s loves wolves."), StepKind.WOLF),
}


class Mood(StrEnum):
    """The sprite has each bot in each of these, as `owl-glad`."""

    GLAD = "glad"
    SHOCKED = "shocked"
    SAD = "sad"


@dataclass(frozen=True)
class RivalTile:
    bot: Bot
    face: SafeString
    fond_of: str
    style_words: str
    score: HeadToHead
    child_face: str

    @property
    def score_words(self) -> str:
        parts = {"name": self.bot.given_name, **self.score._asdict()}
        return gettext("Games won: you %(won)d, %(name)s %(lost)d.") % parts


def tiles(child: Child | None, bots: Iterable[Bot] = Bot) -> list[RivalTile]:
    scores = head_to_head(child) if child else {}
    return [
        RivalTile(
            bot,
            art(bot, f"face {bot}"),
            fond_of(bot),
            _STYLES[bot.style][1] % {"name": bot.given_name},
            scores.get(bot, HeadToHead(0, 0)),
            avatar(child) if child else "",
        )
        for bot in bots
    ]


def face(bot: Bot, look: Mood | int) -> SafeString:
    """In a mood, or as sleepy as that number."""
    return art(f"{bot}-{look}", f"face {bot}")


@cache
def fond_of(bot: Bot | None) -> str:
    return pieces.partial("sheepless/fond_of.html", symbol=_STYLES[bot.style][0]) if bot else ""


def is_favourite(step: Step, bot: Bot) -> bool:
    return bot.style is Style.LAMBS if LAMB in step.cards else step.kind is _STYLES[bot.style][2]


def moods(step: Step, bot: Bot | None) -> dict[int, Mood]:
    """How the seats take a step, which `bot` made, or else a person."""
    felt = {}
    if step.forced:
        felt[step.seat] = Mood.SAD
    elif step.target is not None or (bot and is_favourite(step, bot)):
        felt[step.seat] = Mood.GLAD
    if step.target is not None:
        felt[step.target] = Mood.SAD if step.kind is StepKind.BLACK_SHEEP else Mood.SHOCKED
    return felt
