"""The five bots, in the order that they join a table, and what each is fond of."""

from enum import StrEnum

from practice.games.sheepless import LAMB, Match, Move, Shepherd, Sum, Wolf


class Style(StrEnum):
    SUMS = "sums"
    LAMBS = "lambs"  # hoards them, where the others play what they are fond of
    MATCHES = "matches"
    SHEPHERDS = "shepherds"
    WOLVES = "wolves"

    @classmethod
    def of(cls, move: Move) -> "Style | None":
        """The style that is fond of this move."""
        if LAMB in move.cards:
            return cls.LAMBS
        kinds = {Sum: cls.SUMS, Match: cls.MATCHES, Shepherd: cls.SHEPHERDS, Wolf: cls.WOLVES}
        return next((style for kind, style in kinds.items() if isinstance(move, kind)), None)


class Bot(StrEnum):
    """The value is the id of the bot's drawing in the sprite."""

    OLLI = "owl"
    HAZEL = "hedgehog"
    DOTTY = "duck"
    CLOVER = "cow"
    COSMO = "cat"

    @property
    def given_name(self) -> str:
        return self.name.title()

    @property
    def style(self) -> Style:
        return _STYLES[self]


_STYLES = dict(zip(Bot, Style, strict=True))
