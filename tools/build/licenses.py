"""The licence notices of everything that the site ships, as one text."""

import json
from collections.abc import Iterator
from pathlib import Path

from tools.build.files import ROOT, STATIC

RULE = "=" * 80
KEPT = STATIC / "licenses"  # notices that the npm packages lack
COVERED_THERE = ("pyodide", "@expo-google-fonts/andika")
NODE_ONLY = ("ws", "@types/emscripten")  # Pyodide's dependencies, which no browser loads
BYTE_ORDER_MARK = "utf-8-sig"  # hosts send .txt without a charset


def notices() -> bytes:
    kept = sorted(KEPT.glob("*.txt"))
    sections = [
        ("Kule ve Yıldız", (ROOT / "LICENSE").read_text(encoding="utf-8")),
        *((path.stem.replace("-", " "), path.read_text(encoding="utf-8")) for path in kept),
        *_npm_packages(),
    ]
    text = "\n\n".join(f"{RULE}\n{title}\n{RULE}\n\n{body.strip()}" for title, body in sections)
    return text.encode(BYTE_ORDER_MARK)


def _npm_packages() -> Iterator[tuple[str, str]]:
    lock = json.loads((ROOT / "package-lock.json").read_bytes())
    for place, package in lock["packages"].items():
        name = place.rpartition("node_modules/")[2]
        is_shipped = not (name in NODE_ONLY or package.get("dev") or package.get("optional"))
        if name and is_shipped and name not in COVERED_THERE:
            yield f"{name} {package['version']}", _notice(ROOT / place)


def _notice(package: Path) -> str:
    """The package's own text, or else the standard text of the licence that it declares."""
    if texts := [path.read_text(encoding="utf-8") for path in sorted(package.glob("LICENSE*"))]:
        return "\n".join(texts)
    facts = json.loads((package / "package.json").read_bytes())
    terms = (KEPT / "standard" / f"{facts['license']}.txt").read_text(encoding="utf-8")
    return f"{facts['license']} License\n\nCopyright (c) {facts['author']}\n\n{terms}"
