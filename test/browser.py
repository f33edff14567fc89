"""Fixtures for tests in real Chromium, which must be on PATH."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright
from support import require

PATIENCE_MS = 60_000
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LANDSCAPE = PHONE | {"viewport": {"width": 740, "height": 360}}


@contextmanager
def launch_chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
    require(path is not None, "needs Chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        yield browser
        browser.close()


@pytest.fixture(scope="module")  # while Playwright runs, its thread can start no other event loop
def chromium():
    with launch_chromium() as browser:
        yield browser


@contextmanager
def _pages(browser):
    faults, contexts = [], []

    def open_page(url=None, **options):
        contexts.append(browser.new_context(**options))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        opened = contexts[-1].new_page()
        opened.on("pageerror", lambda error: faults.append(error))
        opened.on("request", lambda sent: _is_local(sent.url) or faults.append(sent.url))
        if url:
            opened.goto(url)
        return opened

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def screen(chromium):
    """Opens pages that share no storage. None may raise an error, or fetch from another host."""
    with _pages(chromium) as open_page:
        yield open_page


@pytest.fixture
def page(chromium):
    """One such page."""
    with _pages(chromium) as open_page:
        yield open_page()


def _is_local(url):
    return url.startswith(("http://127.0.0.1:", "https://127.0.0.1:", "blob:", "data:", "file:"))
