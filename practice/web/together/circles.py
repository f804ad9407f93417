"""Whose tables a request may see. The way that a child signed in decides between class and family."""

from practice.services.dealing import Circle
from practice.web.actors import Actor


def circle_of(actor: Actor) -> Circle | None:
    """None for anyone but a child of a family, or of a class that plays together."""
    if actor.classroom:
        return actor.classroom if actor.classroom.plays_together else None
    return actor.parent
