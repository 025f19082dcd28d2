"""A phone's browser for timing visits, driven over the DevTools protocol without Playwright.

Playwright has each page keep a copy of every response. For the WebAssembly alone that takes the
slow phone's main thread a tenth of a second or more, which no player waits for.
"""

import json
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any, NamedTuple

from tools import chromium
from tools.bench.rig import PHONE, PIXEL_RATIO, SLOW_PHONE, Rig

LAUNCH_SECONDS = 1.2  # the browser's own start would compete with the page's
QUIET_BROWSER = (
    *("--headless", "--no-sandbox", "--no-first-run", "--disable-field-trial-config"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-extensions", "--disable-component-extensions-with-background-pages"),
)
# Chromium reads commands from file descriptor 3, and answers on 4.
WITH_PIPES = ("sh", "-c", 'exec "$@" --remote-debugging-pipe 3<&0 4>&1 >/dev/null 2>&1', "sh")

STOPWATCH = """
let shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
  .observe({ type: "layout-shift", buffered: true });
window.timings = new Promise((resolve, reject) => {
  setTimeout(reject, 120_000, "The page did not start.");
  new MutationObserver(() => {
    const ready = performance.now();
    console.timeStamp("ready");
    setTimeout(() => {
      const [paint] = performance.getEntriesByName("first-contentful-paint");
      resolve([ready, paint?.startTime ?? ready, shift]);
    }, 200);
  }).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
});"""


class Load(NamedTuple):
    ready_ms: float
    paint_ms: float
    layout_shift: float


class Phone:
    """Sends one command at a time. Each message is JSON that ends in a zero byte."""

    def __init__(self, commands: IO[bytes], answers: IO[bytes]) -> None:
        self._commands = commands
        self._answers = answers
        self.events: dict[str, Any] = {}
        """The last of each name."""

    def send(self, method: str, parameters: dict[str, Any], session: str = "") -> Any:
        command = {"id": 1, "method": method, "params": parameters}
        addressed = command | {"sessionId": session} if session else command
        self._commands.write(json.dumps(addressed).encode() + b"\0")
        self._commands.flush()
        while "id" not in (message := self._receive()):
            self.events[message["method"]] = message.get("params")
        if "error" in message:
            raise RuntimeError(message["error"])
        return message["result"]

    def _receive(self) -> Any:
        return json.loads(b"".join(iter(lambda: self._answers.read(1) or b"\0", b"\0")))

    @contextmanager
    def new_tab(self) -> Iterator["Tab"]:
        target = self.send("Target.createTarget", {"url": "about:blank"})
        session = self.send("Target.attachToTarget", target | {"flatten": True})
        yield Tab(self, session["sessionId"])
        self.send("Target.closeTarget", target)


class Tab:
    """One page, on a phone's screen."""

    def __init__(self, phone: Phone, session: str) -> None:
        self._phone = phone
        self._session = session
        screen = {**PHONE, "deviceScaleFactor": PIXEL_RATIO, "mobile": True}
        self.send("Emulation.setDeviceMetricsOverride", **screen)
        self.send("Page.enable")
        self.send("Page.addScriptToEvaluateOnNewDocument", source=STOPWATCH)

    def send(self, method: str, **parameters: object) -> Any:
        return self._phone.send(method, parameters, self._session)

    def evaluate(self, script: str) -> Any:
        answer = self.send(
            "Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True
        )
        if "exceptionDetails" in answer:
            raise RuntimeError(answer["exceptionDetails"])
        return answer["result"].get("value")

    def load(self, url: str) -> Load:
        self.send("Page.navigate", url=url)
        return Load(*self.evaluate("timings"))

    def load_slowly(self, url: str) -> Load:
        time.sleep(LAUNCH_SECONDS)
        for method, parameters in SLOW_PHONE.items():
            self.send(method, **parameters)
        return self.load(url)

    def store(self, entries: dict[str, str]) -> None:
        self.evaluate(f"void Object.assign(localStorage, {json.dumps(entries)})")


@contextmanager
def new_phone(rig: Rig) -> Iterator[Phone]:
    """It has seen nothing yet, and keeps its caches on disk."""
    options = chromium.launch_options()
    program = options["executable_path"] or rig.playwright.chromium.executable_path
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        arguments = (*QUIET_BROWSER, *options["args"], f"--user-data-dir={profile}", "about:blank")
        command = (*WITH_PIPES, program, *arguments)
        # Chromium ends when its pipe is closed.
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as browser:
            assert browser.stdin and browser.stdout
            yield Phone(browser.stdin, browser.stdout)
