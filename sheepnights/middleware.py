from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"

Handler = Callable[[HttpRequest], HttpResponse]


def strict_headers(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        # Devices are shared: Back must never show the last person's page.
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return middleware
