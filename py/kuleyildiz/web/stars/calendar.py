"""The calendar of daily boards, in a dialog or on the progress screen."""

from collections.abc import Callable

from kuleyildiz.presenters.stars.calendar import Calendar, Day
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import Markup, join, tag
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import icon_button

_SIGNS = {"on_time": "sun", "late": "check", "begun": "more"}


def calendar_markup(words: Words) -> Markup:
    """Still without its days, which `connect_calendar` draws."""
    head = (
        icon_button("earlier", words("calendar.earlier"), "left"),
        tag("h3", aria_live="polite"),
        icon_button("later", words("calendar.later"), "right"),
    )
    weekdays = (tag("span", name) for name in words("format.weekdays").split())
    legend = (
        tag("span", icon(_SIGNS[state]), words(f"calendar.day.{state}"), data_state=state)
        for state in _SIGNS
    )
    return tag(
        "div.calendar",
        tag("div.month", head),
        tag("div.weekdays", weekdays, aria_hidden="true"),
        tag("div.days"),
        tag("p.legend", legend),
    )


def connect_calendar(page: Page, view: View) -> Callable[[], None]:
    """Returns the function that draws it."""
    calendar = Calendar(page.context)

    def draw() -> None:
        view.set_text(".month h3", calendar.title)
        view.enable("later", calendar.has_next)
        view.fill(".days", join([tag("span")] * calendar.blanks, map(_square, calendar.days())))

    def turn(step: Callable[[], None]) -> None:
        step()
        draw()

    view.actions["earlier"] = lambda: turn(calendar.previous)
    view.actions["later"] = lambda: turn(calendar.next)
    return draw


def open_calendar(page: Page) -> None:
    dialog = page.open_dialog(page.words("calendar.heading"), calendar_markup(page.words))
    connect_calendar(page, dialog)()


def _square(day: Day) -> Markup:
    if day.address is None:
        return tag("span.day", day.number, data_state=day.state)
    return tag(
        "a.day",
        day.number,
        icon(_SIGNS[day.state]) if day.state in _SIGNS else None,
        href=str(day.address),
        data_state=day.state,
        aria_label=day.label,
        aria_current="date" if day.is_today else None,
    )
