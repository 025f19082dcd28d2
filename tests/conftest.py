"""How the tests are run, and Chromium for those that need a browser."""

import gc

import pytest
from playwright.sync_api import sync_playwright

from tools import chromium

# The engine makes many small objects and few cycles, so looking for cycles often finds nothing.
gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    """The longest of the engine's files comes last by name, when the other workers are done."""
    items.sort(key=lambda item: item.path.name != "test_whole_product.py")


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
