"""Wires the page together."""

import gc

from kuleyildiz.web.app import App
from kuleyildiz.web.platform.browser import BrowserTime, LocalStore

# Python would look for garbage in every other tap, and the game makes little.
gc.set_threshold(20_000)
App(LocalStore(), BrowserTime()).start()
