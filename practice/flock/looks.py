"""How a sheep looks. One stored number picks every part, so no list here may change its length or order."""

from collections.abc import Collection
from dataclasses import dataclass

# Each wool with the colour of its markings.
WOOLS = (
    *(("#fffdf7", "#f58fb4"), ("#ffc2d9", "#fffdf7"), ("#b5e0ff", "#3f86dc"), ("#ffe27a", "#f08a3c")),
    *(("#cdb8ff", "#fff3a0"), ("#6b6190", "#ffe58a"), ("#a8ecd8", "#1f9c8a"), ("#ffb680", "#fff4dc")),
    *(("#7fa6f5", "#fffdf7"), ("#bd8a66", "#ffe9c4"), ("#ff8f8f", "#fff0b8")),
)
MARKINGS = ("curls", "spots", "stars", "hearts", "stripes", "daisies", "zigzag")
HAIRDOS = ("tuft", "horns", "bunches", "quiff", "topknot", "fringe")
FACES = ("#ffdbb9", "#e0ac86", "#ffe9e0", "#d9bfd0", "#f5c79a")
EXPRESSIONS = ("calm", "lashes", "grin", "freckles", "wink")
NAMES = (
    *("Pip", "Momo", "Lulu", "Bobo", "Nilo", "Kiki", "Fluffy", "Tiko", "Coco", "Wolly", "Bibi", "Mango"),
    *(
        "Zuzu",
        "Pepper",
        "Lolo",
        "Mimi",
        "Toffee",
        "Juno",
        "Bamboo",
        "Nala",
        "Kiwi",
        "Dotty",
        "Milo",
        "Pebble",
    ),
    *(
        "Tilly",
        "Bingo",
        "Luna",
        "Muffin",
        "Rolo",
        "Suki",
        "Tango",
        "Polly",
        "Noodle",
        "Bella",
        "Cosmo",
        "Dodo",
    ),
    *(
        "Fifi",
        "Gigi",
        "Jojo",
        "Kasimir",
        "Lotti",
        "Minty",
        "Nugget",
        "Oskar",
        "Panda",
        "Rumba",
        "Sunny",
        "Teddy",
    ),
    *("Uno", "Vanilla", "Waldo", "Yoyo", "Ziggy", "Bonbon", "Cookie", "Dino", "Flocke", "Hopsi", "Pixie"),
)
# The three lengths share no factor, so this many numbers in a row differ in wool, markings or hair.
LOOKS = len(WOOLS) * len(MARKINGS) * len(HAIRDOS)


@dataclass(frozen=True)
class SheepLook:
    wool: str
    accent: str
    markings: str
    hairdo: str
    face: str
    expression: str
    name: str

    @classmethod
    def of(cls, number: int) -> "SheepLook":
        return cls(
            *WOOLS[number % len(WOOLS)],
            markings=MARKINGS[number % len(MARKINGS)],
            hairdo=HAIRDOS[number % len(HAIRDOS)],
            face=FACES[number % len(FACES)],
            expression=EXPRESSIONS[(number + number // len(FACES)) % len(EXPRESSIONS)],
            name=NAMES[number % len(NAMES)],
        )


def unused_look(taken: Collection[int], start: int) -> int:
    """The first from `start` that no sheep has. Neighbouring numbers differ in every part."""
    return next(number % LOOKS for number in range(start, start + LOOKS) if number % LOOKS not in taken)
