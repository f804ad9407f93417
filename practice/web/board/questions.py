"""A question as the board shows and says it."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from practice.games.sheepless import Deck
from practice.learning.facts import Fact, Op
from practice.learning.tries import Source
from practice.playing.question import QuestionView
from practice.web.board import pieces

ONE_TAP_LIMIT = 20


@dataclass(frozen=True)
class Prompt:
    pieces: list[SafeString]
    say: str
    pad: SafeString
    fact: Fact | None  # for the picture, once the child has missed or asked
    given: int | None
    shown: bool


def prompt(question: QuestionView, deck: Deck | None = None) -> Prompt:
    """With a deck, the question's numbers are its cards."""

    def piece(value: int | None) -> SafeString:
        if value is None:
            return pieces.blank("lamb" if question.source is Source.LAMB else "back")
        return pieces.card(value, deck) if deck else pieces.number(value, dots=question.limit <= 10)

    b, result = piece(question.b), piece(question.result)
    if deck and question.op is Op.DIV and question.a:
        a = pieces.product(question.a, pieces.card(question.cards[0], deck))
    else:
        a = piece(question.a)
    if deck and question.op is Op.MUL and question.source is Source.PLAYED:
        result = pieces.product(result, pieces.card(question.cards[1], deck))
    return Prompt(
        pieces=[a, pieces.sign(question.op), b, pieces.sign("="), result],
        say=said(question.fact) if question.fact and question.shown else asked(question),
        pad=_pad(question),
        fact=question.fact,
        given=question.wrong[-1] if question.wrong else None,
        shown=question.shown,
    )


def asked(question: QuestionView) -> str:
    parts = {"a": question.a, "sign": _sign(question.op), "b": question.b, "result": question.result}
    if question.a is None:
        return _("What %(sign)s %(b)s makes %(result)s?") % parts
    if question.b is None:
        return _("%(a)s %(sign)s what makes %(result)s?") % parts
    return _("What is %(a)s %(sign)s %(b)s?") % parts


def said(fact: Fact) -> str:
    parts = {"a": fact.a, "sign": _sign(fact.op), "b": fact.b, "result": fact.result}
    return _("%(a)s %(sign)s %(b)s makes %(result)s.") % parts


def _sign(op: Op) -> str:
    return str(pieces.SIGNS[op])


def _pad(question: QuestionView) -> SafeString:
    typed = question.limit > ONE_TAP_LIMIT
    return pieces.partial(
        "board/pad.html",
        limit=question.limit,
        typed=typed,
        keys=(*range(1, 10), 0) if typed else range(question.limit + 1),
        tried=() if typed else tuple(sorted(question.wrong)),
        answer=question.fact.answer if question.fact and question.shown and not typed else None,
        shown=question.shown,
    )
