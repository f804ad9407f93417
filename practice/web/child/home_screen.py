"""A Home Screen icon. On an iPad it has cookies of its own, so its address must name the family or class."""

import json
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.http import urlencode
from django.views.decorators.http import require_http_methods, require_safe

from practice.models.people import Adult
from practice.services import signin
from practice.web import actors
from practice.web.signin import device


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    start = reverse("child:icon")
    if code := request.GET.get("class"):
        start += "?" + urlencode({"class": code})
    elif link := actors.pickable(request).first():
        start += "#" + _token(link.adult)  # after "#", which no log sees
    plain = json.loads(Path(str(finders.find("manifest.webmanifest"))).read_bytes())
    return JsonResponse(plain | {"start_url": start}, content_type="application/manifest+json")


@require_http_methods(["GET", "HEAD", "POST"])
def icon(request: HttpRequest) -> HttpResponse:
    """Where an icon opens. It only introduces a device that knows nobody, and never signs anyone out."""
    actor = actors.actor_of(request)
    if actor.adult or (actor.child and not actor.child.is_guest) or device.who_is_playing_url(request):
        return redirect(reverse("child:front") + "#")  # or the browser would carry the token along
    if "class" in request.GET:
        classroom = signin.class_with_code(request.GET["class"])
        return redirect(device.names_url(classroom) if classroom else "signin:code")
    if request.method != "POST":
        return render(request, "child/icon.html")
    if adult := _adult_with(request.POST.get("token", "")):
        actors.hand_over(request, adult)
    return redirect("child:front")


def _token(adult: Adult) -> str:
    """Signing out the handed-over devices ends it."""
    proof = salted_hmac("home-screen", f"{adult.pk} {adult.device_round}", algorithm="sha256")
    return f"{adult.pk}.{proof.hexdigest()[:32]}"


def _adult_with(token: str) -> Adult | None:
    pk = token.partition(".")[0]
    adult = Adult.objects.filter(pk=pk).first() if pk.isdecimal() and len(pk) < 19 else None
    return adult if adult and constant_time_compare(token, _token(adult)) else None
