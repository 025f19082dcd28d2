"""Opens pages of the site for one test, and collects what goes wrong in them."""

import json
import re
from pathlib import Path
from urllib.parse import urlsplit

START_TIMEOUT_MS = 60_000
ACTION_TIMEOUT_MS = 15_000
# Every animation still runs, but few of its frames are drawn.
ANIMATION_SPEED = 20
# The picture that moves while Python loads would be drawn for as long as the machine is busy.
STILL_OPENING = """[data-opening]:not([data-ready]) #home * {
  animation-play-state: paused !important
}"""
# All is still laid out and takes taps, but the browser is spared painting it.
UNPAINTED = "@media screen { html, dialog, ::backdrop { opacity: 0 !important } }"


def adding_style(rules):
    return f"""{{
      const sheet = new CSSStyleSheet();
      sheet.replaceSync({json.dumps(rules)});
      document.adoptedStyleSheets.push(sheet);
    }}"""


class PageOpener:
    """What the `open_page` fixture gives."""

    def __init__(self, browser, site_url, *, painted=True):
        self._painted = painted
        self._browser = browser
        self._site_url = site_url
        self._contexts = []
        self._unhurried = []
        self._origins = set()
        self._errors = []
        self._foreign_requests = []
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
        hurried=True,
        moment=None,
        **options,
    ):
        """A page at the address, once it takes input.

        storage: what localStorage holds at first. A value that is not text is stored as JSON.
        context: `page.context` of an earlier page, to open a second tab beside it.
        url: another copy of the site.
        wait: false to return as soon as the page begins to load.
        hurried: false to let animations take the time that they take for a player.
        moment: when the time of `page.clock` begins.
        options: for Playwright's `new_context`, such as `color_scheme` or `service_workers`.
        """
        url = url or self._site_url
        self.allow_origin(url)
        if context is None:
            context = self._new_context(url, size, touch, storage or {}, options)
        if moment:
            # It must be there before Python takes hold of the real clock.
            context.clock.install(time=moment)
        page = context.new_page()
        if not hurried:
            self._unhurried.append(page)
        elif wait:
            page.add_init_script(adding_style(STILL_OPENING))
        if init_script:
            page.add_init_script(init_script)
        page.goto(url + address, wait_until="commit", timeout=START_TIMEOUT_MS)
        if wait:
            self.wait_until_ready(page)
        return page

    def wait_until_ready(self, page):
        started = page.locator("html[data-ready], .failure").first
        started.wait_for(state="attached", timeout=START_TIMEOUT_MS)
        assert page.evaluate("document.querySelector('.failure')?.innerText") is None
        if page not in self._unhurried:
            session = page.context.new_cdp_session(page)
            session.send("Animation.setPlaybackRate", {"playbackRate": ANIMATION_SPEED})

    def reload(self, page):
        page.reload(wait_until="commit")
        self.wait_until_ready(page)

    def expect_error(self, pattern):
        """Let console errors that match the regular expression pass, but never a request."""
        self._expected.append(pattern)

    def allow_origin(self, url):
        self._origins.add(urlsplit(url).netloc)

    def unexpected_problems(self):
        return self._foreign_requests + [
            error
            for error in self._errors
            if not any(re.search(pattern, error) for pattern in self._expected)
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
        context.add_init_script(path=Path(__file__).with_name("tap_pauses.js"))
        if not self._painted:
            context.add_init_script(adding_style(UNPAINTED))
        context.on("console", self._check_message)
        context.on("weberror", lambda event: self._errors.append(f"Uncaught: {event.error}"))
        context.on("request", self._check_request)
        self._contexts.append(context)
        return context

    def _check_message(self, message):
        if message.type == "error":
            self._errors.append(message.text)

    def _check_request(self, request):
        target = urlsplit(request.url)
        if target.scheme in ("http", "https") and target.netloc not in self._origins:
            self._foreign_requests.append(f"Request to another origin: {request.url}")
