"""Django settings. What an operator may change comes from the environment: see docs/server.md."""

from pathlib import Path
from typing import Any
from urllib.parse import unquote

from sheepnights import environment as env
from sheepnights.data_folder import data_folder, secret_key

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates and static files inside the package; a checkout has them at its root.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

DATA_DIR = data_folder(env.text("SHEEPNIGHTS_DATA_DIR"))
DATABASES = {"default": env.database("DATABASE_URL", default=DATA_DIR / "sheepnights.sqlite3")}
SECRET_KEY_GIVEN = bool(env.text("SHEEPNIGHTS_SECRET_KEY"))
SECRET_KEY = env.text("SHEEPNIGHTS_SECRET_KEY") or secret_key(DATA_DIR)
DEBUG = env.flag("SHEEPNIGHTS_DEBUG", default=False)

SIGN_UP_OPEN = env.flag("SHEEPNIGHTS_SIGN_UP", default=True)
CONTACT = env.text("SHEEPNIGHTS_CONTACT")
RETENTION_DAYS: int | None = env.number("SHEEPNIGHTS_RETENTION_DAYS", least=1, most=36_500)
_kept = env.number("SHEEPNIGHTS_BACKUPS_KEPT", least=0, most=3650)
BACKUPS_KEPT: int = 7 if _kept is None else _kept
GUESTS_AN_HOUR: int = env.number("SHEEPNIGHTS_GUESTS_AN_HOUR", least=1, most=1_000_000) or 3000

THREADS: int = env.number("SHEEPNIGHTS_THREADS", least=1, most=64) or 2
TRUSTED_PROXY = env.proxy("SHEEPNIGHTS_TRUSTED_PROXY")
PROXY_COUNT: int = env.number("SHEEPNIGHTS_PROXY_COUNT", least=1, most=9) or 1

PUBLIC_URL, _public_host = env.origin("SHEEPNIGHTS_PUBLIC_URL")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.hosts("SHEEPNIGHTS_ALLOWED_HOSTS")]
ALLOWED_HOSTS += [_public_host] if PUBLIC_URL else []
OWN_NAMES: list[str] = []  # see hosts.py
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
BEHIND_TLS = PUBLIC_URL.startswith("https://")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = BEHIND_TLS
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = BEHIND_TLS
# Under the year that browsers' built-in lists ask for, so nobody can tie the domain to TLS for good.
SECURE_HSTS_SECONDS = 180 * 24 * 3600 if BEHIND_TLS else 0

_mail = env.mail_server("SHEEPNIGHTS_MAIL_URL")
MAIL_CONFIGURED: bool = _mail is not None
DEFAULT_FROM_EMAIL = env.text("SHEEPNIGHTS_MAIL_FROM") or f"no-reply@{_public_host or 'localhost'}"
EMAIL_TIMEOUT = 30
if _mail:
    EMAIL_HOST = _mail.hostname
    EMAIL_PORT = _mail.port or env.MAIL_PORTS[_mail.scheme]
    EMAIL_HOST_USER = unquote(_mail.username or "")
    EMAIL_HOST_PASSWORD = unquote(_mail.password or "")
    EMAIL_USE_TLS = _mail.scheme == "smtp+tls"
    EMAIL_USE_SSL = _mail.scheme == "smtps"

# Only a class list may be this large: see middleware.size_limit.
TAKES_A_CLASS_LIST = ("classes:add_children", "classes:confirm_children")
DATA_UPLOAD_MAX_MEMORY_SIZE = 6 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 25_000
DATA_UPLOAD_MAX_NUMBER_FILES = 1
CSRF_FAILURE_VIEW = "sheepnights.error_pages.stale_form"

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
    "sheepnights.middleware.health",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "sheepnights.middleware.strict_headers",
    "sheepnights.hosts.own_names_only",
    "practice.web.once.OnceMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "sheepnights.middleware.browser_language",
    "sheepnights.middleware.size_limit",
    "sheepnights.error_pages.ExpectedFailures",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "practice.web.actors.actor_middleware",
    "practice.web.accounts.known_devices.middleware",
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
                path.stem: ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
                for path in PACKAGE.parent.glob("practice/**/templatetags/[!_]*.py")
            },
        },
    }
]

LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {
            "class": "logging.Formatter" if DEBUG else "sheepnights.logs.Discreet",
            "format": "%(asctime)s %(levelname)s %(message)s",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.server": {"handlers": [], "level": "INFO", "propagate": True},
        "sheepnights": {"level": "INFO"},
    },
}

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "practice.Adult"
PASSWORD_HASHERS = ["sheepnights.hashers.Argon2", "sheepnights.hashers.Pbkdf2"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
SESSION_ENGINE = "practice.web.sessions"
LOGIN_URL = "accounts:sign_in"
# In a cookie first, so that a reply that is given again brings its message: see practice/web/once.py.
MESSAGE_STORAGE = "django.contrib.messages.storage.fallback.FallbackStorage"

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("nl", "Nederlands")]
FORMAT_MODULE_PATH = "sheepnights.formats"
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_AUTOREFRESH = True
