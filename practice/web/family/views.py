"""A parent's children, and each child's settings."""

from collections import defaultdict

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from practice import access
from practice.models.people import AVATARS, Adult, Where
from practice.reports.families import at_home
from practice.services import children
from practice.web import actors
from practice.web.accounts.forms import posted
from practice.web.accounts.views import form_page
from practice.web.actors import for_adult
from practice.web.family.forms import ChildSettingsForm, NewChildForm
from practice.web.reports.years import naming_for
from practice.web.week import cards


@require_safe
@for_adult
def home(request: HttpRequest, adult: Adult) -> HttpResponse:
    family = at_home(access.family_of(adult).select_related("rating"))
    weeks = cards.of_children(family, naming_for(adult), now=timezone.now())
    by_animal = defaultdict(list)
    for child in family:
        by_animal[child.avatar].append(child)
    context = {
        "children": family,
        "cards": weeks,
        "has_begun": any(card.week.has_begun for card in weeks),
        "alike": [group for group in by_animal.values() if len(group) > 1],
    }
    return render(request, "family/home.html", context)


@form_page
@for_adult
def add_child(request: HttpRequest, adult: Adult) -> HttpResponse:
    taken = {child.avatar for child in at_home(access.family_of(adult))}
    free = next((animal for animal in AVATARS if animal not in taken), AVATARS[0])
    form = NewChildForm(posted(request), initial={"avatar": free, "time_zone": "UTC"})
    if form.is_valid():
        try:
            child = children.add(adult, **form.cleaned_data, now=timezone.now())
        except children.FamilyFull:
            full = _("A family has room for %(count)d children. For more, make a class.")
            form.add_error(None, full % {"count": children.MOST_IN_A_FAMILY})
        else:
            messages.success(request, _("%(name)s is ready to play.") % {"name": child.name})
            return redirect("family:home")
    return render(request, "family/add_child.html", {"form": form})


@form_page
@for_adult
def child_settings(request: HttpRequest, adult: Adult, child_id: str) -> HttpResponse:
    child = get_object_or_404(access.children_of(adult), public_id=child_id)
    is_parent = access.family_of(adult).filter(pk=child.pk).exists()
    memberships = access.memberships_of(adult).filter(child=child, left_at=None)
    # A parent who also teaches the child says by the address which name and animal they mean.
    as_parent = is_parent and ("home" in request.GET or not memberships)
    home_only = as_parent and child.memberships.exists()
    school_name = child.full_name
    form = ChildSettingsForm(child.seen_from(Where.HOME if as_parent else ""), posted(request))
    if home_only:
        del form.fields["family_name"]
    if form.is_valid():
        children.change_settings(child, form.changes, at_home=as_parent)
        messages.success(request, _("The settings are saved. A game in progress keeps its old ones."))
        return redirect(request.get_full_path())
    context = {
        "child": child,
        "form": form,
        "is_parent": is_parent,
        "memberships": memberships,
        "school_name": school_name if home_only else "",
    }
    return render(request, "family/child_settings.html", context)


@require_POST
@for_adult
def hand_over(request: HttpRequest, adult: Adult) -> HttpResponse:
    if not access.family_of(adult).exists():
        return redirect("family:add_child")
    actors.hand_over(request, adult)
    return redirect("child:players")
