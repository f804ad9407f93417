"""What a wrong answer suggests, and the picture that explains the fact."""

from enum import StrEnum

from practice.learning.facts import Fact, Op, Place


class Mistake(StrEnum):
    OFF_BY_ONE = "off_by_one"
    WRONG_OPERATION = "wrong_operation"
    REPEATED_OPERAND = "repeated_operand"
    OFF_BY_TEN = "off_by_ten"
    REVERSED_DIGITS = "reversed_digits"


class Picture(StrEnum):
    NUMBER_LINE = "number_line"
    TWO_ROWS = "two_rows"
    TEN_FRAME = "ten_frame"
    BAR = "bar"
    TWO_TEN_FRAMES = "two_ten_frames"
    TENS = "tens"  # rods and ones
    ARRAY = "array"

    def can_show(self, fact: Fact) -> bool:
        if not fact.additive:
            return self is Picture.ARRAY
        small, large = fact.parts
        match self:
            case Picture.NUMBER_LINE:
                return fact.whole <= 20 and small >= 1
            case Picture.TWO_ROWS:
                return small >= 1 and large <= 10 and large - small <= 1
            case Picture.TEN_FRAME:
                return fact.whole <= 10
            case Picture.TWO_TEN_FRAMES:
                return 10 < fact.whole <= 20
            case Picture.TENS:
                return 20 < fact.whole <= 100
            case _:
                return self is Picture.BAR


def diagnose(fact: Fact, given: int | None) -> tuple[Mistake, ...]:
    """Every label that fits. They collide (5 + 1 = 5 has two), so name one only when it repeats."""
    answer = fact.answer
    if given is None or given == answer:
        return ()
    fits = {
        Mistake.OFF_BY_ONE: abs(given - answer) == 1,
        Mistake.WRONG_OPERATION: given in _by_other_operations(fact),
        Mistake.REPEATED_OPERAND: given in _visible(fact),
        Mistake.OFF_BY_TEN: abs(given - answer) == 10,
        Mistake.REVERSED_DIGITS: 10 <= answer <= 99 and str(given) == str(answer)[::-1],
    }
    return tuple(mistake for mistake in Mistake if fits[mistake])


def picture_for(fact: Fact, given: int | None = None) -> Picture:
    """The most fitting picture among those that can show the fact."""
    mistakes = diagnose(fact, given)
    small, large = fact.parts
    hops = small if fact.op is Op.ADD else fact.b
    wishes = (
        (Picture.ARRAY, True),
        # 5 + 1 = 4 is as likely a slip in counting as a subtraction.
        (Picture.BAR, Mistake.WRONG_OPERATION in mistakes and Mistake.OFF_BY_ONE not in mistakes),
        (Picture.TENS, True),
        (Picture.TWO_TEN_FRAMES, Mistake.OFF_BY_TEN in mistakes or Mistake.REVERSED_DIGITS in mistakes),
        (Picture.NUMBER_LINE, Mistake.OFF_BY_ONE in mistakes and hops <= 5),
        (Picture.TEN_FRAME, fact.whole == 10),
        (Picture.BAR, fact.unknown is not Place.RESULT),
        (Picture.NUMBER_LINE, hops <= 2 and small != large),
        (Picture.TWO_ROWS, True),
        (Picture.TWO_TEN_FRAMES, True),
        (Picture.TEN_FRAME, 5 in fact.parts or fact.op is Op.ADD),
    )
    return next((picture for picture, fits in wishes if fits and picture.can_show(fact)), Picture.BAR)


def _visible(fact: Fact) -> tuple[int, int]:
    if fact.unknown is Place.RESULT:
        return fact.a, fact.b
    return fact.b if fact.unknown is Place.FIRST else fact.a, fact.result


def _by_other_operations(fact: Fact) -> tuple[int, ...]:
    small, large = sorted(_visible(fact))
    if fact.additive:
        return large + small, large - small
    return large + small, large - small, large * small
