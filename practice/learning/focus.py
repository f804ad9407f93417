"""A focus: the skills and single facts that an adult chose."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from practice.learning.facts import Fact, Op
from practice.learning.families import CATALOGUE
from practice.learning.skills import Skill, facts_of, skills_of


@dataclass(frozen=True, init=False)
class Focus:
    """With nothing chosen it is adaptive: it includes every fact, and the learner model picks."""

    skills: tuple[Skill, ...]
    picked: tuple[Fact, ...]

    def __init__(self, skills: Iterable[Skill | str] = (), facts: Iterable[Fact] = ()) -> None:
        chosen = {Skill(skill) for skill in skills}
        object.__setattr__(
            self, "skills", tuple(skill for skill in Skill if skill in chosen) if chosen else ()
        )
        object.__setattr__(self, "picked", tuple(sorted(set(facts))))

    @property
    def is_adaptive(self) -> bool:
        return not self.skills and not self.picked

    def includes(self, fact: Fact) -> bool:
        """A picked 3 + 4 includes 4 + 3 and the missing-number forms of both."""
        if self.is_adaptive or any(skill in self.skills for skill in skills_of(fact)):
            return True
        return fact.plain in self._picked_either_way

    @cached_property
    def _picked_either_way(self) -> frozenset[Fact]:
        return frozenset(fact for picked in self.picked for fact in _either_way(picked.plain))

    def facts(self) -> tuple[Fact, ...]:
        """The facts to ask, each once."""
        return _facts(self)

    def to_json(self) -> dict[str, list[str]]:
        return {"skills": [skill.value for skill in self.skills], "facts": [fact.key for fact in self.picked]}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any] | None) -> "Focus":
        """Raises ValueError for an unknown skill or a malformed fact."""
        stored = stored or {}
        return cls(stored.get("skills", ()), map(Fact.parse, stored.get("facts", ())))


def _either_way(fact: Fact) -> tuple[Fact, ...]:
    if fact.op in (Op.ADD, Op.MUL) and fact == fact.plain:
        return fact, Fact(fact.b, fact.op, fact.a)
    return (fact,)


@lru_cache(maxsize=256)
def _facts(focus: Focus) -> tuple[Fact, ...]:
    if focus.is_adaptive:
        return CATALOGUE
    facts = [fact for skill in focus.skills for fact in facts_of(skill)]
    facts += [fact for picked in focus.picked for fact in _either_way(picked)]
    return tuple(dict.fromkeys(facts))
