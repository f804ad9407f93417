"""What every activity's state machine is told of a child, and what it gives back for an action."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, Generic, Protocol, TypeVar

from practice.bots import Strength
from practice.learning.facts import Fact
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.tries import Try
from practice.playing.actions import Refusal

Entry = list[Any]


class PlayState(Protocol):
    @property
    def finished(self) -> bool: ...

    def to_json(self) -> dict[str, Any]: ...


State = TypeVar("State", bound=PlayState)


@dataclass(frozen=True, slots=True)
class Pupil:
    learner: Learner
    strength: Strength
    day: date  # the child's local day

    def need(self, fact: Fact, focus: Focus) -> float:
        """Any fact of the focus comes before any other."""
        return self.learner.need(fact, self.day) + focus.includes(fact)


@dataclass(slots=True)
class Outcome(Generic[State]):
    """With a refusal, the state is the same and there is nothing to store. Seats go by their places."""

    state: State
    refusal: Refusal | None = None
    log: list[Any] = field(default_factory=list)  # to append to the play's
    tries: list[tuple[int, Try]] = field(default_factory=list)
    missed: list[tuple[int, Fact]] = field(default_factory=list)  # sums that could have been laid
    strengths: dict[int, Strength] = field(default_factory=dict)  # those that changed
    round_ended: bool = False  # a round, a hunt or a run is complete
    steps: list[Any] = field(default_factory=list)  # what everyone saw happen
    sat_out: tuple[int, ...] = ()  # the seats for which that round does not count
