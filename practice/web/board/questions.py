"""A question as the board shows and says it."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from practice.games.sheepless import Deck
from practice.learning.facts import Fact, Op, Place
from practice.learning.tries import Source
from practice.playing.question import QuestionView
from practice.web.board import pieces

ONE_TAP_LIMIT = 20
_INVERSE = {Op.ADD: Op.SUB, Op.SUB: Op.ADD, Op.MUL: Op.DIV, Op.DIV: Op.MUL}


@dataclass(frozen=True)
class Prompt:
    pieces: list[SafeString]
    say: str
    pad: SafeString
    fact: Fact | None  # for the picture, once the child has missed or asked
    given: int | None
    shown: bool
    asking: Fact | None = None  # for the picture at a seat that always has it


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
        asking=question.fact or _fact_of(question),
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


def _fact_of(question: QuestionView) -> Fact:
    """A view leaves out the unknown number, which the other two give."""
    a, op, b, result = question.a, question.op, question.b, question.result or 0
    if a is None:
        return Fact(Fact(result, _INVERSE[op], b or 0).result, op, b or 0, Place.FIRST)
    if b is None:
        other = Fact(result, _INVERSE[op], a) if op in (Op.ADD, Op.MUL) else Fact(a, op, result)
        return Fact(a, op, other.result, Place.SECOND)
    return Fact(a, op, b)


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
