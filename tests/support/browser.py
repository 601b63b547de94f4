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
# Chromium takes one such list, so ours has to repeat Playwright's.
_OFF_IN_PLAYWRIGHT = """
    AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
    HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding
    SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning
    AvoidCorsURLLoaderRestartOnRedirect OptimizationHints NetworkTimeServiceQuerying AimEnabled
    PreconnectToSearch
"""
# Each window would start processes for an address bar and a next tab: a second of CPU a page.
_UNSEEN = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup WebUIReloadButton InitialWebUI
    PreloadTopChromeWebUI SpareRendererForSitePerProcess
"""
_THRIFTY = [
    "--disable-features=" + ",".join((_OFF_IN_PLAYWRIGHT + _UNSEEN).split()),
    "--js-flags=--jitless",  # no page lives long enough to repay the compiler
]


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    needs(path, "Chromium is not on PATH")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=_QUIET + _THRIFTY)
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser):
    """`open_page(url, **context_options)` gives a page with storage of its own.

    The test fails if a page throws, or breaks its content security policy. Animations cost
    much without a GPU, so a page has them only with `reduced_motion="no-preference"`.
    """
    contexts, faults = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(url, **options):
        contexts.append(browser.new_context(**{"reduced_motion": "reduce", **options}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", note_violation)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
