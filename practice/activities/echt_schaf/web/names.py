"""What the photos are called. The sheep's names stand here and nowhere else."""

from django.utils.translation import gettext, pgettext_lazy

from practice.games.echt_schaf import Colour, Photo, Sheep

SHEEP = {
    Sheep.SHAUN: pgettext_lazy("sheep", "Shaun"),
    Sheep.TIMMY: pgettext_lazy("sheep", "Timmy"),
    Sheep.MAMA: pgettext_lazy("sheep", "Timmy's Mama"),
    Sheep.SHIRLEY: pgettext_lazy("sheep", "Shirley"),
}
COLOURS = {
    Colour.RED: pgettext_lazy("background", "red"),
    Colour.GREEN: pgettext_lazy("background", "green"),
    Colour.BLUE: pgettext_lazy("background", "blue"),
    Colour.YELLOW: pgettext_lazy("background", "yellow"),
}


def photo_name(photo: Photo) -> str:
    return gettext("%(sheep)s on %(colour)s") % {"sheep": SHEEP[photo.sheep], "colour": COLOURS[photo.colour]}
