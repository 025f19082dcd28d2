"""Scripts and style sheets, each joined into one small text."""

import json
from pathlib import Path

from tools.build.files import run_node

OLDEST_BROWSERS = ["chrome108", "firefox110", "safari16.4"]  # See static/start/needs.js.


def bundle(entry: Path, **constants: object) -> str:
    """The entry and all it imports. A script sees each constant as a global."""
    defined = {"process.env.NODE_ENV": "production", **constants}
    options = {
        "entryPoints": [str(entry)],
        "bundle": True,
        "external": ["*.ttf"],
        "minify": True,
        "charset": "utf8",
        # A script must also parse on a browser too old for the game, to be able to say so.
        "target": OLDEST_BROWSERS if entry.suffix == ".css" else "es2017",
        "supported": {"dynamic-import": True},
        "define": {name: json.dumps(value) for name, value in defined.items()},
    }
    return run_node("run_esbuild.js", stdin=json.dumps(options).encode()).decode().strip()
