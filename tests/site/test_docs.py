"""docs/server.md lists every command and setting, and none that is gone."""

import re
from pathlib import Path

from django.core.management import get_commands, load_command_class

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/server.md").read_text(encoding="utf-8")
SETTING = r"\b(SHEEPNIGHTS_[A-Z_]+|DATABASE_URL)\b"


def test_every_command_has_a_row():
    ours = {name for name, app in get_commands().items() if app in ("sheepnights", "practice")}
    assert set(re.findall(r"^\| `sheepnights (\w+)", MANUAL, re.M)) == ours


def test_every_option_of_serve_is_described():
    parser = load_command_class("sheepnights", "serve").create_parser("", "serve")
    usual = load_command_class("sheepnights", "housekeeping").create_parser("", "housekeeping")
    options = set(re.findall(r"--[\w-]+", parser.format_usage())) - set(
        re.findall(r"--[\w-]+", usual.format_usage())
    )
    assert options
    assert [option for option in options if option not in MANUAL] == []


def test_every_setting_has_a_row():
    sources = [path for package in ("sheepnights", "practice") for path in (ROOT / package).rglob("*.py")]
    read = {name for path in sources for name in re.findall(SETTING, path.read_text(encoding="utf-8"))}
    assert set(re.findall(rf"^\| `{SETTING}`", MANUAL, re.M)) == read
