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

# Pages keep their own processes. The first feature is Playwright's, whose list this one replaces.
FEWER_PROCESSES = (
    *("--disable-gpu", "--in-process-gpu"),
    "--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2",
)
# A page that has made a sound goes on mixing silence, by default a hundred times a second.
LONG_AUDIO_BUFFER = "--audio-buffer-size=8192"
V8_FLAGS = (
    "--no-wasm-bounds-checks",  # less to compile, and Pyodide keeps within its memory
    "--no-wasm-inlining",  # for which every call is counted
    "--single-threaded-gc",  # the other tests leave no core idle
    "--no-enable-lazy-source-positions",  # or a stack trace has its functions parsed again
)
# V8 ignores all that follows a flag which it does not know, and later releases lack the last.
UNOPTIMISED = ("--liftoff-only", "--no-maglev", "--no-turbofan", "--wasm-lazy-validation")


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


def options_for_tests(*, optimising: bool = False) -> LaunchOptions:
    """The headless shell, where there is one, has no windows to draw and so is faster.

    Optimised code costs seconds to make, which only a page that works for long wins back.
    """
    options = launch_options()
    options["executable_path"] = shutil.which(HEADLESS_SHELL) or options["executable_path"]
    v8_flags = V8_FLAGS if optimising else V8_FLAGS + UNOPTIMISED
    options["args"] += [*FEWER_PROCESSES, LONG_AUDIO_BUFFER, f"--js-flags={' '.join(v8_flags)}"]
    return options


if __name__ == "__main__" and not on_path():
    install = [sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]
    sys.exit(subprocess.call(install))
