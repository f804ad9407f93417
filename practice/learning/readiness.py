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


def ready_deck(learner: Learner, current: str | None = None) -> Deck:
    """The deck for the next round, given the last one."""
    first = Deck.FIVE if learner.age_band is AgeBand.YOUNGEST else Deck.CLASSIC
    last = next((deck for deck in Deck if deck == current), first)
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
    return reach


def _level(learner: Learner, deck: Deck) -> float:
    return fmean(learner.level(Skill(key)) for key in deck.makeup.skills)


def _mastered(learner: Learner, deck: Deck) -> bool:
    return _level(learner, deck) >= READY


def _manages(learner: Learner, deck: Deck, margin: float = 0.0) -> bool:
    return _level(learner, deck) >= STRUGGLING + margin
