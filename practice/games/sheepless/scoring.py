"""Points and places. The fewest points win."""

from collections.abc import Sequence

from practice.games.sheepless.cards import BLACK_SHEEP, Card, Deck

THREE_BLACK_SHEEP = -30


def card_points(card: Card, deck: Deck = Deck.CLASSIC) -> int:
    if isinstance(card, int):
        return deck.weight(card)
    return 15 if card is BLACK_SHEEP else 10


def hand_points(cards: Sequence[Card], deck: Deck = Deck.CLASSIC) -> int:
    if cards.count(BLACK_SHEEP) == 3:
        return THREE_BLACK_SHEEP + sum(card_points(card, deck) for card in cards if card is not BLACK_SHEEP)
    return sum(card_points(card, deck) for card in cards)


def places(points: Sequence[int]) -> tuple[int, ...]:
    """Each seat's place, from 1. A tie is shared: 4, 4 and 9 points come 1st, 1st and 3rd."""
    return tuple(1 + sum(other < own for other in points) for own in points)


def win_share(points: Sequence[int], seat: int) -> float:
    """1 for a win, 0 for a loss, and an equal part of a shared win."""
    return 1 / points.count(points[seat]) if points[seat] == min(points) else 0.0
