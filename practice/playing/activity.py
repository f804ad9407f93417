"""All that the rest of the site knows of an activity."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from random import Random
from typing import TYPE_CHECKING, Any, Generic

from practice.games.sheepless import Deck
from practice.learning import caps
from practice.learning.focus import Focus
from practice.playing.outcome import Outcome, Pupil, State

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from practice.models.assignments import Assignment, Progress
    from practice.models.classes import Classroom
    from practice.models.people import Child
    from practice.models.plays import Play, Seat
    from practice.reports.assignments import Results
    from practice.services.assignments import Terms
    from practice.services.sample.playing import Sitting

ADAPTIVE = Focus()


class Activity(ABC, Generic[State]):
    key: str  # stored with its plays and assignments, so it can never change
    area: str  # the namespace of its routes, one of which is `play`
    name: StrOrPromise
    about: StrOrPromise  # for an adult who sets it
    why_not: StrOrPromise = ""  # beside it on that form, for a focus that it cannot serve
    art: str  # a symbol in the sprite
    tile = ""  # the template of its tile on a child's home
    # The template of the buttons that set it, if the assignment form cannot. It has `edit` and `copy` routes.
    own_form = ""
    players = range(1, 2)  # how many people can take part
    offers: frozenset[str] = frozenset()  # the choices that `start_together` takes
    has_sums = True
    drills = False  # it is nothing but questions, all of them in focus
    lesson = ""  # what a child has met once they have had its lesson
    popularity = 0  # its share of the demo's plays

    # Starting

    def serves(self, focus: Focus, goal: str) -> bool:
        return True

    def serves_under(self, cap: int, focus: Focus) -> bool:
        """Whether a child with this cap on their numbers is still asked that focus."""
        return caps.fits(focus, cap)

    def objection(self, focus: Focus) -> tuple[str, StrOrPromise]:
        """The field of the assignment form to change when `serves` is false, and why."""
        return "activity", self.why_not

    @abstractmethod
    def start_assigned(self, child: Child, progress: Progress, *, now: datetime) -> Play:
        """A new play, about as long as what is left of the goal."""

    def drill_on(self, child: Child, focus: Focus, length: int, *, now: datetime) -> Play:
        """The child's unfinished play of this focus, or a new one of so many questions."""
        raise ValueError(f"{self.key} does not drill")

    def start_together(
        self,
        seats: Sequence[Seat],
        *,
        bots: int = 0,
        choices: Mapping[str, Any] = {},
        focus: Focus = ADAPTIVE,
        now: datetime,
    ) -> Play:
        """A new play for these unsaved seats, which are in the order of their places."""
        raise ValueError(f"{self.key} is played alone")

    def deck_for(self, children: Sequence[Child], focus: Focus, /) -> Deck | None:
        """The deck that a shared table starts with, where it offers a choice."""
        return None

    def lead_in(self, child: Child, play: Play, *, now: datetime) -> Play:
        """The lesson that leads to `play`, or the play itself for a child who has had it."""
        return play

    # Playing

    @abstractmethod
    def load(self, play: Play, /) -> State:
        """The whole truth, secrets included. Pages get a `view`."""

    @abstractmethod
    def act(
        self, state: State, place: int, action: Any, pupils: Mapping[int, Pupil], rng: Random, /
    ) -> Outcome[State]:
        """Never raises on an action: what cannot be done is refused."""

    @abstractmethod
    def view(self, state: State, place: int, /) -> Any:
        """What that seat may see."""

    def concerns(self, entries: Iterable[Any], place: int, /) -> bool:
        """Whether these log entries outdate what that seat's page offers."""
        return True

    def keep_results(self, play: Play, outcome: Outcome[State], *, now: datetime) -> None:
        """Store whatever else follows from a move. It is called in the move's transaction."""
        return

    # Ending

    def is_over(self, play: Play) -> bool:
        """False while its players have more to do together, even if that is in a play that follows it."""
        return play.finished_at is not None

    def round_ends(self, play: Play, place: int) -> Iterable[datetime]:
        """When each round that counts for that seat ended."""
        return [play.finished_at] if play.finished_at else []

    def rounds_in_words(self, count: int) -> str:
        """Empty where they are simply called rounds."""
        return ""

    def close_expired(self, *, now: datetime, child: Child | None = None) -> int:
        """End the plays whose time has run out, and say how many: one child's, or everyone's."""
        return 0

    def results(self, shown: Results) -> dict[str, Any]:
        """To replace an assignment's usual results: a template as `figures`, and what it shows."""
        return {}

    def report(self, play: Play, child: Child, *, now: datetime) -> dict[str, Any]:
        """For the play's page in the child's report: a `template`, its `styles` and what it shows."""
        return {}

    def set_for_demo(
        self, classroom: Classroom, dated: Sequence[tuple[Terms, datetime]], rng: Random
    ) -> list[Assignment]:
        """What its own form would set at each of these moments: an assignment, and then its repeats."""
        raise ValueError(f"{self.key} has no form of its own")

    @abstractmethod
    def simulate(self, sitting: Sitting, assignment: Assignment | None, stops_after: int | None) -> Play:
        """One play by a child of the demo, who may walk away after some questions."""
