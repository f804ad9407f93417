"""A pytest plugin: a run without a browser must not pass for a whole one."""


def pytest_terminal_summary(terminalreporter):
    skipped = [one for one in terminalreporter.stats.get("skipped", ()) if "Chromium" in str(one.longrepr)]
    if skipped:
        terminalreporter.write_line(
            f"{len(skipped)} BROWSER TESTS WERE SKIPPED. Install Chromium or Chrome to run them.",
            yellow=True,
            bold=True,
        )
