"""The visible names of things that several pages mention."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from practice.games.sheepless import Deck
from practice.learning import caps
from practice.learning.ages import AgeBand
from practice.learning.skills import Skill, facts_of
from practice.models.people import Child
from practice.web import notation

AGE_BANDS = {
    AgeBand.YOUNGEST: _("5 or under"),
    AgeBand.SIX: _("6 years"),
    AgeBand.SEVEN: _("7 years"),
    AgeBand.EIGHT: _("8 years"),
    AgeBand.OLDEST: _("9 or over"),
}
EXTRA_TIMES = {
    0: _("No extra time"),
    25: _("A quarter more"),
    50: _("Half as much again"),
    100: _("Twice as long"),
}
DECKS = {
    "five": pgettext_lazy("deck", "Five"),
    "classic": pgettext_lazy("deck", "Classic"),
    "twenty": pgettext_lazy("deck", "Twenty"),
    "tens": pgettext_lazy("deck", "Tens"),
    "times": pgettext_lazy("deck", "Times"),
}
_SKILLS = {
    Skill.BONDS_TO_5: _("Bonds to 5"),
    Skill.ONE_AND_TWO: _("1 or 2 more or less"),
    Skill.DOUBLES: _("Doubles"),
    Skill.ADD_WITHIN_10: _("Add within 10"),
    Skill.SUBTRACT_WITHIN_10: _("Subtract within 10"),
    Skill.PARTNERS_OF_TEN: _("Partners of ten"),
    Skill.NEAR_DOUBLES: _("Near doubles"),
    Skill.MISSING_NUMBERS: _("Missing numbers"),
    Skill.TEENS: _("Teens"),
    Skill.CROSSING_TEN: _("Crossing ten"),
    Skill.WHOLE_TENS: _("Whole tens"),
    Skill.WITHIN_100: _("Within 100"),
}
SKILLS_IN_MENUS = tuple(sorted(Skill, key=lambda skill: skill.table or 0))  # the times tables come last


def skills_on_offer(child: Child | None) -> list[Skill]:
    cap = child.number_cap if child else None
    return [skill for skill in SKILLS_IN_MENUS if caps.under(cap, facts_of(skill))]


def deck_name(deck: Deck) -> str:
    if deck.table:
        return gettext("Times: the %(number)d times table") % {"number": deck.table}
    return str(DECKS[deck])


def skill_name(skill: Skill) -> str:
    if skill.table:
        return gettext("%(number)d times table") % {"number": skill.table}
    return str(_SKILLS[skill])


_EXAMPLES = {
    Skill.BONDS_TO_5: "2 + 3",
    Skill.ONE_AND_TWO: "6 + 1",
    Skill.DOUBLES: "4 + 4",
    Skill.ADD_WITHIN_10: "5 + 3",
    Skill.SUBTRACT_WITHIN_10: "9 − 4",
    Skill.PARTNERS_OF_TEN: "7 + 3",
    Skill.NEAR_DOUBLES: "4 + 5",
    Skill.MISSING_NUMBERS: "2 + ?",
    Skill.TEENS: "12 + 4",
    Skill.CROSSING_TEN: "8 + 5",
    Skill.WHOLE_TENS: "30 + 20",
    Skill.WITHIN_100: "47 + 25",
}


def skill_example(skill: Skill) -> str:
    """What stands for the skill's name, for a child who cannot read."""
    return notation.local(f"× {skill.table}") if skill.table else _EXAMPLES[skill]
