"""Django's database sessions, read with plain SQL and written in turn with every other write."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from practice.models import prepared
from practice.services.transactions import writing


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        key = self.session_key or ""
        if key.isascii() and key.isalnum():
            for (stored,) in prepared.select(
                (Session,), "django_session session WHERE session_key = %s", key
            ):
                if stored.expire_date > timezone.now():
                    return self.decode(stored.session_data)
        self._session_key = None  # as every session engine's `load` does
        return {}

    def save(self, must_create: bool = False) -> None:
        with writing():
            super().save(must_create)

    def delete(self, session_key: str | None = None) -> None:
        if session_key or self.session_key:
            with writing():
                super().delete(session_key)
