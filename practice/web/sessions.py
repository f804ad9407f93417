"""Django's database sessions, read with plain SQL and written in turn with every other write."""

import json
from functools import lru_cache
from typing import Any, cast

from django.contrib.sessions.backends import db
from django.db import connection
from django.utils import timezone

from practice.models import prepared
from practice.services.transactions import writing

_UNEXPIRED = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


@lru_cache(maxsize=1024)  # playing seldom changes a session, and its signature is slow to check
def _checked(signed: str) -> str:
    """As JSON, so that no two requests share a list."""
    return json.dumps(SessionStore().decode(signed))


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        key, now = self.session_key or "", connection.ops.adapt_datetimefield_value(timezone.now())
        if key.isascii() and key.isalnum():
            for (signed,) in prepared.plain_rows(_UNEXPIRED, key, str(now)):
                return cast(dict[str, Any], json.loads(_checked(signed)))
        self._session_key = None  # as every session engine's `load` does
        return {}

    def save(self, must_create: bool = False) -> None:
        with writing():
            super().save(must_create)

    def delete(self, session_key: str | None = None) -> None:
        if session_key or self.session_key:
            with writing():
                super().delete(session_key)
