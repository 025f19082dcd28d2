"""The real page under real input."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from statistics import median

from playwright.sync_api import Page

from tools.bench.rig import Rig, Row, percentile_95, slow_down
from tools.boards import REGIONS

LARGEST_TOWER = "#/hanoi?disks=8"
LARGEST_BOARD = "#/yildizlar?size=12&level=expert"
SETTLE_MS = 1500
FRAME_SECONDS = 8
FIRST_TAPS = 5
PAGES_WITH_NOTES = 3
TAP_MS = 66
"""Four frames. Any other time would be stamped as asked, but sent on the next frame."""
REST_MS = 120
DRAG_PX_PER_SECOND = 600
SCROLL_SLOP_PX = 15
"""Chromium adds this to a drag, since it means the distance that a page would scroll."""

# From the moment the browser got an event to the end of the next frame's work. Moves that reach the
# page together count from the oldest.
RECORD_DELAYS = """(types) => {
  window.delays = [];
  const record = (event) => {
    const { timeStamp } = event.getCoalescedEvents()[0] ?? event;
    requestAnimationFrame(() => {
      let next;
      // During a drag the browser may put the message off in favour of further frames.
      const ended = new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(null);
        next = requestAnimationFrame(resolve);
      });
      ended.then(() => {
        cancelAnimationFrame(next);
        delays.push(performance.now() - timeStamp);
      });
    });
  };
  for (const type of types) addEventListener(type, record, true);
}"""

COUNT_FRAMES = """(seconds) => new Promise((resolve) => {
  let frames = 0;
  const began = performance.now();
  requestAnimationFrame(function count() {
    const elapsed = (performance.now() - began) / 1000;
    if (elapsed >= seconds) return resolve(frames / elapsed);
    frames += 1;
    requestAnimationFrame(count);
  });
})"""


class Finger:
    """Chromium's own synthetic gestures, which keep their pace however busy the page is.

    `Input.dispatchTouchEvent` would stamp each touch and then hold it until the page has made a
    frame, which no screen does.
    """

    def __init__(self, page: Page) -> None:
        self._page = page
        self._session = page.context.new_cdp_session(page)

    def stroke(self, first: str, last: str | None = None) -> None:
        """A drag from one element to another, or a tap on one."""
        start = self._centre(first)
        touch = {"x": start.real, "y": start.imag, "gestureSourceType": "touch"}
        if last is None:
            self._session.send("Input.synthesizeTapGesture", touch | {"duration": TAP_MS})
        else:
            way = self._centre(last) - start
            way *= 1 - SCROLL_SLOP_PX / abs(way)
            drag = {"xDistance": way.real, "yDistance": way.imag, "speed": DRAG_PX_PER_SECOND}
            self._session.send("Input.synthesizeScrollGesture", touch | drag)
        self._page.wait_for_timeout(REST_MS)

    def _centre(self, selector: str) -> complex:
        script = """(selector) => {
          const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
          return [x + width / 2, y + height / 2];
        }"""
        return complex(*self._page.evaluate(script, selector))


def input_delay(rig: Rig) -> Iterator[Row]:
    rods = [f"[data-rod='{rod % 3 + 1}']" for rod in range(31)]
    cells = [[_cell(row, column) for column in range(12)] for row in range(12)]
    gestures = [
        ("Tap", "8 disks", LARGEST_TOWER, [[rod] for move in pairwise(rods) for rod in move]),
        ("Drag", "8 disks", LARGEST_TOWER, [list(move) for move in pairwise(rods[:8])]),
        ("Tap", "12×12", LARGEST_BOARD, [[cells[tap % 12][tap * 5 % 12]] for tap in range(60)]),
        ("Drag", "12×12", LARGEST_BOARD, [[row[0], row[-1]] for row in cells[:7]]),
    ]
    for gesture, subject, address, strokes in gestures:
        delays = _delays(rig, address, strokes)
        measure = f"{gesture} to paint, {subject}, slow phone, 95th percentile"
        tail = percentile_95(delays)
        result = f"{tail:.0f} ms (slowest of {len(delays)} events: {max(delays):.0f} ms)"
        yield Row(measure, result, "50 ms", tail < 50)
        if gesture == "Tap":
            # Two taps, since a move of Hanoi takes two. The first one's events are down and up.
            firsts = [max(_delays(rig, address, strokes[:2])[:2]) for _ in range(FIRST_TAPS)]
            result = f"{median(firsts):.0f} ms (from {min(firsts):.0f} to {max(firsts):.0f})"
            yield Row(f"The very first tap, {subject}", result, "50 ms", median(firsts) < 50)


def input_delay_with_notes(rig: Rig) -> Iterator[Row]:
    rows = [[_cell(row, 0), _cell(row, 11)] for row in range(7)]
    gestures = [
        ("Tap", "", [[_cell(tap % 12, tap * 5 % 12 + tap // 12 % 2)] for tap in range(60)]),
        ("Drag of dots", "", rows),
        ("Drag of a box", "b", rows),
    ]
    for gesture, key, strokes in gestures:
        prepare = partial(draw_boxes, then_key=key)
        pages = (_delays(rig, LARGEST_BOARD, strokes, prepare) for _ in range(PAGES_WITH_NOTES))
        delays = [delay for page in pages for delay in page]
        measure = f"{gesture} to paint, 12×12 with 20 boxes, slow phone, 95th percentile"
        tail = percentile_95(delays)
        result = f"{tail:.0f} ms (slowest of {len(delays)} events: {max(delays):.0f} ms)"
        yield Row(measure, result, "40 ms", tail < 40)


def draw_boxes(page: Page, then_key: str = "") -> None:
    """Twenty, in pairs that cross."""
    finger = Finger(page)
    page.keyboard.press("b")
    for pair in range(10):
        row, column = pair, pair * 4 % 9
        finger.stroke(_cell(row + 1, column), _cell(row + 1, column + 3))
        finger.stroke(_cell(row, column + 1), _cell(row + 2, column + 1))
    page.keyboard.type("b" + then_key)
    if page.locator("[data-box]").count() != 20:
        raise RuntimeError("the boxes were not drawn")


def _cell(row: int, column: int) -> str:
    return f"[data-cell='{row},{column % 12}']"


def _delays(
    rig: Rig,
    address: str,
    strokes: list[list[str]],
    prepare: Callable[[Page], None] = lambda page: None,
) -> list[float]:
    """Of each pointer event, in a new page on the slow phone."""
    with rig.game(address) as page:
        prepare(page)
        slow_down(page)
        page.wait_for_timeout(SETTLE_MS)
        page.evaluate(RECORD_DELAYS, ["pointerdown", "pointermove", "pointerup"])
        finger = Finger(page)
        for stroke in strokes:
            finger.stroke(*stroke)
        if page.locator("[data-action='undo'][aria-disabled]").count():
            raise RuntimeError("the gestures did not reach the game")
        return list(page.evaluate("delays"))


def solver_frames(rig: Rig) -> Iterator[Row]:
    with rig.game(LARGEST_TOWER) as page:
        slow_down(page)
        page.keyboard.type("++")
        page.wait_for_selector("[data-action='speed']:has-text('4x')")
        page.tap("[data-action='solve']")
        rate = page.evaluate(COUNT_FRAMES, FRAME_SECONDS)
        moves = page.inner_text("[data-stat='moves']")
    result = f"{rate:.1f} frames a second over {moves} moves"
    yield Row("Çözüm with 8 disks at 4x, slow phone", result, "55", rate >= 55)


def slowest_new_game(page: Page) -> float:
    """Click to paint, each time after a board has had time to be prepared."""
    page.evaluate(RECORD_DELAYS, ["click"])
    for _ in range(5):
        page.wait_for_timeout(2 * SETTLE_MS)
        before = page.evaluate(REGIONS)
        page.tap("[data-action='new']")
        if page.evaluate(REGIONS) == before:
            raise RuntimeError("no board was prepared in time")
    page.wait_for_function("delays.length === 5")
    return float(max(page.evaluate("delays")))


def new_game(rig: Rig) -> Iterator[Row]:
    with rig.game(LARGEST_BOARD) as page:
        slowest = slowest_new_game(page)
        measure = "Yeni Oyun at 12×12 with a board prepared, slowest of 5"
        yield Row(measure, f"{slowest:.0f} ms", "100 ms", slowest < 100)

        rig.browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
        for _ in range(8):  # at once, so that each board is made while the player waits
            before = page.evaluate(REGIONS)
            page.tap("[data-action='new']")
            page.wait_for_function(f"(old) => String({REGIONS}) !== old", arg=",".join(before))
        longest = longest_task_ms(rig.browser.stop_tracing())
    yield Row("Longest task while generating 12×12", f"{longest:.0f} ms", "50 ms", longest < 50)


def longest_task_ms(trace: bytes) -> float:
    events = json.loads(trace)["traceEvents"]
    main_threads = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
    }
    tasks = (e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in main_threads)
    return float(max(task.get("dur", 0) for task in tasks)) / 1000
