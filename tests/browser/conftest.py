"""The built site, served under a sub-path, and pages that open it in Chromium."""

import json
import os
import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tools import chromium
from tools.build.site import build
from tools.host import Host

START_TIMEOUT_MS = 60_000
ACTION_TIMEOUT_MS = 15_000

expect.set_options(timeout=ACTION_TIMEOUT_MS)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site: $KULEYILDIZ_SITE, or a fresh build."""
    if prebuilt := os.environ.get("KULEYILDIZ_SITE"):
        return Path(prebuilt).resolve()
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture(scope="session")
def site_url(site):
    with Host(site, compress=False) as host:
        yield host.url


@pytest.fixture
def host(site):
    """A host of the test's own, to tamper with or stop. Open it with `url=host.url`."""
    with Host(site) as host:
        yield host


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    browser = playwright.chromium.launch(**chromium.launch_options())
    yield browser
    browser.close()


@pytest.fixture
def open_page(browser, site_url):
    """Opens the game. Any console error, or request to another origin, fails the test."""
    opener = PageOpener(browser, site_url)
    yield opener
    opener.close()
    assert opener.unexpected_problems() == []


class PageOpener:
    def __init__(self, browser, site_url):
        self._browser = browser
        self._site_url = site_url
        self._contexts = []
        self._origins = set()
        self._problems = []
        self._expected = []

    def __call__(
        self,
        address="#/",
        *,
        size=(390, 844),
        touch=False,
        storage=None,
        init_script=None,
        context=None,
        url=None,
        wait=True,
        **options,
    ):
        """A page at the address, once it takes input.

        storage: what localStorage holds at first. A value that is not text is stored as JSON.
        context: `page.context` of an earlier page, to open a second tab beside it.
        url: another copy of the site.
        wait: false to return as soon as the page begins to load.
        options: for Playwright's `new_context`, such as `color_scheme` or `service_workers`.
        """
        url = url or self._site_url
        self.allow_origin(url)
        if context is None:
            context = self._new_context(url, size, touch, storage or {}, options)
        page = context.new_page()
        if init_script:
            page.add_init_script(init_script)
        page.goto(url + address, wait_until="commit", timeout=START_TIMEOUT_MS)
        if wait:
            self.wait_until_ready(page)
        return page

    def wait_until_ready(self, page):
        page.wait_for_selector(
            "html[data-ready], .failure", state="attached", timeout=START_TIMEOUT_MS
        )
        assert page.locator(".failure").all_inner_texts() == []

    def reload(self, page):
        page.reload(wait_until="commit")
        self.wait_until_ready(page)

    def expect_error(self, pattern):
        """Let console errors that match the regular expression pass."""
        self._expected.append(pattern)

    def allow_origin(self, url):
        self._origins.add(urlsplit(url).netloc)

    def unexpected_problems(self):
        return [
            problem
            for problem in self._problems
            if not any(re.search(pattern, problem) for pattern in self._expected)
        ]

    def close(self):
        for context in self._contexts:
            context.close()

    def _new_context(self, url, size, touch, storage, options):
        entries = [
            {"name": key, "value": value if isinstance(value, str) else json.dumps(value)}
            for key, value in storage.items()
        ]
        defaults = {
            "viewport": {"width": size[0], "height": size[1]},
            "has_touch": touch,
            "is_mobile": touch,
            "service_workers": "block",
        }
        if entries:
            origin = f"http://{urlsplit(url).netloc}"
            defaults["storage_state"] = {"origins": [{"origin": origin, "localStorage": entries}]}
        context = self._browser.new_context(**defaults | options)
        context.set_default_timeout(ACTION_TIMEOUT_MS)
        context.on("console", self._check_message)
        context.on("weberror", lambda event: self._problems.append(f"Uncaught: {event.error}"))
        context.on("request", self._check_request)
        self._contexts.append(context)
        return context

    def _check_message(self, message):
        if message.type == "error":
            self._problems.append(message.text)

    def _check_request(self, request):
        target = urlsplit(request.url)
        if target.scheme in ("http", "https") and target.netloc not in self._origins:
            self._problems.append(f"Request to another origin: {request.url}")
