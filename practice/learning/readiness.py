"""What a child is ready for: skills, the deck and the size of numbers."""

from practice.learning.ages import AgeBand
from practice.learning.learner import Learner
from practice.learning.skills import Skill

READY = 0.82
STRUGGLING = 0.62  # well below READY, so that the deck does not flap
EVIDENCE = 12  # first tries

_WITHIN_10 = (Skill.ADD_WITHIN_10, Skill.SUBTRACT_WITHIN_10)
_DECK_SKILLS = {
    "five": (Skill.BONDS_TO_5,),
    "classic": _WITHIN_10,
    "twenty": (Skill.TEENS, Skill.CROSSING_TEN),
    "tens": (Skill.WHOLE_TENS,),
}


def open_skills(learner: Learner) -> tuple[Skill, ...]:
    """The skills that adaptive questions may come from: those whose foundations are in place."""
    years = learner.age_band.years
    opened: list[Skill] = []
    sound: dict[Skill, bool] = {}

    def is_open(skill: Skill) -> bool:
        return (skill.age <= years and not skill.table) or all(map(is_sound, skill.builds_on))

    def is_sound(skill: Skill) -> bool:
        if skill not in sound:
            sound[skill] = (
                is_open(skill)
                and learner.level(skill) >= (READY if skill.age >= years else STRUGGLING)
                and (skill.age < years or learner.tries_in(skill) >= EVIDENCE)
            )
        return sound[skill]

    opened += filter(is_open, Skill)
    return tuple(opened)


def ready_deck(learner: Learner, current: str | None = None) -> str:
    """The deck for the next round, given the last one: five, classic, twenty or tens."""
    if current not in _DECK_SKILLS:
        current = "five" if learner.age_band is AgeBand.YOUNGEST else "classic"
    current = str(current)
    if learner.first_tries < EVIDENCE:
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
    opened = open_skills(learner)
    reach = 5
    for limit, skill in ((10, Skill.ADD_WITHIN_10), (20, Skill.CROSSING_TEN), (100, Skill.WITHIN_100)):
        if skill not in opened or learner.level(skill) < STRUGGLING:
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
