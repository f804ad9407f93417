"""The product's settings, in a throwaway data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["SHEEPNIGHTS_DATA_DIR"] = tempfile.mkdtemp(prefix="sheepnights-test-")
atexit.register(shutil.rmtree, os.environ["SHEEPNIGHTS_DATA_DIR"], ignore_errors=True)
# Playwright's sync API keeps an event loop running in the test's thread.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from sheepnights.settings import *  # noqa: F403
from sheepnights.settings import DATA_DIR, DATABASES

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
DATABASES["default"]["CONN_MAX_AGE"] = 0
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # Threads need a file: an in-memory database locks quite differently.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
