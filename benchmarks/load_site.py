"""The settings of `serve`, with one more route: a view that does nothing, to measure moves against."""

from sheepnights.production_settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.load_urls"
