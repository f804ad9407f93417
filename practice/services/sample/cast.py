"""The invented people of the sample."""

from dataclasses import dataclass
from enum import Enum, auto

from practice.learning.ages import AgeBand
from practice.learning.diagnosis import Mistake
from practice.learning.skills import Skill
from practice.simulation.characters import Character

CLASS_NAME = "Willow class"
AGE_BAND = AgeBand.SEVEN
TEACHER = "Ms Okafor"
PARENT = "Dana"
# Each group's name, the fluency that its children reach at most, and what it practises every week.
GROUPS = (
    ("Otters", 0.7, Skill.SUBTRACT_WITHIN_10),
    ("Herons", 0.85, Skill.NEAR_DOUBLES),
    ("Badgers", 1, Skill.WHOLE_TENS),
)


class Story(Enum):
    USUAL = auto()
    LINKED = auto()  # the parent's child in the class, who also plays at home
    SIBLING = auto()  # the parent's younger child, in no class
    LATE = auto()  # finishes an assignment after it was due
    AWAY = auto()  # has not practised lately
    NEW = auto()  # joined the class a few days ago


@dataclass(frozen=True)
class CastMember:
    name: str
    character: Character
    visits: float = 1  # days a week, on average, on which they play something of their own choice
    story: Story = Story.USUAL

    @property
    def group(self) -> str:
        return next(name for name, most, _ in GROUPS if self.character.last <= most)


_ONE_OUT, _ADDS = Mistake.OFF_BY_ONE, Mistake.WRONG_OPERATION
CAST = (
    CastMember("Amara", Character(0, 0.95, _ONE_OUT), 5, Story.LINKED),
    CastMember("Theo", Character(0.1, 0.55, _ONE_OUT), 1.5, Story.SIBLING),
    CastMember("Aiko", Character(0.8, 0.98), 1.5),
    CastMember("Arjun", Character(0.6, 0.95), 1.5),
    CastMember("Bram", Character(0.4, 0.65, _ONE_OUT, Skill.CROSSING_TEN)),
    CastMember("Chloé", Character(0.45, 0.8)),
    CastMember("Dmitri", Character(0.55, 0.7), 0.8, Story.LATE),
    CastMember("Elif", Character(0.05, 0.9), 2),
    CastMember("Farah", Character(0.7, 0.9)),
    CastMember("Finn", Character(0.45, 0.65, _ADDS, Skill.SUBTRACT_WITHIN_10), 1.5),
    CastMember("Hana", Character(0.5, 0.85, _ONE_OUT)),
    CastMember("Inés", Character(0.35, 0.7, _ONE_OUT, Skill.CROSSING_TEN)),
    CastMember("Jamal", Character(0.3, 0.85), 1.5),
    CastMember("Kofi", Character(0.75, 0.95)),
    CastMember("Leilani", Character(0.4, 0.7), 1, Story.AWAY),
    CastMember("Linh", Character(0.6, 0.9), 0.8),
    CastMember("Mateo", Character(0.5, 0.7, _ADDS, Skill.SUBTRACT_WITHIN_10), 1.5),
    CastMember("Mei", Character(0.45, 0.9)),
    CastMember("Niamh", Character(0.65, 0.7, _ADDS), 0.8),
    CastMember("Noam", Character(0.5, 0.6), 0, Story.NEW),
    CastMember("Oskar", Character(0.3, 0.6, _ONE_OUT), 0.8),
    CastMember("Priya", Character(0.55, 0.9)),
    CastMember("Tariq", Character(0.45, 0.7, _ONE_OUT, Skill.CROSSING_TEN)),
    CastMember("Wanjiru", Character(0.35, 0.8)),
    CastMember("Zofia", Character(0.6, 0.8), 0.8),
)
