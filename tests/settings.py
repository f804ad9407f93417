"""The product's settings, in a throwaway data folder."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("SHEEPNIGHTS_")]:
    del os.environ[name]
os.environ["SHEEPNIGHTS_DATA_DIR"] = tempfile.mkdtemp(prefix="sheepnights-test-")
atexit.register(shutil.rmtree, os.environ["SHEEPNIGHTS_DATA_DIR"], ignore_errors=True)
# Playwright's sync API keeps an event loop running in the test's thread.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from sheepnights.settings import *  # noqa: F403
from sheepnights.settings import DATA_DIR, DATABASES, LOGGING

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
LOGGING["formatters"]["line"]["class"] = "logging.Formatter"  # a failing test shows the whole error
DATABASES["default"]["CONN_MAX_AGE"] = 0
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # Threads need a file: an in-memory database locks quite differently.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
