"""Chromium, for all the tests that need a browser."""

import pytest
from playwright.sync_api import sync_playwright

from tools import chromium


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    browser = playwright.chromium.launch(**chromium.options_for_tests())
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def optimising_browser(playwright):
    """For the tests that are marked `long`."""
    browser = playwright.chromium.launch(**chromium.options_for_tests(optimising=True))
    yield browser
    browser.close()
