"""The Chromium that tests and measures the site. `python -m tools.chromium` makes sure of one."""

import shutil
import subprocess
import sys
from typing import TypedDict

COMMANDS = ("chromium", "chromium-browser", "google-chrome")
HEADLESS_SHELL = "chromium-headless-shell"

# A list of our own replaces Playwright's, which turns off the storage partitioning that players'
# browsers apply to an embedded game.
DISABLED_FEATURES = (
    *("Translate", "MediaRouter", "OptimizationHints", "PaintHolding", "HttpsUpgrades"),
    # Each of these starts a process beside every new window, which nothing here uses.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
)


class LaunchOptions(TypedDict):
    executable_path: str | None
    args: list[str]


def on_path() -> str | None:
    return next(filter(None, map(shutil.which, COMMANDS)), None)


def launch_options() -> LaunchOptions:
    """For Playwright, which takes its own download when there is no path."""
    arguments = [
        f"--disable-features={','.join(DISABLED_FEATURES)}",
        "--font-render-hinting=none",  # or the machine's settings decide how wide text is
    ]
    return {"executable_path": on_path(), "args": arguments}


def options_for_tests() -> LaunchOptions:
    """The headless shell, where there is one, has no windows to draw and so is faster."""
    options = launch_options()
    options["executable_path"] = shutil.which(HEADLESS_SHELL) or options["executable_path"]
    # A test's page is closed too soon to gain from optimised WebAssembly, so none is made.
    options["args"].append("--js-flags=--liftoff-only --wasm-lazy-validation")
    return options


if __name__ == "__main__" and not on_path():
    install = [sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]
    sys.exit(subprocess.call(install))
