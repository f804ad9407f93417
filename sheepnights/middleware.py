"""What every request meets before it reaches the app."""

import os
import shutil

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.urls import is_valid_path
from django.utils import translation

from practice.models.upkeep import HealthProbe
from practice.services.transactions import writing
from practice.web.actors import Handler
from sheepnights import error_pages, locks

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"
LARGEST_POST = 256 * 1024
# SQLite writes its log over again, so the probe can still fit on a disk where nothing can grow.
LEAST_FREE_BYTES = 5 * 1024 * 1024
PROBE_BYTES = 48 * 1024  # about what a move writes


def health(get_response: Handler) -> Handler:
    """/healthz comes before every check, because a load balancer asks by address and over plain HTTP."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info not in ("/healthz", "/healthz/"):
            return get_response(request)
        headers = {"Content-Type": "text/plain", "Cache-Control": "no-store"}
        trouble = _trouble()
        return HttpResponse(f"{trouble or 'ok'}\n", status=503 if trouble else 200, headers=headers)

    return middleware


def _trouble() -> str:
    """Why a move could not be stored. Blank when it could."""
    try:
        path = locks.sqlite_file()
        if path and shutil.disk_usage(path.parent).free < LEAST_FREE_BYTES:
            return "The disk is full."
        probe = HealthProbe(pk=1, filling=os.urandom(PROBE_BYTES))
        with writing():
            HealthProbe.objects.bulk_create(
                [probe], update_conflicts=True, update_fields=["filling"], unique_fields=["pk"]
            )
    except (DatabaseError, OSError):
        return "The database does not answer, or cannot be written."
    return ""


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


def browser_language(get_response: Handler) -> Handler:
    """Django's LocaleMiddleware spends most of its time on languages in addresses, and ours have none."""

    def middleware(request: HttpRequest) -> HttpResponse:
        translation.activate(translation.get_language_from_request(request))
        response = get_response(request)
        response.headers.setdefault("Content-Language", translation.get_language())
        return response  # it needs no Vary, since no cache may store it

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
