"""Putting away the notices that an adult has read."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from practice.models.people import Adult
from practice.services import notices
from practice.web.actors import for_adult
from practice.web.going_back import back_or


@require_POST
@for_adult
def dismiss(request: HttpRequest, adult: Adult) -> HttpResponse:
    """Only those that the page showed: another may have come since."""
    read = [key for key in request.POST.getlist("notice") if key.isalnum()]
    notices.dismiss(adult.notices.filter(public_id__in=read))
    return back_or(request, "child:front")
