"""What every request meets before it reaches the app."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import is_valid_path

from sheepnights import error_pages, health_check

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"
LARGEST_POST = 256 * 1024

Handler = Callable[[HttpRequest], HttpResponse]


def health(get_response: Handler) -> Handler:
    """/healthz comes before every check, because a load balancer asks by address and over plain HTTP."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info not in ("/healthz", "/healthz/"):
            return get_response(request)
        headers = {"Content-Type": "text/plain", "Cache-Control": "no-store"}
        trouble = health_check.trouble()
        return HttpResponse(f"{trouble or 'ok'}\n", status=503 if trouble else 200, headers=headers)

    return middleware


def strict_headers(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code == 405 and not response.content:
            response = error_pages.wrong_method(response["Allow"])
        response.headers.setdefault("Content-Security-Policy", POLICY)
        # Devices are shared: Back must never show the last person's page.
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return middleware


def size_limit(get_response: Handler) -> Handler:
    """Refuses by the declared length, before anything is parsed."""

    def middleware(request: HttpRequest) -> HttpResponse:
        declared = request.META.get("CONTENT_LENGTH") or "0"
        size = int(declared) if declared.isdecimal() else 0
        if size > LARGEST_POST:
            match = is_valid_path(request.path_info)
            if not match or match.view_name not in settings.TAKES_A_CLASS_LIST:
                return error_pages.page(413)
            if size > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
                return error_pages.page(413)
        return get_response(request)

    return middleware
