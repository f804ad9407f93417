"""The settings of `sheepnights serve`: debug off, and static files collected, compressed and cached."""

from sheepnights.settings import *  # noqa: F403
from sheepnights.settings import DATA_DIR, LOGGING

DEBUG = False
LOGGING["formatters"]["line"]["class"] = "sheepnights.logs.Discreet"

STATIC_ROOT = DATA_DIR / "collected-static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "sheepnights.static_files.Storage"},
}
WHITENOISE_USE_FINDERS = False
WHITENOISE_AUTOREFRESH = False
