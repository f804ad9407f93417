"""What is chosen before a play starts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from practice.bots import Bot, Pin
from practice.games.sheepless import LONG_NIGHT, NIGHT, SEATS, SHORT_NIGHT, Deck, deal, parse_deal
from practice.learning.focus import Focus

ROUNDS = (1, 2, 4)
# A play keeps the rules that it began with. In edition 1, a black sheep on Twenty goes by weight alone,
# every round opens with Counting sheep, and questions are not rationed.
EDITION = 2


def seats_against(bots: int = 2) -> tuple[Bot | None, ...]:
    """One child, in seat 0, and the first of the bots."""
    if bots + 1 not in SEATS:
        raise ValueError(f"a child plays against 1 to 5 bots, not {bots}")
    return (None, *list(Bot)[:bots])


@dataclass(frozen=True, slots=True)
class TableSettings:
    """Raises ValueError for a game that cannot be played."""

    seats: tuple[Bot | None, ...] = seats_against()  # None is a person
    rounds: int = 4
    deck: Deck | None = None  # None chooses each round's deck for the child
    level: Pin | None = None  # None follows the child's results
    long_night: bool = False
    just_play: bool = False  # no Counting sheep, asked sums or count
    focus: Focus = field(default_factory=Focus)
    deal: str = ""  # fixes the first round, on Classic unless the deck is pinned: see `parse_deal`
    tutoring: bool = True
    edition: int = EDITION
    own_deck: bool = False  # the child picked the deck
    grown_ups: tuple[int, ...] = ()  # the people who are asked nothing and record nothing
    one_device: bool = False  # the people hand one screen round
    open_hands: bool = False  # on that screen, they see each other's cards
    short_night: bool = False  # it wins over a long one

    def __post_init__(self) -> None:
        if len(self.seats) not in SEATS or not self.children:
            raise ValueError("a table has 2 to 6 seats, and a child in at least one")
        if self.rounds not in ROUNDS:
            raise ValueError(f"a game has 1, 2 or 4 rounds, not {self.rounds}")
        if self.deal:
            deal(self.deck or Deck.CLASSIC, len(self.seats), 0, fixed=parse_deal(self.deal))

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, bot in enumerate(self.seats) if bot is None)

    @property
    def children(self) -> tuple[int, ...]:
        return tuple(
            seat for seat, bot in enumerate(self.seats) if bot is None and seat not in self.grown_ups
        )

    @property
    def is_shared(self) -> bool:
        return self.seats.count(None) > 1

    @property
    def night(self) -> int:
        if self.short_night:
            return SHORT_NIGHT
        return LONG_NIGHT if self.long_night else NIGHT

    @property
    def cards_first(self) -> bool:
        return self.edition > 1

    @property
    def weight_only(self) -> bool:
        return self.edition == 1

    def to_json(self) -> dict[str, Any]:
        return {
            "seats": [bot and bot.value for bot in self.seats],
            "rounds": self.rounds,
            "deck": self.deck and self.deck.value,
            "level": self.level and self.level.value,
            "long_night": self.long_night,
            "just_play": self.just_play,
            "focus": None if self.focus.is_adaptive else self.focus.to_json(),
            "deal": self.deal,
            "tutoring": self.tutoring,
            **({"own_deck": True} if self.own_deck else {}),
            **({"short_night": True} if self.short_night else {}),
            **(
                {"company": [list(self.grown_ups), self.one_device, self.open_hands]}
                if self.is_shared
                else {}
            ),
        } | ({"edition": self.edition} if self.edition > 1 else {})

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "TableSettings":
        grown_ups, one_device, open_hands = data.get("company", ((), False, False))
        return cls(
            seats=tuple(bot and Bot(bot) for bot in data["seats"]),
            rounds=data["rounds"],
            deck=data["deck"] and Deck(data["deck"]),
            level=data["level"] and Pin(data["level"]),
            long_night=data["long_night"],
            just_play=data["just_play"],
            focus=Focus.from_json(data["focus"]),
            deal=data["deal"],
            tutoring=data["tutoring"],
            edition=data.get("edition", 1),
            own_deck=data.get("own_deck", False),
            grown_ups=tuple(grown_ups),
            one_device=one_device,
            open_hands=open_hands,
            short_night=data.get("short_night", False),
        )
