"""The built site, served under a sub-path, and pages that open it in Chromium."""

import os
from pathlib import Path

import pytest
from opener import ACTION_TIMEOUT_MS, PageOpener
from playwright.sync_api import expect

from tools.build.site import build
from tools.host import Host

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
    with Host(site, compress=False) as host:
        yield host


@pytest.fixture
def open_page(request, site_url):
    """Opens the game. Any console error, or request to another origin, fails the test."""
    if "host" in request.fixturenames:
        # Set up first, it stops last. A page that is still loading would log its going.
        request.getfixturevalue("host")
    is_long = request.node.get_closest_marker("long")
    browser = request.getfixturevalue("optimising_browser" if is_long else "browser")
    painted = not request.node.get_closest_marker("unpainted")
    opener = PageOpener(browser, site_url, painted=painted)
    yield opener
    opener.close()
    assert opener.unexpected_problems() == []
