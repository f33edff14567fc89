"""Fixtures for tests in real Chromium, which must be on PATH."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from support import require

PATIENCE_MS = 60_000


@pytest.fixture(scope="module")  # while Playwright runs, its thread can start no other event loop
def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
    require(path is not None, "needs Chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@pytest.fixture
def page(chromium):
    """A fresh page, which must raise no error and fetch nothing from another host."""
    faults = []
    context = chromium.new_context()
    context.set_default_timeout(PATIENCE_MS)
    opened = context.new_page()
    opened.on("pageerror", lambda error: faults.append(error))
    opened.on("request", lambda sent: _is_local(sent.url) or faults.append(sent.url))
    yield opened
    context.close()
    assert not faults


def _is_local(url):
    return url.startswith(("http://127.0.0.1:", "blob:", "data:", "file:"))
