"""On a Times deck a child is asked, hinted and marked only on tables that they are ready for or were set."""

from random import Random

from practice.games.sheepless import Deck
from practice.learning.facts import Fact, Op
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.readiness import open_tables
from practice.learning.skills import Skill

DIVISION_SHARE = 0.45  # of the products that could be asked either way


def tables_for(learner: Learner, focus: Focus, deck: Deck) -> list[int]:
    """Whoever chose the deck has set its first table."""
    skills = (*focus.skills, Skill(deck.makeup.skills[0]))
    return sorted(open_tables(learner) | {skill.table for skill in skills if skill.table})


def is_known(fact: Fact, tables: tuple[int, ...], focus: Focus) -> bool:
    """A product belongs to the table of either factor, and a division only to its divisor's."""
    if fact.b in tables or (fact.op is Op.MUL and fact.a in tables):
        return True
    return bool(focus.picked) and Focus(facts=focus.picked).includes(fact)


def ask_product(product: Fact, tables: tuple[int, ...], focus: Focus, rng: Random) -> Fact | None:
    """Another seat's `7 × 8` as it is or, with the factor face down, as `56 ÷ 7`. None if unknown."""
    division = Fact(product.result, Op.DIV, product.a)
    forms = [fact for fact in (product, division) if is_known(fact, tables, focus)]
    forms = [fact for fact in forms if focus.includes(fact)] or forms
    return forms[-1 if rng.random() < DIVISION_SHARE else 0] if forms else None
