"""What a child is ready for: skills, the deck and the size of numbers."""

from practice.learning.ages import AgeBand
from practice.learning.learner import Learner
from practice.learning.skills import Skill

READY = 0.82
STRUGGLING = 0.62  # well below READY, so that the deck does not flap
CERTAIN = 0.92  # a forecast this high needs no tries in the skill itself
SKILL_TRIES = 6
DECK_TRIES = 20

_WITHIN_10 = (Skill.ADD_WITHIN_10, Skill.SUBTRACT_WITHIN_10)
_DECK_SKILLS = {
    "five": (Skill.BONDS_TO_5,),
    "classic": _WITHIN_10,
    "twenty": (Skill.TEENS, Skill.CROSSING_TEN),
    "tens": (Skill.WHOLE_TENS,),
}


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


def ready_deck(learner: Learner, current: str | None = None) -> str:
    """The deck for the next round, given the last one: five, classic, twenty or tens."""
    if current is None or current not in _DECK_SKILLS:
        current = "five" if learner.age_band is AgeBand.YOUNGEST else "classic"
    if learner.first_tries < DECK_TRIES:
        return current
    if current == "five":
        ready = _mastered(learner, "five") and _manages(learner, "classic", margin=0.08)
        return "classic" if ready else "five"
    if current == "classic" and not _manages(learner, "classic"):
        return "five"
    if current == "classic" and not _mastered(learner, "classic"):
        return "classic"
    # The two big decks take turns. Staying on one asks less than coming to it.
    for deck in ("tens", "twenty") if current == "twenty" else ("twenty", "tens"):
        if _manages(learner, deck, margin=0.0 if deck == current else 0.05):
            return deck
    return "classic"


def number_range(learner: Learner) -> int:
    """The largest total that the child should be asked to add up to."""
    path = _Path(learner)
    reach = 5
    for limit, skill in ((10, Skill.ADD_WITHIN_10), (20, Skill.CROSSING_TEN), (100, Skill.WITHIN_100)):
        if not path.is_open(skill) or learner.level(skill) < STRUGGLING:
            break
        reach = limit
    return reach


def _level(learner: Learner, deck: str) -> float:
    skills = _DECK_SKILLS[deck]
    return sum(map(learner.level, skills)) / len(skills)


def _mastered(learner: Learner, deck: str) -> bool:
    return _level(learner, deck) >= READY


def _manages(learner: Learner, deck: str, margin: float = 0.0) -> bool:
    return _level(learner, deck) >= STRUGGLING + margin
