"""The five bots, in the order that they join a table."""

from enum import StrEnum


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
