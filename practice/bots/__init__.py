"""The bots: a view, a level and a random source give a move. docs/bots.md explains them."""

from practice.bots.cast import Bot, Style
from practice.bots.choosing import choose_move
from practice.bots.strength import Pin, Strength, sleepiness
from practice.bots.tutoring import Need, fact_of

__all__ = ["Bot", "Need", "Pin", "Strength", "Style", "choose_move", "fact_of", "sleepiness"]
