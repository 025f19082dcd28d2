"""What the parts of the benchmark share: the browser, the slow phone, and a row of results."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Browser, Page, Playwright, ViewportSize

from tools.host import Host

PHONE: ViewportSize = {"width": 390, "height": 844}
PIXEL_RATIO = 2
CPU_SLOWDOWN = 4
BYTES_PER_SECOND = 9_000_000 / 8
LATENCY_MS = 60
PATIENCE_MS = 120_000
SLOW_PHONE: dict[str, dict[str, float]] = {
    "Emulation.setCPUThrottlingRate": {"rate": CPU_SLOWDOWN},
    "Network.enable": {"maxTotalBufferSize": 0, "maxResourceBufferSize": 0},  # keeps no responses
    "Network.emulateNetworkConditions": {
        "offline": False,
        "latency": LATENCY_MS,
        "downloadThroughput": BYTES_PER_SECOND,
        "uploadThroughput": BYTES_PER_SECOND,
    },
}


class Row(NamedTuple):
    measure: str
    result: str
    target: str
    met: bool


class Rig(NamedTuple):
    playwright: Playwright
    browser: Browser
    host: Host

    @contextmanager
    def game(self, address: str) -> Iterator[Page]:
        """The game on a phone's screen at full speed, once it takes input."""
        with self.browser.new_context(
            viewport=PHONE,
            device_scale_factor=PIXEL_RATIO,
            has_touch=True,
            is_mobile=True,
            service_workers="block",
        ) as context:
            context.set_default_timeout(PATIENCE_MS)
            page = context.new_page()
            page.goto(self.host.url + address)
            page.wait_for_selector("html[data-ready]", state="attached")
            yield page


def slow_down(page: Page) -> None:
    session = page.context.new_cdp_session(page)
    for method, parameters in SLOW_PHONE.items():
        session.send(method, parameters)


def run_python(page: Page, source: str) -> str:
    """The value of the last expression, on the page's own interpreter."""
    script = """async (source) => {
      const { whenDefined } = await import(document.getElementById("pyscript").src);
      const { interpreter } = await whenDefined("py");
      return interpreter.runPython(source);
    }"""
    return str(page.evaluate(script, source))


def percentile_95(values: Sequence[float]) -> float:
    return sorted(values)[math.ceil(0.95 * len(values)) - 1]
