"""Whether playing on and on makes the page grow."""

from collections.abc import Iterator

from playwright.sync_api import Page

from tools.bench.rig import Rig, Row, run_python
from tools.boards import REGIONS, star_selectors

SHORTEST_WIN = "13123213212313"  # the keys that move three disks
GAMES_A_VISIT = 10

PYTHON_MEMORY = """
import gc, pyodide_js
gc.collect()
f"{pyodide_js._module.HEAP8.length} {len(gc.get_objects())}"
"""


def growth(rig: Rig) -> Iterator[Row]:
    with rig.game("#/") as page:
        _play(page, 20)
        early = _usage(page)
        _play(page, 180)
        late = _usage(page)
    changes = {name: late[name] / early[name] - 1 for name in early}
    yield Row(
        "Memory after 200 games against after 20",
        f"{late['bytes'] / 1e6:.1f} MB; "
        + ", ".join(f"{name} {change:+.1%}" for name, change in changes.items()),
        "within 10%",
        max(changes.values()) <= 0.1,
    )


def _play(page: Page, games: int) -> None:
    """Wins both games by turns. Only the last win of each visit waits for its result screen."""
    for _ in range(games // (2 * GAMES_A_VISIT)):
        for address, part, win in (
            ("#/hanoi?disks=3", "[data-rod]", _win_hanoi),
            ("#/yildizlar?size=5&level=easy", "[data-cell]", _win_stars),
        ):
            page.goto(page.url.partition("#")[0] + address)
            _wait_for(page, f"html[data-ready] {part}")
            for _ in range(GAMES_A_VISIT):
                page.keyboard.press("y")
                win(page)
            _wait_for(page, "dialog[data-result]")
            page.keyboard.press("Escape")


def _win_hanoi(page: Page) -> None:
    page.keyboard.type(SHORTEST_WIN)


def _win_stars(page: Page) -> None:
    _wait_for(page, "body:not(:has([data-mark='star']))")
    for selector in star_selectors(page.evaluate(REGIONS)):
        page.tap(selector)


def _wait_for(page: Page, selector: str) -> None:
    """Playwright's own waiting keeps the element that it finds alive, which looks like a leak."""
    page.wait_for_function("(selector) => !!document.querySelector(selector)", arg=selector)


def _usage(page: Page) -> dict[str, float]:
    """WebAssembly memory grows in large steps, so objects and nodes are counted as well."""
    linear_memory, objects = map(int, run_python(page, PYTHON_MEMORY).split())
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    return {
        "bytes": linear_memory + session.send("Runtime.getHeapUsage")["usedSize"],
        "Python objects": objects,
        "DOM nodes": session.send("Memory.getDOMCounters")["nodes"],
    }
