"""Five minutes away from the screen for each skill, built round a fact that the child has missed."""

from dataclasses import dataclass

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from practice.learning.facts import Fact, Op, Place
from practice.learning.skills import Skill, facts_of
from practice.reports.child import NextStep
from practice.reports.figures import Tally
from practice.reports.path import YearPath

# A title, what is needed, and the steps. Numbers stand without nouns, so no plural can go wrong.
_TIPS = {
    Skill.BONDS_TO_5: (
        _("Sheep in the barn"),
        _("You need a cup for the barn and five buttons for sheep."),
        _("Count out %(whole)d together. While %(name)s looks away, hide %(small)d under the cup."),
        _("Ask, “You can see %(large)d. How many are in the barn?” Lift the cup to check."),
        _("Hide a different number, then let %(name)s do the hiding."),
    ),
    Skill.ONE_AND_TWO: (
        _("Stepping stones"),
        _("You need the numbers 0 to 10 on sheets of paper, in a row on the floor."),
        _("%(name)s stands on %(rest)d. Ask, “Where will you land if you go forward %(step)d?”"),
        _("Say it first, then jump to check. Now ask the same about going back %(step)d from %(whole)d."),
        _("Start from other numbers. Then try it with eyes closed, jumping only in your heads."),
    ),
    Skill.DOUBLES: (
        _("Ladybird wings"),
        _("You need a drawing of a ladybird with two empty wings, and some raisins for spots."),
        _("Put %(small)d on one wing. %(name)s makes the other wing match."),
        _("Ask, “How many altogether?” Say it together: “Double %(small)d is %(whole)d.”"),
        _("Now go backwards: hand over %(whole)d to share fairly between the wings."),
    ),
    Skill.ADD_WITHIN_10: (
        _("Coins in the jar"),
        _("You need a mug and ten coins."),
        _("Show %(large)d, drop them in the mug and cover it, so that they cannot be counted again."),
        _("Drop in %(small)d more, slowly. %(name)s counts on from %(large)d with each clink."),
        _("Tip them out to check that there are %(whole)d. Try other numbers, the bigger one first."),
    ),
    Skill.SUBTRACT_WITHIN_10: (
        _("The hungry wolf"),
        _("You need ten raisins or pieces of cereal, and a napkin."),
        _("Count out %(whole)d together and cover them with the napkin."),
        _("The wolf pulls out %(step)d. Ask %(name)s, “How many are still hiding?” Then look."),
        _("Put them back to see why it works: “%(rest)d and %(step)d make %(whole)d.” Then swap over."),
    ),
    Skill.PARTNERS_OF_TEN: (
        _("Fill the egg box"),
        _("You need a box for ten eggs, or two drawn rows of five, and some pasta."),
        _("Fill %(large)d of the spaces and ask, “How many more to make 10?”"),
        _("Let %(name)s fill the rest, then say it together: “%(large)d and %(small)d make 10.”"),
        _("Swap over, so that %(name)s sets the puzzle for you."),
    ),
    Skill.NEAR_DOUBLES: (
        _("Twin towers"),
        _("You need about twenty building bricks."),
        _("Build two towers of %(small)d. Ask %(name)s for the double."),
        _("Add one brick to one tower. Ask, “So what is %(small)d and %(large)d?” No counting again!"),
        _("Say it together: “Double %(small)d and one more is %(whole)d.” Try other heights."),
    ),
    Skill.MISSING_NUMBERS: (
        _("What is in my hand?"),
        _("You need some buttons or coins, paper and a pencil."),
        _("Count out %(whole)d together. Secretly close your hand on %(small)d and show the rest."),
        _("Write %(large)d + ? = %(whole)d. %(name)s counts up from %(large)d to find what is hidden."),
        _("Open your hand to check. Then %(name)s hides some and writes the puzzle."),
    ),
    Skill.TEENS: (
        _("Ten and some more"),
        _("You need twenty straws or pencils and an elastic band."),
        _("Bundle ten together. Ask %(name)s to make %(large)d with the bundle and any loose ones it needs."),
        _("Add %(small)d more. Ask, “How many now?” The bundle never needs counting: it is always ten."),
        _("From %(whole)d, take the %(small)d away again. Talk about what changed and what did not."),
    ),
    Skill.CROSSING_TEN: (
        _("Make ten first"),
        _("You need two drawn boxes with ten spaces each, and some pasta."),
        _("Put %(large)d in one box and %(small)d in the other."),
        _("%(name)s moves %(to_ten)d across to fill the first box. Say, “10 and %(past_ten)d is %(whole)d.”"),
        _("Go backwards too: from %(whole)d, take away %(past_ten)d to reach 10, and then %(to_ten)d more."),
    ),
    Skill.WHOLE_TENS: (
        _("The ten shop"),
        _("You need ten coins or slips of paper, each worth 10, and two toys to sell."),
        _("Price the toys at %(large)d and %(small)d. %(name)s pays for each, counting in tens."),
        _("Ask, “How many tens is that altogether? So how much?” It comes to %(whole)d."),
        _("Swap over. Pay %(whole)d for just one toy, and let %(name)s work out the change."),
    ),
    Skill.WITHIN_100: (
        _("Big jumps, little jumps"),
        _("You need paper and a pencil."),
        _("Draw a line and write %(large)d at its left end. You are going to add %(small)d."),
        _("%(name)s draws a big jump for any tens, then small ones for the rest, noting each landing."),
        _("You should reach %(whole)d. Jump back the same way to take %(small)d off again."),
    ),
}
_TIMES_TABLE = (
    _("Sheep in pens"),
    _("You need paper, a pencil and a bowl of dry beans for sheep."),
    _("Draw rings for pens: %(pens)d in all. %(name)s puts %(table)d in each."),
    _("Count in steps of %(table)d, a pen at a time, up to %(whole)d. Add a pen: how many sheep now?"),
    _("Turn it round: “The farmer has %(whole)d and puts %(table)d in a pen. How many pens?”"),
)


