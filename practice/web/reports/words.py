"""The visible names of what reports count."""

from collections.abc import Iterable
from datetime import date

from django.utils.formats import date_format, number_format
from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from practice.learning.diagnosis import Mistake
from practice.learning.facts import Fact, Op
from practice.learning.records import Status
from practice.learning.tries import Help, Kind, Source
from practice.reports.figures import Tally
from practice.reports.first_tries import Filter
from practice.reports.levels import Level
from practice.reports.periods import Grain, Period
from practice.web.assignments.words import fact_name
from practice.web.languages import per_language
from practice.web.names import skill_name

GRAINS = {Grain.DAY: _("By day"), Grain.WEEK: _("By week"), Grain.MONTH: _("By month")}
OPERATIONS = {
    Op.ADD: _("Addition"),
    Op.SUB: _("Subtraction"),
    Op.MUL: _("Multiplication"),
    Op.DIV: _("Division"),
}
GRIDS = {
    Op.ADD: _("Addition facts"),
    Op.SUB: _("Subtraction facts"),
    Op.MUL: _("Multiplication facts"),
    Op.DIV: _("Division facts"),
}
KINDS = {
    Kind.QUESTION: _("The game’s questions"),
    Kind.OWN: _("Own sums"),
    Kind.PHOTO: _("Sum photos"),
    Kind.CHECK: _("Checks"),
}
SOURCES = {
    Source.PLAYED: _("Own sum"),
    Source.LAMB: _("Naming the lamb"),
    Source.ASKED: _("Asked by a bot"),
    Source.COUNT: _("Adding up points"),
    Source.COUNTING: _("Counting sheep"),
    Source.PHOTO: _("Sum photo"),
    Source.CHECK: _("Check"),
    Source.TIMEOUT: _("Check, out of time"),
}
HELP = {
    Help.NONE: "",
    Help.NUDGE: _("Told there was a sum"),
    Help.CARD: _("Shown the first card"),
    Help.PICTURE: _("Saw the picture"),
    Help.SUPPORT: _("With support"),
}
STATUSES = {
    Status.UNSEEN: pgettext_lazy("fact", "Not seen"),
    Status.LEARNING: pgettext_lazy("fact", "Learning"),
    Status.NEARLY: pgettext_lazy("fact", "Nearly"),
    Status.SECURE: pgettext_lazy("fact", "Secure"),
}
LEVELS = {
    Level.WITHIN_5: _("Up to 5"),
    Level.WITHIN_10: _("Up to 10"),
    Level.WITHIN_20: _("Up to 20"),
    Level.WITHIN_100: _("Up to 100"),
    Level.TABLES: _("Times tables"),
}
MISTAKES = {
    Mistake.OFF_BY_ONE: _("Out by one"),
    Mistake.WRONG_OPERATION: _("The wrong operation"),
    Mistake.REPEATED_OPERAND: _("A number from the question"),
    Mistake.OFF_BY_TEN: _("Out by ten"),
    Mistake.REVERSED_DIGITS: _("Digits swapped"),
}
ADVICE = {
    Mistake.OFF_BY_ONE: _("Often a slip in counting. Count the jumps together, not the starting number."),
    Mistake.WRONG_OPERATION: _("Before answering, point at the sign and say what it asks for."),
    Mistake.REPEATED_OPERAND: _("The question may not be clear yet. Act it out with things you can move."),
    Mistake.OFF_BY_TEN: _(
        "Build the numbers from tens and ones, and watch for the ten that is made or broken."
    ),
    Mistake.REVERSED_DIGITS: _("Say how many tens and how many ones, then write the tens first."),
}


def parts_of(only: Filter) -> list[str]:
    names = (
        only.op and OPERATIONS[only.op],
        only.skill and skill_name(only.skill),
        only.kind and KINDS[only.kind],
    )
    return [str(name) for name in names if name]


def number(count: int) -> str:
    """With the language's mark for thousands."""
    return str(count) if count < 1000 else number_format(count, use_l10n=True, force_grouping=True)


def count_of(tally: Tally) -> str:
    return gettext("%(right)s of %(tries)s") % {"right": number(tally.right), "tries": number(tally.tries)}


def in_full(tally: Tally) -> str:
    """The count, and the percentage when there are answers enough for one."""
    if not tally.enough:
        return count_of(tally)
    figures = {"right": number(tally.right), "tries": number(tally.tries), "percent": tally.percent}
    return gettext("%(right)s of %(tries)s (%(percent)d%%)") % figures


def with_support(tally: Tally) -> str:
    """Never a percentage, which would be taken for accuracy."""
    figures = {"right": number(tally.right), "tries": number(tally.tries)}
    return gettext("%(right)s of %(tries)s right with support") % figures if tally else ""


def seconds(milliseconds: float | None) -> str:
    return "–" if milliseconds is None else _seconds(f"{milliseconds / 1000:.1f}")


@per_language
def _seconds(figure: str) -> str:
    return gettext("%(seconds)s s") % {"seconds": number_format(figure)}


def percentage(value: int) -> str:
    return gettext("%(number)d%%") % {"number": value}


def short_date(day: date) -> tuple[str, str]:
    """The day of the month and the month, for a chart."""
    # Translators: Django's date format for a day above its month: "j." adds a full stop.
    in_month = pgettext("date format", "j")
    # Translators: Django's date format for a short month: "M" gives "Mar", and "b" gives "mar".
    month = pgettext("date format", "M")
    return date_format(day, in_month), date_format(day, month)


def dates_of_each(periods: Iterable[Period]) -> list[str]:
    return [dates_of(period) for period in periods]


@per_language  # formatting a date is slow, and each table has one in every row
def dates_of(period: Period, *, year: bool = False) -> str:
    style = "DATE_FORMAT" if year or period.first.year != period.last.year else "MONTH_DAY_FORMAT"
    last = date_format(period.last, style)
    if period.first == period.last:
        return last
    first = date_format(period.first, style)
    return gettext("%(first)s to %(last)s") % {"first": first, "last": last}


def short(fact: Fact) -> str:
    """`7 + 3`, or the whole line for a missing number. It never breaks across lines."""
    return fact_name(fact).replace(" ", "\N{NO-BREAK SPACE}")
