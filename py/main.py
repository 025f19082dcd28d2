"""Wires the page together."""

from kuleyildiz.web.app import App
from kuleyildiz.web.platform.browser import BrowserTime, LocalStore

App(LocalStore(), BrowserTime()).start()
