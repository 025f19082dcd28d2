"""Every screen, dialog and notice fits, passes axe-core, and is wholly translated."""

import pytest

from browser.inspections import USUAL, Layout, axe_violations, leftover_turkish, styled
from browser.tour import start_tour


@pytest.mark.long
@pytest.mark.parametrize(
    ("language", "inspect"),
    [("tr", axe_violations), pytest.param("en", leftover_turkish, marks=pytest.mark.unpainted)],
)
def test_every_stop_of_the_tour_fits_at_every_size_and_passes_inspection(
    open_page, language, inspect
):
    page, stops = start_tour(open_page, language)
    layout, found = Layout(page), []
    for stop in stops:
        faults = inspect(page) + layout.faults_at_every_size_in_wider_type()
        found += [f"{stop}, {fault}" for fault in faults]
    assert not found, "\n".join(found)


def test_a_failure_to_start_passes_axe_until_it_is_spoilt(open_page):
    open_page.expect_error("WebAssembly")
    page = open_page(init_script="delete window.WebAssembly", wait=False)
    failure = page.locator("#failure")
    failure.wait_for()
    assert axe_violations(page) == []

    failure.evaluate("failure => failure.append(document.createElement('button'))")
    with styled(page, "@media (prefers-color-scheme: dark) { p { color: #333 !important } }"):
        found = {violation.split(" at ")[0] for violation in axe_violations(page)}
    assert {"light: button-name", "dark: color-contrast"} <= found


def test_the_inspections_see_each_kind_of_fault(open_page):
    page = open_page("#/hanoi", reduced_motion="reduce")
    assert {"İpucu", "geri"} <= set(leftover_turkish(page))

    layout = Layout(page)
    layout.resize(USUAL)
    spoilers = {
        "scrolls down": ("main", "height: 200vh"),
        "scrolls sideways": ("main", "width: 200vw; max-width: none"),
        "too wide for button": ("[data-action='new'] span", "translate: 4em"),
        "too tall for scene": ("[data-disk='1']", "bottom: 110%"),
        "overlaps": ("[data-action='undo']", "translate: 50%"),
        "under the notch": ("[data-action='help']", "translate: 0 -30px"),
        "is only": ("[data-action='help']", "min-width: 0; width: 40px"),
    }
    for fault, (selector, style) in spoilers.items():
        element = page.locator(f"{selector}:visible")
        before = element.evaluate("element => element.style.cssText")
        element.evaluate("(element, style) => element.style.cssText += style", style)
        assert fault in "\n".join(layout.faults_at_every_size_in_wider_type())
        element.evaluate("(element, style) => element.style.cssText = style", before)
