"""A fact's three numbers, and the only place where they become numerals."""

from dataclasses import dataclass

from practice.learning.facts import Fact, Op, Place
from practice.web import notation
from practice.web.pictures.shapes import MIDDLE, Asking, Label, Look

CHIP_Y = 87
_SIGN_WIDTH = 24

_QUESTIONS = {
    (Op.ADD, Place.FIRST): Asking.MISSING,
    (Op.ADD, Place.SECOND): Asking.MISSING,
    (Op.ADD, Place.RESULT): Asking.ALTOGETHER,
    (Op.SUB, Place.FIRST): Asking.AT_FIRST,
    (Op.SUB, Place.SECOND): Asking.TAKEN,
    (Op.SUB, Place.RESULT): Asking.LEFT,
    (Op.MUL, Place.FIRST): Asking.GROUPS,
    (Op.MUL, Place.SECOND): Asking.EACH,
    (Op.MUL, Place.RESULT): Asking.ALTOGETHER,
    (Op.DIV, Place.FIRST): Asking.ALTOGETHER,
    (Op.DIV, Place.SECOND): Asking.EACH,
    (Op.DIV, Place.RESULT): Asking.GROUPS,
}

# The looks of a, b and the result.
_LOOKS = {
    Op.ADD: (Look.FIRST, Look.SECOND, Look.WHOLE),
    Op.SUB: (Look.WHOLE, Look.TAKEN, Look.FIRST),
    Op.MUL: (Look.GROUP, Look.FIRST, Look.WHOLE),
    Op.DIV: (Look.WHOLE, Look.FIRST, Look.GROUP),
}


@dataclass(frozen=True, slots=True)
class Amount:
    value: int
    look: Look
    asked: bool
    hidden: bool

    def label(self, x: float, y: float, sign: str = "") -> Label:
        text = "?" if self.hidden else f"{sign}{self.value}"
        return Label(x, y, text, Look.ASKED if self.asked else self.look)


@dataclass(frozen=True, slots=True)
class Amounts:
    """A fact as a whole and two parts: two addends, left and taken, or groups and their size."""

    op: Op
    question: Asking
    a: Amount
    b: Amount
    result: Amount

    @classmethod
    def of(cls, fact: Fact, *, reveal: bool) -> "Amounts":
        def amount(value: int, place: Place, look: Look) -> Amount:
            asked = place is fact.unknown
            if asked and question is Asking.MISSING:
                look = Look.MISSING
            return Amount(value, look, asked, hidden=asked and not reveal)

        question = _QUESTIONS[fact.op, fact.unknown]
        a, b, result = map(amount, (fact.a, fact.b, fact.result), Place, _LOOKS[fact.op])
        return cls(fact.op, question, a, b, result)

    @property
    def whole(self) -> Amount:
        return self.result if self.op in (Op.ADD, Op.MUL) else self.a

    @property
    def parts(self) -> tuple[Amount, Amount]:
        return (self.a if self.op in (Op.ADD, Op.MUL) else self.result), self.b

    @property
    def parts_to_count(self) -> tuple[Amount, Amount]:
        """The parts in counting order: on from the known one, or from the larger when both are known."""
        first, second = self.parts
        if self.op is Op.ADD and (first.asked or (self.whole.asked and second.value > first.value)):
            return second, first
        return first, second

    def sentence(self) -> list[Label]:
        """The sum along the foot of the picture, each numeral in the colour of what it counts."""
        widths = [amount.label(0, 0).width for amount in (self.a, self.b, self.result)]
        left = MIDDLE - sum(widths) / 2 - _SIGN_WIDTH
        sign = left + widths[0] + _SIGN_WIDTH / 2
        equals = sign + widths[1] + _SIGN_WIDTH
        return [
            self.a.label(left + widths[0] / 2, CHIP_Y),
            Label(sign, CHIP_Y, notation.local(self.op.sign)),
            self.b.label((sign + equals) / 2, CHIP_Y),
            Label(equals, CHIP_Y, "="),
            self.result.label(equals + (_SIGN_WIDTH + widths[2]) / 2, CHIP_Y),
        ]
