"""The names of what gifts hold."""

from django.utils.translation import gettext_lazy as _

THINGS = {
    "party-hat": _("A party hat"),
    "crown": _("A crown"),
    "wizard-hat": _("A wizard’s hat"),
    "bobble-hat": _("A bobble hat"),
    "pirate-hat": _("A pirate’s hat"),
    "garland": _("A flower crown"),
    "glasses": _("Glasses"),
    "scarf": _("A scarf"),
    "bow-tie": _("A bow tie"),
    "wings": _("Wings"),
    "cape": _("A cape"),
    "boots": _("Boots"),
    "pond": _("A duck pond"),
    "balloons": _("Balloons"),
    "tent": _("A tent"),
    "toadstool": _("A toadstool house"),
    "windmill": _("A windmill"),
    "swing": _("A swing"),
    "kite": _("A kite"),
    "slide": _("A slide"),
    "ball": _("A ball"),
    "tractor": _("A tractor"),
    "rainbow": _("A rainbow"),
    "rocket": _("A rocket"),
}
