"""The licence notices of everything that the site ships, as one text."""

import json
from collections.abc import Iterator

from tools.build.files import ROOT, STATIC

RULE = "=" * 80
# No browser loads the code of these: two of Pyodide's dependencies, and the typeface's wrapping.
NODE_ONLY = ("ws", "@types/emscripten", "@expo-google-fonts/andika")
BYTE_ORDER_MARK = "utf-8-sig"  # hosts send .txt without a charset


def notices() -> bytes:
    # Pyodide's npm package holds no licence texts, so those are kept in static/licenses/.
    kept = sorted((STATIC / "licenses").glob("*.txt"))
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
        if (
            name
            and name not in NODE_ONLY
            and not package.get("dev")
            and not package.get("optional")
        ):
            texts = [path.read_text(encoding="utf-8") for path in (ROOT / place).glob("LICENSE*")]
            yield (
                f"{name} {package['version']}",
                "\n".join(texts) or f"Licence: {package['license']}",
            )
