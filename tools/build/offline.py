"""The service worker, with the list of what it keeps."""

import base64
import hashlib

from tools.build.bundle import bundle
from tools.build.files import STATIC, Files, fingerprint
from tools.build.shortcuts import Shortcut, Shortcuts


def service_worker(
    fingerprinted: Files,
    named: Files,
    stand_ins: dict[str, str],
    shortcuts: Shortcuts,
    *,
    page_mark: str,
) -> bytes:
    """`named` files keep their address from build to build; only this build's page has the mark."""
    entries = [
        *({"url": path, "integrity": _integrity(data)} for path, data in fingerprinted.items()),
        *({"url": path, "revision": fingerprint({path: data})} for path, data in named.items()),
    ]
    constants = {
        "ENTRIES": entries,
        "STAND_INS": stand_ins,
        "PAGE_MARK": page_mark,
        "KEEPS_MACHINE_CODE": Shortcut.KEPT_MACHINE_CODE in shortcuts,
    }
    return bundle(STATIC / "service-worker.js", **constants).encode()


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
