"""Learning to play: a guided play on a fixed deal before a child's first game, and what they have met."""

from datetime import datetime

from practice import registry
from practice.models.people import Child
from practice.models.plays import Play
from practice.services.transactions import writing

THEN = "then"  # in a guided play's settings: the public id of the play that it leads to
MET = "met"  # in a play's settings: the places at which something has been introduced


def lead_in(child: Child, play: Play, *, now: datetime) -> Play:
    """The play to open first: the lesson, until it has been finished or skipped.

    A guest chose a game, not a lesson, so is only offered one.
    """
    if child.is_guest or play.is_shared:
        return play
    return registry.find(play.activity).lead_in(child, play, now=now)


def leading_to(then: Play | None, guided: Play) -> Play:
    guided.settings[THEN] = then and then.public_id
    guided.save(update_fields=["settings"])
    return guided


def note_met(child: Child, what: str, *, during: Play | None = None) -> None:
    """Remember that a game or a special card has been explained."""
    with writing():
        row = Child.objects.filter(pk=child.pk)
        child.introduced = sorted({*row.select_for_update().values_list("introduced", flat=True).get(), what})
        row.update(introduced=child.introduced)
        if during:
            play = Play.objects.filter(pk=during.pk)
            settings = play.select_for_update().values_list("settings", flat=True).get()
            play.update(
                settings=settings | {MET: sorted({*settings.get(MET, ()), during.seat_of(child).place})}
            )


def has_met_in(play: Play, place: int) -> bool:
    """A game stops for one introduction at most."""
    return place in play.settings.get(MET, ())
