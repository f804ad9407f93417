"""Putting away the notices that an adult has read."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from practice.models.people import Adult
from practice.services import notices
from practice.web.actors import for_adult


@require_POST
@for_adult
def dismiss(request: HttpRequest, adult: Adult) -> HttpResponse:
    """Only those that the page showed: another may have come since."""
    read = [key for key in request.POST.getlist("notice") if key.isalnum()]
    notices.dismiss(adult.notices.filter(public_id__in=read))
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    return HttpResponseRedirect(back) if is_ours else redirect("child:front")
