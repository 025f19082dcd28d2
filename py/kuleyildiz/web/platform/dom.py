"""The few ways in which views find and change elements."""

from js import Element as Element
from pyscript import document as document
from pyscript import window as window

from kuleyildiz.core.gestures import Bounds
from kuleyildiz.web.markup import Attribute, Markup

ROOT = document.documentElement


def find(selector: str, within: Element = ROOT) -> Element:
    element = within.querySelector(selector)
    if not element:
        raise LookupError(selector)
    return element


def create(markup: Markup) -> Element:
    """An element that is not in the page yet."""
    return append(document.createElement("div"), markup)


def fill(element: Element, markup: Markup) -> None:
    element.innerHTML = markup


def append(parent: Element, markup: Markup) -> Element:
    parent.insertAdjacentHTML("beforeend", markup)
    return parent.lastElementChild


def attribute(element: Element, name: str) -> str:
    return element.getAttribute(name) or ""


def set_attribute(element: Element, name: str, value: Attribute) -> None:
    """As in markup: None and False leave it out, and True gives it no value."""
    if value is None or value is False:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, "" if value is True else str(value))


def set_text(element: Element, text: object) -> None:
    """Unchanged text is left alone, or a screen reader would say it again."""
    if element.textContent != str(text):
        element.textContent = str(text)


def set_variables(element: Element, **variables: float | str) -> None:
    style = element.style
    for name, value in variables.items():
        style.setProperty(f"--{name.replace('_', '-')}", str(value))


def box(element: Element) -> Bounds:
    rectangle = element.getBoundingClientRect()
    return Bounds(rectangle.left, rectangle.top, rectangle.width, rectangle.height)


def animate(element: Element, motion: str) -> None:
    """Run the CSS animation of this `data-motion`, from its start even if it has just run."""
    if element.getAttribute("data-motion") == motion:
        element.removeAttribute("data-motion")
        _ = element.offsetWidth
    element.setAttribute("data-motion", motion)
