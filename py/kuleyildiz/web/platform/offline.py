"""Asks the service worker about the offline copy, and the browser about installing."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from pyodide.ffi import JsException
from pyscript import ffi, window

from kuleyildiz.core.signal import Signal
from kuleyildiz.presenters.offline import Copy, InstallWay
from kuleyildiz.web.platform.browser import is_ios
from kuleyildiz.web.platform.events import listen, when_settled
from kuleyildiz.web.platform.updates import WORKER_FILE, when_state

if TYPE_CHECKING:
    from js import ServiceWorker, ServiceWorkerRegistration

install_changed = Signal()
listen(window, "install-changed", lambda _: install_changed.emit())


class BrowserWorker:
    """The presenter's `Worker`. Its other half is in static/service-worker.js."""

    _active: ServiceWorker

    def obstacle(self) -> Copy | None:
        if not window.isSecureContext:
            return Copy.NO_HTTPS
        # In a sandboxed frame even naming it throws.
        with suppress(JsException, AttributeError):
            if window.navigator.serviceWorker:
                return None
        return Copy.UNSUPPORTED

    def start(self, started: Callable[[], None], failed: Callable[[], None]) -> None:
        def registered(registration: ServiceWorkerRegistration | None) -> None:
            worker = registration and (
                registration.active or registration.waiting or registration.installing
            )
            if worker:
                self._active = worker
                when_state(worker, ("activated", "redundant"), settled)
            else:
                failed()

        def settled() -> None:
            (started if self._active.state == "activated" else failed)()

        when_settled(window.navigator.serviceWorker.register(WORKER_FILE), registered, failed)

    def count_missing(self, counted: Callable[[int], None], *, fetch_first: bool) -> None:
        channel = window.MessageChannel.new()
        listen(channel.port1, "message", lambda event: counted(event.data))
        channel.port1.start()
        request = "fetch-missing" if fetch_first else "count-missing"
        self._active.postMessage(request, ffi.to_js([channel.port2]))


def install_way() -> InstallWay:
    if window.kuleyildiz.install.done or window.matchMedia("(display-mode: standalone)").matches:
        return InstallWay.INSTALLED
    if window.kuleyildiz.install.offered:
        return InstallWay.OFFERED
    return InstallWay.IOS if is_ios() else InstallWay.MENU


def install() -> None:
    window.kuleyildiz.install.accept()
