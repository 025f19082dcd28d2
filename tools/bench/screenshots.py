"""Reading a phone's screenshot of the game itself."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench.play import SETTLE_MS, longest_task_ms
from tools.bench.rig import PATIENCE_MS, Rig, Row
from tools.boards import REGIONS

READINGS = 5
WAYS_IN = {
    "in the editor": ("#/tasarla", ()),
    "from a game's menu": ("#/yildizlar?size=8&level=easy", ("more", "import")),
}
"""An address, and the buttons that lead from there to the file field."""

TIME_NEXT_READING = """() => {
  window.reading = new Promise((resolve) => addEventListener("input", ({ timeStamp }) => {
    const look = () => document.querySelector(".source img")
      ? resolve(performance.now() - timeStamp) : requestAnimationFrame(look);
    look();
  }, { capture: true, once: true }));
}"""


def reading(rig: Rig) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        file = Path(folder, "phone.png")
        regions = _take_screenshot(rig, file)
        for way in WAYS_IN:
            readings = [_read(rig, way, file, regions) for _ in range(READINGS)]
            time, task = map(max, zip(*readings, strict=True))
            measure = f"Reading a 1080×2400 screenshot of 12×12 {way}, slowest of {READINGS}"
            yield Row(measure, f"{time:.0f} ms", "1 s", time < 1000)
            yield Row("Longest task meanwhile", f"{task:.0f} ms", "50 ms", task < 50)


def _take_screenshot(rig: Rig, file: Path) -> object:
    """Returns the board that it shows."""
    with rig.browser.new_context(
        viewport={"width": 360, "height": 800}, device_scale_factor=3, reduced_motion="reduce"
    ) as context:
        page = context.new_page()
        page.goto(rig.host.url + "#/yildizlar?size=12&level=easy")
        page.wait_for_selector("html[data-ready]", state="attached", timeout=PATIENCE_MS)
        page.screenshot(path=file)
        return page.evaluate(REGIONS)


def _read(rig: Rig, way: str, file: Path, regions: object) -> tuple[float, float]:
    """The whole time and the longest task, in a new page that has read no screenshot yet."""
    address, buttons = WAYS_IN[way]
    with rig.game(address) as page:
        page.wait_for_timeout(SETTLE_MS)
        for action in buttons:
            page.click(f'[data-action="{action}"]')
            page.wait_for_timeout(SETTLE_MS)
        page.evaluate(TIME_NEXT_READING)
        rig.browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
        page.locator("input[type=file]").set_input_files(file)
        elapsed = page.evaluate("reading")
        page.wait_for_timeout(SETTLE_MS)
        longest = longest_task_ms(rig.browser.stop_tracing())
        if page.evaluate(REGIONS) != regions:
            raise RuntimeError("the screenshot was misread")
        return elapsed, longest
