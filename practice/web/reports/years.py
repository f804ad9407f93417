"""What the school years are called, for the adult who is reading."""

from django.utils.translation import get_language, gettext, pgettext
from django.utils.translation import gettext_lazy as _

from practice.learning.years import Naming, SchoolYear
from practice.models.people import Adult
from practice.web.languages import AMERICAN

NAMINGS = {Naming.ENGLAND: _("English years"), Naming.US: _("US grades"), Naming.AGES: _("Ages")}
_BY_LANGUAGE = {"en": Naming.ENGLAND, AMERICAN: Naming.US}


def naming_for(adult: Adult) -> Naming:
    return Naming(adult.naming) if adult.naming else _BY_LANGUAGE.get(get_language(), Naming.AGES)


def year_name(year: SchoolYear) -> str:
    if year.naming is Naming.AGES:
        return gettext("Age %(years)d") % {"years": year.number}
    if year.naming is Naming.US:
        return gettext("Grade %(grade)d") % {"grade": year.number} if year.number else gettext("Kindergarten")
    if year.number:
        return pgettext("as England calls it", "Year %(year)d") % {"year": year.number}
    return pgettext("as England calls it", "Reception")