@dataclass(frozen=True, slots=True)
class HomeTip:
    fact: Fact
    title: str
    needs: str
    steps: list[str]


def tip_to_try(weakest: NextStep | None, path: YearPath, name: str) -> HomeTip | None:
    """A child who has missed nothing still gets something to try."""
    step = weakest or (NextStep(*path.ahead, Tally()) if path.ahead else None)
    return tip_for(step, name) if step else None


def tip_for(step: NextStep, name: str) -> HomeTip:
    skill = step.skill
    spare = facts_of(skill)[len(facts_of(skill)) // 2]
    fact = next((fact for fact in step.facts if _can_be_acted_out(fact, skill)), spare)
    small, large = fact.parts
    fact = _as_acted_out(fact, skill)
    taken = fact.b if fact.op is Op.SUB else small
    values = {
        "name": name,
        "small": small,
        "large": large,
        "whole": fact.whole,
        "step": taken,
        "rest": fact.whole - taken,
        "to_ten": 10 - large,
        "past_ten": fact.whole - 10,
        "table": skill.table,
        "pens": fact.a,
    }
    title, needs, *steps = (gettext(text) % values for text in _TIPS.get(skill, _TIMES_TABLE))
    return HomeTip(fact, title, needs, steps)


def _as_acted_out(fact: Fact, skill: Skill) -> Fact:
    """The fact of its family that the steps begin with, so that the picture shows the same."""
    small, large = fact.parts
    if skill.table:
        return Fact(fact.whole // skill.table, Op.MUL, skill.table)
    if skill is Skill.SUBTRACT_WITHIN_10:
        return fact.plain
    hidden = skill in (Skill.BONDS_TO_5, Skill.PARTNERS_OF_TEN, Skill.MISSING_NUMBERS)
    return Fact(large, Op.ADD, small, Place.SECOND if hidden else Place.RESULT)


def _can_be_acted_out(fact: Fact, skill: Skill) -> bool:
    if skill.table:
        return fact.parts[0] > 0 and skill.table in fact.parts
    return (
        fact.additive and fact.parts[0] > 0 and fact.whole <= (20 if skill is Skill.MISSING_NUMBERS else 100)
    )
