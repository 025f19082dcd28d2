"""First and repeat visits on the slow phone, beside stock PyScript and bare Pyodide."""

import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from shutil import copytree
from statistics import median
from typing import NamedTuple

from kuleyildiz.saves.store import PREFIX
from kuleyildiz.sky.earned import Sky
from kuleyildiz.sky.preview import PREVIEW, preview_of
from kuleyildiz.stars.play.lit_figures import LIT_FIGURES
from tools.bench.phone import Load, new_phone
from tools.bench.rig import Rig, Row
from tools.build import runtime
from tools.build.site import SERVICE_WORKER
from tools.host import Host, Sent

ROUNDS = 5
STAY_SECONDS = 2.5  # as any player would; meanwhile the browser saves the code it has compiled
SCREENS = {"Hanoi": "#/hanoi", "Yıldızlar": "#/yildizlar"}
TARGETS = (("repeat", "stock", 0.28), ("first", "stock", 0.55), ("repeat", "bare Pyodide", 1.35))

STOCK_PAGE = """<!doctype html>
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js
js.document.documentElement.dataset.ready = ""
</script>"""

# The least that any Python on our runtime can take: no PyScript, and no game.
BARE_PAGE = """<!doctype html>
<link rel="modulepreload" href="pyodide/pyodide.asm.mjs">
<script type="module">
import { loadPyodide } from "./pyodide/pyodide.mjs";
await loadPyodide();
document.documentElement.dataset.ready = "";
</script>"""

OFFLINE_COPY_IS_WHOLE = """new Promise((resolve, reject) => {
  setTimeout(reject, 60_000, "No service worker took over.");
  if (navigator.serviceWorker.controller) resolve();
  navigator.serviceWorker.oncontrollerchange = () => resolve();
})"""


class Visitor(NamedTuple):
    first: Load
    repeat: Load
    sent: list[Sent]


def visits(rig: Rig) -> Iterator[Row]:
    with _stock_site() as stock, _bare_site(rig.host.folder) as bare:
        for host in (stock, bare, rig.host):
            host.compress_ahead()
        pages = {"stock": (stock, ""), "bare Pyodide": (bare, ""), "home": (rig.host, "#/")}
        pages |= {name: (rig.host, address) for name, address in SCREENS.items()}
        visitors: dict[str, list[Visitor]] = {name: [] for name in pages}
        for _ in range(ROUNDS):  # in turns, so that a busy spell costs all alike
            for name, (host, address) in pages.items():
                visitors[name].append(visit_twice(rig, host, address))

    for kind, other, most in TARGETS:
        baseline = median(getattr(visitor, kind).ready_ms for visitor in visitors[other])
        for name in SCREENS:
            times = [getattr(visitor, kind).ready_ms for visitor in visitors[name]]
            ready = median(times)
            yield Row(
                f"{kind.capitalize()} visit until {name} takes input, slow phone",
                f"{ready / baseline:.2f}× ({ready / 1000:.2f} s, from {min(times) / 1000:.2f} to "
                f"{max(times) / 1000:.2f}; {other} {baseline / 1000:.2f} s)",
                f"{most:.2f}× {other}",
                ready / baseline <= most,
            )

    home = sorted(visitors["home"], key=lambda visitor: visitor.first.paint_ms)[ROUNDS // 2]
    total, stock_total = (sum(s.size for s in v.sent) / 1e6 for v in (home, visitors["stock"][0]))
    twice = sum(times > 1 for times in Counter(s.path for s in home.sent if s.size).values())
    yield Row(
        "Sent on a first visit, offline copy included",
        f"{total:.2f} MB, {twice} files twice (stock {stock_total:.2f} MB)",
        "5.3 MB, none twice",
        total <= 5.3 and not twice,
    )
    yield Row(
        "Home screen and rules readable, slow phone",
        f"{home.first.paint_ms / 1000:.2f} s, layout shift {home.first.layout_shift:.3f}",
        "0.5 s, no shift",
        home.first.paint_ms < 500 and home.first.layout_shift < 0.001,
    )
    yield _own_sky(rig)


def _own_sky(rig: Rig) -> Row:
    """The fullest sky that there is. The script that shows it runs before the first paint."""
    full = Sky(tuple(Sky().figures), boards=1000, towers=600, fine_towers=300, weeks=52)
    entries = {
        PREFIX + PREVIEW.name: PREVIEW.text(preview_of(full)),
        PREFIX + LIT_FIGURES.name: LIT_FIGURES.text(full.lit),
    }
    loads = []
    with new_phone(rig) as phone:
        for _ in range(1 + ROUNDS):
            with phone.new_tab() as tab:
                loads.append(tab.load_slowly(rig.host.url))
                time.sleep(STAY_SECONDS)
                tab.store(entries)
    paint_ms = median(visit.paint_ms for visit in loads[1:])
    shift = max(visit.layout_shift for visit in loads[1:])
    return Row(
        "A returning player's own sky, slow phone",
        f"{paint_ms / 1000:.2f} s, layout shift {shift:.3f}",
        "0.5 s, no shift",
        paint_ms < 500 and shift < 0.001,
    )


def _stock_site() -> AbstractContextManager[Host]:
    return _site(STOCK_PAGE, pyodide=runtime.PYODIDE, pyscript=runtime.PYSCRIPT)


def _bare_site(built: Path) -> AbstractContextManager[Host]:
    return _site(BARE_PAGE, pyodide=next(built.glob("pyodide-*")))


@contextmanager
def _site(page: str, **folders: Path) -> Iterator[Host]:
    with tempfile.TemporaryDirectory() as root, Host(Path(root)) as host:
        for name, folder in folders.items():
            copytree(folder, host.folder / name)
        (host.folder / "index.html").write_text(page)
        yield host


def visit_twice(rig: Rig, host: Host, address: str) -> Visitor:
    """A first and a repeat visit on the slow phone."""
    host.sent.clear()
    with new_phone(rig) as phone:
        with phone.new_tab() as tab:
            first = tab.load_slowly(host.url + address)
            time.sleep(STAY_SECONDS)
            if (host.folder / SERVICE_WORKER).exists():
                tab.evaluate(OFFLINE_COPY_IS_WHOLE)
        sent = list(host.sent)
        with phone.new_tab() as tab:
            return Visitor(first, tab.load_slowly(host.url + address), sent)
