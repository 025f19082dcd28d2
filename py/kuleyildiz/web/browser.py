"""The browser's storage, clocks, clipboard and downloads."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from js import URL, Blob, Date, document, navigator, performance, window
from pyodide.ffi import JsException, to_js

from kuleyildiz.web.loop import Timer, when_settled

DOWNLOAD_GRACE_MS = 60_000


class LocalStore:
    """With site data blocked, even naming `localStorage` throws."""

    def keys(self) -> list[str]:
        with suppress(JsException, AttributeError):
            storage = window.localStorage
            return [storage.key(index) or "" for index in range(storage.length)]
        return []

    def get(self, key: str) -> str | None:
        with suppress(JsException, AttributeError):
            text = window.localStorage.getItem(key)
            return text if isinstance(text, str) else None
        return None

    def set(self, key: str, text: str) -> bool:
        with suppress(JsException, AttributeError):
            window.localStorage.setItem(key, text)
            return True
        return False

    def remove(self, key: str) -> None:
        with suppress(JsException, AttributeError):
            window.localStorage.removeItem(key)


class BrowserTime:
    def steady_ms(self) -> float:
        return performance.now()

    def wall_ms(self) -> int:
        return int(Date.now())

    def today(self) -> date:
        now = Date.new()
        return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def ask_to_keep_storage() -> None:
    """Firefox would put the question to the player; the others decide quietly."""
    if "Firefox/" not in navigator.userAgent:
        with suppress(JsException, AttributeError):
            when_settled(navigator.storage.persist())


def copy(text: str, copied: Callable[[], None], refused: Callable[[], None]) -> None:
    """There is no clipboard without HTTPS, and an embedding page may withhold it."""
    if hasattr(navigator, "clipboard"):
        when_settled(navigator.clipboard.writeText(text), lambda _: copied(), refused)
    else:
        refused()


def download(name: str, text: str) -> None:
    url = URL.createObjectURL(Blob.new(to_js([text]), type="application/json"))
    link = document.createElement("a")
    link.setAttribute("href", url)
    link.setAttribute("download", name)
    link.click()
    Timer().set(DOWNLOAD_GRACE_MS, lambda: URL.revokeObjectURL(url))
