"""The sign-in pictures' names, for screen readers and for teachers."""

from django.utils.translation import pgettext_lazy

PICTURE_NAMES = {
    "apple": pgettext_lazy("picture", "apple"),
    "fish": pgettext_lazy("picture", "fish"),
    "boat": pgettext_lazy("picture", "boat"),
    "tractor": pgettext_lazy("picture", "tractor"),
    "flower": pgettext_lazy("picture", "flower"),
    "umbrella": pgettext_lazy("picture", "umbrella"),
    "key": pgettext_lazy("picture", "key"),
    "butterfly": pgettext_lazy("picture", "butterfly"),
    "carrot": pgettext_lazy("picture", "carrot"),
    "rocket": pgettext_lazy("picture", "rocket"),
    "ice-cream": pgettext_lazy("picture", "ice cream"),
    "rainbow": pgettext_lazy("picture", "rainbow"),
}
