"""Offline play, and the offer of a new build. The caching itself is in static/service-worker.js."""

from __future__ import annotations

from collections.abc import Callable, Container
from contextlib import suppress
from typing import TYPE_CHECKING, TypeAlias

from pyodide.ffi import JsException
from pyscript import document, window

from kuleyildiz.web.platform.events import listen, when_settled

if TYPE_CHECKING:
    from js import Event, ServiceWorker, ServiceWorkerRegistration

WORKER_FILE = "service-worker.js"

OfferUpdate: TypeAlias = Callable[[Callable[[], None]], None]


def watch_for_updates(offer: OfferUpdate) -> None:
    """Keep the site for offline play. When a new build waits, call `offer(apply)`."""

    def registered(registration: ServiceWorkerRegistration | None) -> None:
        if registration:  # a browser under automation may ignore the request
            _watch(registration, offer)

    # There are no service workers without HTTPS, in a sandboxed frame or with site data blocked.
    with suppress(JsException, AttributeError):
        when_settled(window.navigator.serviceWorker.register(WORKER_FILE), registered)


def _watch(registration: ServiceWorkerRegistration, offer: OfferUpdate) -> None:
    def follow_newest(_: Event | None = None) -> None:
        worker = registration.installing or registration.waiting
        # The first worker ever holds the build that is running, which is no news.
        if worker and registration.active:
            when_state(
                worker, ["installed"], lambda: offer(lambda: _switch_to_newest(registration))
            )

    def look_again(_: Event) -> None:
        # An installed app can stay open for weeks without the page load that would look.
        if not document.hidden and window.navigator.onLine:
            when_settled(registration.update())

    follow_newest()
    listen(registration, "updatefound", follow_newest)
    listen(document, "visibilitychange", look_again)


def _switch_to_newest(registration: ServiceWorkerRegistration) -> None:
    if worker := registration.waiting:
        when_state(worker, ["activated"], lambda: window.location.reload())
        worker.postMessage("take-over")
    else:  # another tab has accepted it already
        window.location.reload()


def when_state(worker: ServiceWorker, states: Container[str], act: Callable[[], None]) -> None:
    """Act once, as soon as the worker is in one of these states."""
    waiting = True

    def check(_: Event | None = None) -> None:
        nonlocal waiting
        if waiting and worker.state in states:
            waiting = False
            act()

    listen(worker, "statechange", check)
    check()
