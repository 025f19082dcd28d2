"""The browser's storage, clocks, address bar, clipboard and files."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from js import DataTransfer as DataTransfer
from js import File as File
from js import FileList
from pyodide.ffi import JsException, JsNull
from pyscript import document, ffi, window

from kuleyildiz.core.address import fragment_in_query
from kuleyildiz.web.platform.dom import ROOT, Element
from kuleyildiz.web.platform.events import call_after_paint, call_later, when_settled

if TYPE_CHECKING:
    from js import Keys

DOWNLOAD_GRACE_MS = 60_000


class LocalStore:
    """localStorage. With site data blocked, even naming it throws."""

    def __init__(self) -> None:
        self._listed: Keys | None = None
        self._forget_keys_later = ffi.create_proxy(self._forget_keys)

    @cached_property
    def _get_item(self) -> Callable[[str], object]:
        # Listing the games reads each one, and finding this method costs more than calling it.
        return window.localStorage.getItem

    def keys(self, prefix: str) -> list[str]:
        # The browser picks them out: a class's thousands of keys would take Python long to copy.
        start = window.RegExp.new(f"^{re.escape(prefix)}")
        with suppress(JsException, AttributeError):
            return self._all_keys().filter(start.test, start).to_py()
        return []

    def _all_keys(self) -> "Keys":
        """Listed once in each task of the browser, since no other tab's change shows during one."""
        if self._listed is None:
            # `Object.keys` would look each key up once more, and take three times as long.
            self._listed = window.Object.getOwnPropertyNames(window.localStorage)
            window.queueMicrotask(self._forget_keys_later)
        return self._listed

    def _forget_keys(self) -> None:
        self._listed = None

    def get(self, key: str) -> str | None:
        with suppress(JsException, AttributeError):
            text = self._get_item(key)
            return text if isinstance(text, str) else None
        return None

    def set(self, key: str, text: str) -> bool:
        self._forget_keys()
        with suppress(JsException, AttributeError):
            window.localStorage.setItem(key, text)
            return True
        return False

    def remove(self, key: str) -> None:
        self._forget_keys()
        with suppress(JsException, AttributeError):
            window.localStorage.removeItem(key)


class BrowserTime:
    """The browser's clocks."""

    def __init__(self) -> None:
        self._performance = window.performance

    def steady_ms(self) -> float:
        return self._performance.now()

    def wall_ms(self) -> int:
        return int(window.Date.now())

    def today(self) -> date:
        now = window.Date.new()
        return date(now.getFullYear(), now.getMonth() + 1, now.getDate())

    def call_later(self, ms: float, callback: Callable[[], None]) -> None:
        call_later(ms, callback)

    def call_after_paint(self, callback: Callable[[], None]) -> None:
        call_after_paint(callback)


class BrowserAddressBar:
    """The address bar, and the history behind it."""

    def __init__(self) -> None:
        self._history = window.history
        # The browser would scroll before the screen is drawn.
        self._history.scrollRestoration = "manual"

    def read(self) -> tuple[str, str]:
        fragment = window.location.hash or fragment_in_query(window.location.search)
        return fragment, window.JSON.stringify(self._history.state)

    def replace(self, fragment: str, state: str) -> None:
        self._history.replaceState(window.JSON.parse(state), "", fragment)

    def push(self, fragment: str, state: str) -> None:
        self._history.pushState(window.JSON.parse(state), "", fragment)

    def step(self, entries: int) -> None:
        self._history.go(entries)

    def scroll_top(self) -> float:
        return window.scrollY


def unpack_sky() -> None:
    """Home's picture is only text until this is called."""
    window.kuleyildiz.unpackSky()


def ask_to_keep_storage() -> None:
    """Firefox would put the question to the player; the others decide quietly."""
    if "Firefox/" not in window.navigator.userAgent:
        with suppress(JsException, AttributeError):
            when_settled(window.navigator.storage.persist())


def is_ios() -> bool:
    """Only Safari on an iPhone or iPad says whether it runs from the home screen."""
    return hasattr(window.navigator, "standalone") and window.navigator.maxTouchPoints > 0


def has_full_screen() -> bool:
    """An iPhone has none, and an embedding page may withhold it.

    An iPad's is of no use: any downward drag ends it, and a page cannot prevent that.
    """
    return bool(getattr(document, "fullscreenEnabled", False)) and not is_ios()


def toggle_full_screen() -> None:
    leaving = bool(document.fullscreenElement)
    when_settled(document.exitFullscreen() if leaving else ROOT.requestFullscreen())


def copy(text: str, copied: Callable[[], None], refused: Callable[[], None]) -> None:
    """There is no clipboard without HTTPS, and an embedding page may withhold it."""
    if hasattr(window.navigator, "clipboard"):
        when_settled(window.navigator.clipboard.writeText(text), lambda _: copied(), refused)
    else:
        refused()


def take_chosen_file(field: Element) -> File | None:
    """Empties the field, or the same file could not be chosen twice."""
    file = first_file(field.files)
    field.value = ""
    return file


def first_file(files: FileList) -> File | None:
    file = files.item(0)
    # Not a test of truth: to Pyodide an empty file is false too.
    return None if isinstance(file, JsNull) else file


def download(name: str, text: str, media_type: str = "application/json") -> None:
    url = window.URL.createObjectURL(window.Blob.new(ffi.to_js([text]), type=media_type))
    link = document.createElement("a")
    link.setAttribute("href", url)
    link.setAttribute("download", name)
    link.click()
    call_later(DOWNLOAD_GRACE_MS, lambda: window.URL.revokeObjectURL(url))
