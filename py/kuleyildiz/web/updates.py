"""Offline play, and the offer of a new build. The caching itself is in static/service-worker.js."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeAlias

from js import document, window
from pyodide.ffi import JsException, create_proxy

if TYPE_CHECKING:
    from js import ServiceWorker, ServiceWorkerRegistration

Offer: TypeAlias = Callable[[Callable[[], None]], None]


def watch_for_updates(offer: Offer) -> None:
    """Keep the site for offline play. When a new build waits, call `offer(apply)`."""
    if hasattr(window, "ServiceWorker"):  # only on HTTPS and loopback
        asyncio.ensure_future(_register(offer))  # noqa: RUF006 (the browser's loop holds it)


async def _register(offer: Offer) -> None:
    with suppress(JsException):  # site data is blocked, or the network has gone: play on
        if registration := await window.navigator.serviceWorker.register("service-worker.js"):
            _watch(registration, offer)


def _watch(registration: "ServiceWorkerRegistration", offer: Offer) -> None:
    def follow(worker: "ServiceWorker | None") -> None:
        # The first worker ever holds the build that is running, which is no news.
        if worker and registration.active:
            _when(worker, "installed", lambda: offer(lambda: _switch_to_newest(registration)))

    def look_again(_: object) -> None:
        # An installed app can stay open for weeks without the page load that would look.
        if not document.hidden and window.navigator.onLine:
            asyncio.ensure_future(_look(registration))  # noqa: RUF006

    follow(registration.installing or registration.waiting)
    on_update = create_proxy(lambda _: follow(registration.installing))
    registration.addEventListener("updatefound", on_update)
    document.addEventListener("visibilitychange", create_proxy(look_again))


async def _look(registration: "ServiceWorkerRegistration") -> None:
    with suppress(JsException):
        await registration.update()


def _switch_to_newest(registration: "ServiceWorkerRegistration") -> None:
    if worker := registration.waiting:
        _when(worker, "activated", lambda: window.location.reload())
        worker.postMessage("take-over")
    else:  # another tab has accepted it already
        window.location.reload()


def _when(worker: "ServiceWorker", state: str, act: Callable[[], None]) -> None:
    def check(_: object = None) -> None:
        if worker.state == state:
            act()

    worker.addEventListener("statechange", create_proxy(check))
    check()
