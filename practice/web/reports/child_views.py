"""A child's report, and the pages that open from it."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from practice import access, registry
from practice.learning.facts import Fact
from practice.learning.skills import Skill
from practice.learning.years import Naming
from practice.models.archives import shown_of
from practice.models.people import Adult, Child
from practice.models.plays import Play
from practice.reports import days, plays
from practice.reports.carers import as_known_to
from practice.reports.periods import Period
from practice.services import accounts, archives, standings
from practice.web.actors import for_adult
from practice.web.going_back import back_or
from practice.web.reports import spreadsheets, words
from practice.web.reports.choices import CHILD_PERIOD, Choice, choose
from practice.web.reports.first_layer import first_layer_of
from practice.web.reports.sheets import sheet_of
from practice.web.reports.years import NAMINGS

RECENT_PLAYS = 5
ON_A_PAGE = 50
CARDS = 8


def _child(adult: Adult, child_id: str, *, reading: bool = False) -> Child:
    """`reading` is for a page that changes nothing, and lets the class's readers in too."""
    known = access.readable_children(adult) if reading else access.reported_to(adult)
    children = known.exclude(kind=Child.Kind.GUEST)
    child = as_known_to(adult, get_object_or_404(children.select_related("rating"), public_id=child_id))
    archives.look_back(child, access.sight_ends(adult, child, reading=reading))
    return child


def _may_change(adult: Adult, child: Child) -> bool:
    return access.reported_to(adult).filter(pk=child.pk).exists() and not access.sight_ends(adult, child)


def _play(child: Child, play_id: str) -> Play:
    return get_object_or_404(
        access.seats_of(child), shown_of(child, "play__started_at"), play__public_id=play_id
    ).play


def _choice(request: HttpRequest, child: Child) -> tuple[Choice, Period | None]:
    spans = days.spans_of([child])
    today = child.day_of(child.as_of.at if child.as_of else timezone.now())
    return choose(request.GET, default=CHILD_PERIOD, today=today, spans=spans.values()), spans.get(child.pk)


@require_safe
@for_adult
def report(request: HttpRequest, adult: Adult, child_id: str) -> HttpResponse:
    child = _child(adult, child_id, reading=True)
    learner = archives.learner_shown(child)
    choice, span = _choice(request, child)
    sheet = sheet_of(child, learner, choice)
    places = access.readable_memberships(adult).filter(child=child)
    classrooms = list(
        access.readable_classrooms(adult).filter(pk__in=places.values("classroom")).order_by("pk")
    )
    teaching = access.memberships_of(adult).filter(child=child, left_at=None, classroom__archived_at=None)
    place = teaching.select_related("classroom").first()
    is_parent = access.family_of(adult).filter(pk=child.pk).exists()
    context = {
        "child": child,
        "choice": choice,
        "span": span,
        "sheet": sheet,
        "layer": first_layer_of(sheet.report, learner, adult),
        "namings": NAMINGS,
        "plays": plays.with_tallies(child, plays.plays_of(child)[:RECENT_PLAYS]),
        "classrooms": classrooms,
        "is_parent": is_parent,
        "is_in_reach": access.children_of(adult).filter(pk=child.pk).exists(),
        "setter": child if is_parent else place and place.classroom,
        "only_reads": not is_parent and all(room.read_only for room in classrooms),
        "operations": words.OPERATIONS,
        "skills": [skill for skill in Skill if skill in sheet.report.skills or skill is choice.only.skill],
        "kinds": words.KINDS,
    }
    return render(request, "reports/child.html", context)


@require_POST
@for_adult
def naming(request: HttpRequest, adult: Adult) -> HttpResponse:
    if (chosen := request.POST.get("naming", "")) in NAMINGS:
        accounts.set_naming(adult, Naming(chosen))
    else:
        messages.error(request, gettext("Choose English years, US grades or ages."))
    return back_or(request, "child:front")


@require_safe
@for_adult
def fact(request: HttpRequest, adult: Adult, child_id: str) -> HttpResponse:
    child = _child(adult, child_id, reading=True)
    try:
        asked = Fact.parse(request.GET.get("fact", "")).plain
    except ValueError:
        raise Http404 from None
    attempts = plays.attempts_at(child, asked)
    context = {
        "child": child,
        "fact": asked,
        "record": archives.learner_shown(child).record(asked),
        "tally": plays.tally_of(attempts),
        "supported": plays.tally_of(attempts, supported=True),
        "page": Paginator(attempts, ON_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "reports/fact.html", context)


@require_safe
@for_adult
def all_plays(request: HttpRequest, adult: Adult, child_id: str) -> HttpResponse:
    child = _child(adult, child_id, reading=True)
    page = Paginator(plays.plays_of(child), ON_A_PAGE).get_page(request.GET.get("page"))
    context = {"child": child, "page": page, "plays": plays.with_tallies(child, page)}
    return render(request, "reports/plays.html", context)


@require_safe
@for_adult
def play(request: HttpRequest, adult: Adult, child_id: str, play_id: str) -> HttpResponse:
    child = _child(adult, child_id, reading=True)
    (line,) = plays.with_tallies(child, [_play(child, play_id)])
    context = {
        "child": child,
        "play": line.play,
        "tally": line.tally,
        "supported": line.supported,
        "standing": line.standing,
        "may_change": _may_change(adult, child),
        "shared": line.shared,
        "attempts": plays.attempts_of(child, line.play),
        "missed": plays.missed_in(child, line.play),
        "own": registry.find(line.play.activity).report(line.play, child, now=timezone.now()),
    }
    return render(request, "reports/play.html", context)


@require_POST
@for_adult
def standing(request: HttpRequest, adult: Adult, child_id: str, play_id: str) -> HttpResponse:
    child = _child(adult, child_id)
    played = _play(child, play_id)
    counts = {"yes": True, "no": False}.get(request.POST.get("counts", ""))
    if counts is None:
        return HttpResponseBadRequest(
            gettext("Say whether the play should count."), content_type="text/plain"
        )
    if child.as_of:
        messages.error(request, gettext("The class is archived, so its figures stay as they are."))
    elif standings.set_counted(played, counts=counts, child=child):
        back = gettext("This play counts again, and the figures have been worked out afresh.")
        out = gettext("This play is left out, and the figures have been worked out afresh.")
        messages.success(request, back if counts else out)
    return redirect("reports:play", child_id, play_id)


@require_safe
@for_adult
def cards(request: HttpRequest, adult: Adult, child_id: str) -> HttpResponse:
    child = _child(adult, child_id, reading=True)
    facts = archives.learner_shown(child).weakest_facts(CARDS)
    return render(request, "reports/cards.html", {"child": child, "facts": facts})


@require_safe
@for_adult
def attempts_csv(request: HttpRequest, adult: Adult, child_id: str) -> HttpResponseBase:
    child = _child(adult, child_id, reading=True)
    archives.learner_shown(child)
    choice, _ = _choice(request, child)
    name = spreadsheets.file_name(child.name, gettext("attempts"), choice)
    rows = spreadsheets.attempt_rows([child], choice.period, choice.only)
    return spreadsheets.download(request, rows, name=name, sample=child.kind == Child.Kind.SAMPLE)
