"""The hint: there is a sum; start with this card; the picture."""

from collections.abc import Callable
from enum import StrEnum

from practice.bots import Need, fact_of
from practice.games.sheepless import Draw, Match, Move, Position, Product, Sum, legal_moves
from practice.learning.facts import Fact, Op
from practice.learning.tries import Help
from practice.playing.actions import Lay

OFFER_AFTER = 2  # missed sums in a row
HELP_AT_STEP = (Help.NONE, Help.NUDGE, Help.CARD, Help.PICTURE)


class HintKind(StrEnum):
    SUM = "sum"
    MATCH = "match"
    OTHER = "other"  # a wolf, a shepherd or a black sheep
    DRAW = "draw"

    @classmethod
    def of(cls, move: Move) -> "HintKind":
        kinds: dict[type, HintKind] = {Sum: cls.SUM, Product: cls.SUM, Match: cls.MATCH, Draw: cls.DRAW}
        return kinds.get(type(move), cls.OTHER)

    @property
    def steps(self) -> int:
        return {HintKind.SUM: 3, HintKind.DRAW: 1}.get(self, 2)


def sums_in_hand(position: Position, known: Callable[[Fact], bool] = lambda _: True) -> list[Sum]:
    """The known sums of two sheep or, when there are none, those with a lamb."""
    sums = [move for move in legal_moves(position) if isinstance(move, Sum) and known(fact_of(move))]
    return [move for move in sums if not move.lamb] or sums


def hinted_lay(move: Move | None, step: int) -> Lay | None:
    """The order and the sign of a hinted sum, once the hint has pointed at a card."""
    if not isinstance(move, Sum) or HELP_AT_STEP[step] not in (Help.CARD, Help.PICTURE):
        return None
    return Lay(move.cards, Op(move.sign))


def as_hinted(lay: Lay, hinted: Lay | None) -> Lay:
    """A sheep and a lamb can make three sums. Unless the child chose a sign, they mean the hinted one."""
    return hinted if hinted and lay in (Lay(hinted.cards), Lay(hinted.cards[::-1])) else lay


def move_to_hint(position: Position, need: Need, known: Callable[[Fact], bool] = lambda _: True) -> Move:
    """The sum that the child needs most, or else a match, another move or the draw."""
    if sums := sums_in_hand(position, known):
        return max(sums, key=lambda move: need(fact_of(move)))
    return next(move for move in legal_moves(position) if not isinstance(move, Sum))
