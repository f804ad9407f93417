"""The manual lists every command, setting and page, and nothing that is gone."""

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


def test_the_readme_lists_every_page():
    listed = re.findall(
        r"\(docs/([\w-]+\.md)\)", (ROOT / "README.md").read_text("utf-8").partition("## Manual")[2]
    )
    assert sorted(listed) == sorted(page.name for page in ROOT.glob("docs/*.md"))


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {"", *(re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings)}


def test_every_link_leads_to_a_page_and_a_heading():
    links = [
        (page.name, page.parent / (target or page.name), anchor)
        for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
        for target, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not (link[1].is_file() and link[2] in anchors_in(link[1]))] == []
