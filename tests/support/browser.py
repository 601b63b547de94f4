"""A real Chromium. Import both fixtures: `from tests.support.browser import browser, open_page`.

Playwright's blocking interface keeps an event loop running in the test's thread, so the browser
lives for one module only, and that module has no async tests.
"""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.support import needs

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    needs(path, "Chromium is not on PATH")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser):
    """`open_page(url, **context_options)` gives a page with storage of its own.

    The test fails if a page throws, or breaks its content security policy.
    """
    contexts, faults = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(url, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", note_violation)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
