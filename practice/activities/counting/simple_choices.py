"""What a young child chooses from: adding, taking away or both, with numbers that they can manage."""

from practice.learning.facts import Op
from practice.learning.families import CATALOGUE
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.readiness import number_range, open_skills

OLDEST = 7
SIGNS = (Op.ADD, Op.SUB)
LARGEST = 20


def suit(learner: Learner) -> bool:
    """The age band is only where a child started, so one who is ready for a times table has outgrown them."""
    return learner.age_band.years <= OLDEST and not any(skill.table for skill in open_skills(learner))


def focus_for(learner: Learner, sign: Op) -> Focus:
    limit = min(number_range(learner), LARGEST)
    return Focus(facts=[fact for fact in CATALOGUE if fact.op is sign and fact.whole <= limit])


def sign_of(focus: Focus) -> Op | None:
    """The sign that a run was chosen by, if it was."""
    return next((sign for sign in SIGNS if {fact.op for fact in focus.picked} == {sign}), None)
