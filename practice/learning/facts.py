"""A fact: one sum with one place to fill in."""

import re
from dataclasses import dataclass
from enum import StrEnum


class Op(StrEnum):
    ADD = "+"
    SUB = "-"
    MUL = "x"
    DIV = "/"

    @property
    def sign(self) -> str:
        """The operator as a child sees it."""
        return {"+": "+", "-": "−", "x": "×", "/": "÷"}[self.value]


class Place(StrEnum):
    """Which number of `a op b = result` is unknown."""

    FIRST = "first"
    SECOND = "second"
    RESULT = "result"


_KEY = re.compile(r"([0-9]{1,4})([-+x/])([0-9]{1,4})(?::(first|second))?")


@dataclass(frozen=True, slots=True, order=True)
class Fact:
    a: int
    op: Op
    b: int
    unknown: Place = Place.RESULT

    @property
    def result(self) -> int:
        match self.op:
            case Op.ADD:
                return self.a + self.b
            case Op.SUB:
                return self.a - self.b
            case Op.MUL:
                return self.a * self.b
            case Op.DIV:
                return self.a // self.b

    @property
    def answer(self) -> int:
        if self.unknown is Place.RESULT:
            return self.result
        return self.a if self.unknown is Place.FIRST else self.b

    @property
    def additive(self) -> bool:
        return self.op in (Op.ADD, Op.SUB)

    @property
    def whole(self) -> int:
        """The number that the parts make: 7 in both 3 + 4 and 7 − 3, and 12 in 12 ÷ 4."""
        return self.result if self.op in (Op.ADD, Op.MUL) else self.a

    @property
    def parts(self) -> tuple[int, int]:
        """The two numbers that make the whole, smaller first."""
        other = self.a if self.op in (Op.ADD, Op.MUL) else self.result
        return min(other, self.b), max(other, self.b)

    @property
    def plain(self) -> "Fact":
        """The same sum with the result unknown."""
        return self if self.unknown is Place.RESULT else Fact(self.a, self.op, self.b)

    @property
    def key(self) -> str:
        """The stored form, such as `7-3` or `2+7:second`. It gives the answer away."""
        place = "" if self.unknown is Place.RESULT else f":{self.unknown}"
        return f"{self.a}{self.op}{self.b}{place}"

    @classmethod
    def parse(cls, key: str) -> "Fact":
        found = _KEY.fullmatch(key)
        if not found:
            raise ValueError(f"not a fact: {key!r}")
        fact = cls(int(found[1]), Op(found[2]), int(found[3]), Place(found[4] or "result"))
        if (fact.op is Op.DIV and (fact.b == 0 or fact.a % fact.b)) or fact.result < 0:
            raise ValueError(f"no whole result: {key!r}")
        return fact

    def written(self, blank: object = "?") -> str:
        """The sum with `blank` in the unknown place, such as `2 + ? = 9`."""
        a = blank if self.unknown is Place.FIRST else self.a
        b = blank if self.unknown is Place.SECOND else self.b
        result = blank if self.unknown is Place.RESULT else self.result
        return f"{a} {self.op.sign} {b} = {result}"

    def __str__(self) -> str:
        return self.written()
