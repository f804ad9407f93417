"""Django's database sessions, read by a prepared lookup."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from practice.models.prepared import Prepared

_BY_KEY = Prepared(lambda key: Session.objects.filter(session_key=key), "key")


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        key = self.session_key or ""
        stored = _BY_KEY.first(key) if key.isascii() and key.isalnum() else None
        if stored is None or stored.expire_date <= timezone.now():
            self._session_key = None
            return {}
        return self.decode(stored.session_data)
