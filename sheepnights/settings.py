"""Django settings. What an operator may change comes from the environment."""

import os
from pathlib import Path
from typing import Any

import dj_database_url

from sheepnights.data_folder import data_folder, secret_key

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates and static files inside the package; a checkout has them at its root.
ASSETS = PACKAGE.parent if (PACKAGE.parent / "manage.py").exists() else PACKAGE
DATA_DIR = data_folder()

SECRET_KEY = secret_key(DATA_DIR)
DEBUG = False
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
PUBLIC_URL = os.environ.get("SHEEPNIGHTS_PUBLIC_URL", "").rstrip("/")
SIGN_UP_OPEN = True
MAIL_CONFIGURED = False
RETENTION_DAYS: int | None = None
BACKUPS_KEPT = 7
CONTACT = ""

INSTALLED_APPS = [
    "sheepnights",
    "practice",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "sheepnights.middleware.strict_headers",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "practice.web.actors.actor_middleware",
]
ROOT_URLCONF = "sheepnights.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
            "libraries": {
                path.stem: f"practice.web.templatetags.{path.stem}"
                for path in (PACKAGE.parent / "practice/web/templatetags").glob("[!_]*.py")
            },
        },
    }
]

DATABASES: dict[str, Any] = {
    "default": dj_database_url.parse(os.environ["DATABASE_URL"], conn_max_age=None, conn_health_checks=True)
    if os.environ.get("DATABASE_URL")
    else {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(DATA_DIR / "sheepnights.sqlite3"),
        "CONN_MAX_AGE": None,
    }
}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # With the default deferred transactions, concurrent writers fail at once and never wait.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "practice.Adult"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "accounts:sign_in"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("nl", "Nederlands")]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_AUTOREFRESH = True
