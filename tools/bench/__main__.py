import argparse
import os
import platform
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools import chromium
from tools.bench import (
    course,
    crowded,
    engine,
    ladder,
    memory,
    play,
    players,
    screenshots,
    shortcuts,
    start,
    variety,
)
from tools.bench.rig import Rig
from tools.build.files import ROOT
from tools.host import Host

PARTS = {
    "start": start.visits,
    "input": play.input_delay,
    "notes": play.input_delay_with_notes,
    "solver": play.solver_frames,
    "memory": memory.growth,
    "new-game": play.new_game,
    "crowded": crowded.cost_of_play,
    "players": players.cost_of_a_class,
    "generate": engine.generating,
    "figures": engine.picture_boards,
    "daily": engine.two_star_daily,
    "rival": engine.rival,
    "variety": variety.measures,
    "hints": ladder.hints,
    "drills": course.drills,
    "screenshots": screenshots.reading,
}
OPTIONAL_PARTS = {"shortcuts": shortcuts.gains}
EVERY_PART = PARTS | OPTIONAL_PARTS

parser = argparse.ArgumentParser(prog="python -m tools.bench", description="Measure the site.")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"default: {' '.join(PARTS)}")
parser.add_argument("--site", type=Path, default=ROOT / "dist", help="default: dist/")
options = parser.parse_args()
if unknown := set(options.parts) - set(EVERY_PART):
    parser.error(f"no such part: {', '.join(sorted(unknown))}")

with Host(options.site) as host, sync_playwright() as playwright:
    rig = Rig(playwright, playwright.chromium.launch(**chromium.launch_options()), host)
    print(
        f"Chromium {rig.browser.version}, CPython {platform.python_version()}, "
        f"{os.cpu_count()} {platform.machine()} cores, load {os.getloadavg()[0]:.1f} at the start\n"
    )
    print("| Measure | Result | Target | Met |\n|---|---|---|---|")
    for part in options.parts or PARTS:
        for measure, result, target, met in EVERY_PART[part](rig):
            print(f"| {measure} | {result} | {target} | {'yes' if met else '**no**'} |", flush=True)
