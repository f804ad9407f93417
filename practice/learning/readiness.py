"""What a child is ready for: skills, the deck and the size of numbers."""

from statistics import fmean

from practice.games.sheepless import Deck
from practice.learning.ages import AgeBand
from practice.learning.learner import Learner
from practice.learning.skills import Skill

READY = 0.82
STRUGGLING = 0.62  # well below READY, so that the deck does not flap
CERTAIN = 0.92  # a forecast this high needs no tries in the skill itself
SKILL_TRIES = 6
DECK_TRIES = 20


class _Path:
    """One child's way through the skills."""

    def __init__(self, learner: Learner) -> None:
        self.learner, self.years = learner, learner.age_band.years
        self.sound: dict[Skill, bool] = {}

    def is_open(self, skill: Skill) -> bool:
        return (skill.age <= self.years and not skill.table) or all(map(self._is_sound, skill.builds_on))

    def _is_sound(self, skill: Skill) -> bool:
        if skill not in self.sound:
            self.sound[skill] = self.is_open(skill) and self._can_build_on(skill)
        return self.sound[skill]

    def _can_build_on(self, skill: Skill) -> bool:
        level = self.learner.level(skill)
        if skill.age < self.years:
            return level >= STRUGGLING
        return level >= (READY if len(self.learner.recent_in(skill)) >= SKILL_TRIES else CERTAIN)


def open_skills(learner: Learner) -> tuple[Skill, ...]:
    """The skills that adaptive questions may come from: those whose foundations are in place."""
    return tuple(filter(_Path(learner).is_open, Skill))


def open_tables(learner: Learner) -> set[int]:
    """The times tables that the child is ready for."""
    return {skill.table for skill in open_skills(learner) if skill.table}


def ready_deck(learner: Learner, current: str | None = None) -> Deck:
    """The deck to play next, given the last one."""
    if current != Deck.FIVE and _ready_to_multiply(learner):
        return Deck.TIMES
    return ready_adding_deck(learner, current)


def decks_reached(learner: Learner) -> set[Deck]:
    """The decks that the child would be dealt as they stand, and every deck of an earlier stage."""
    dealt: list[Deck] = []
    while (deck := ready_adding_deck(learner, dealt[-1] if dealt else None)) not in dealt:
        dealt.append(deck)
    if _ready_to_multiply(learner):
        dealt.append(Deck.TIMES)
    stage = max(deck.makeup.stage for deck in dealt)
    return {*dealt, *(deck for deck in Deck if deck.makeup.stage < stage)}


def ready_adding_deck(learner: Learner, current: str | None = None) -> Deck:
    """Like `ready_deck`, among the decks that add and subtract."""
    first = Deck.FIVE if learner.age_band is AgeBand.YOUNGEST else Deck.CLASSIC
    last = next((deck for deck in Deck if deck == current and not deck.multiplies), first)
    if learner.first_tries < DECK_TRIES:
        return last
    if last is Deck.FIVE:
        ready = _mastered(learner, last) and _manages(learner, Deck.CLASSIC, margin=0.08)
        return Deck.CLASSIC if ready else last
    if last is Deck.CLASSIC and not _mastered(learner, last):
        return last if _manages(learner, last) else Deck.FIVE
    # The two big decks take turns. Staying on one asks less than coming to it.
    for deck in (Deck.TENS, Deck.TWENTY) if last is Deck.TWENTY else (Deck.TWENTY, Deck.TENS):
        if _manages(learner, deck, margin=0.0 if deck is last else 0.05):
            return deck
    return Deck.CLASSIC


def number_range(learner: Learner) -> int:
    """The largest total that the child should be asked to add up to."""
    path = _Path(learner)
    reach = 5
    for limit, skill in ((10, Skill.ADD_WITHIN_10), (20, Skill.CROSSING_TEN), (100, Skill.WITHIN_100)):
        if not path.is_open(skill) or learner.level(skill) < STRUGGLING:
            break
        reach = limit
    return min(reach, learner.cap or reach)


def _ready_to_multiply(learner: Learner) -> bool:
    """A child needs the first three tables open or, as the deck itself can open them, the big decks."""
    if learner.first_tries < DECK_TRIES or not _mastered(learner, Deck.CLASSIC):
        return False
    # The forecast for a table never tried rests on age, which is too little to go on alone.
    promising = learner.age_band.years >= Skill.TIMES_2.age and _mastered(learner, Deck.TWENTY)
    if not (promising or _practised(learner, Deck.TIMES)):
        return False
    first = list(filter(_Path(learner).is_open, map(Skill, Deck.TIMES.makeup.skills)))
    if not first or fmean(map(learner.level, first)) < STRUGGLING + 0.05:
        return False
    return len(first) == len(Deck.TIMES.makeup.skills) or all(
        _mastered(learner, deck) and _practised(learner, deck) for deck in (Deck.TWENTY, Deck.TENS)
    )


def _practised(learner: Learner, deck: Deck) -> bool:
    return sum(len(learner.recent_in(Skill(key))) for key in deck.makeup.skills) >= DECK_TRIES


def _level(learner: Learner, deck: Deck) -> float:
    return fmean(learner.level(Skill(key)) for key in deck.makeup.skills)


def _mastered(learner: Learner, deck: Deck) -> bool:
    return _level(learner, deck) >= READY


def _manages(learner: Learner, deck: Deck, margin: float = 0.0) -> bool:
    return _level(learner, deck) >= STRUGGLING + margin
