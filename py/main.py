"""Wires the page together."""

import gc

from kuleyildiz.web.app import App
from kuleyildiz.web.platform.browser import BrowserTime, LocalStore

# The game makes little garbage, and looking for it delays a tap.
gc.set_threshold(20_000)
App(LocalStore(), BrowserTime()).start()
