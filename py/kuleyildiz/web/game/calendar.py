"""The calendar of dailies, in a dialog or on the progress screen."""

from collections.abc import Callable
from functools import partial

from kuleyildiz.core.daily import DailyKind
from kuleyildiz.presenters.calendar import Calendar, Square
from kuleyildiz.presenters.today import Dailies, DailyState, ListedDaily
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import Markup, join, tag
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import card, icon_button, menu_item

DAILY_ICONS = {
    DailyKind.FIGURE: "heart",
    DailyKind.TOWER: "disks",
    DailyKind.BOARD: "grid",
    DailyKind.TWO: "two",
}


def calendar_markup(words: Words) -> Markup:
    """Still without its days, which `connect_calendar` draws."""
    head = (
        icon_button("earlier", words("calendar.earlier"), "left"),
        tag("h3", aria_live="polite"),
        icon_button("later", words("calendar.later"), "right"),
    )
    weekdays = (tag("span", name) for name in words("format.weekdays").split())
    month = tag("div.month", head), tag("div.weekdays", weekdays, aria_hidden="true")
    return tag(
        "div.calendar",
        tag("div", month, tag("div.days")),
        tag("div.chosen-day", tag("h3", aria_live="polite"), tag("div.dailies")),
    )


def connect_calendar(page: Page, view: View) -> Callable[[], None]:
    """Returns the function that reads the saves and draws it."""
    calendar = Calendar(page.context)

    def draw_month() -> None:
        view.set_text(".month h3", calendar.title)
        view.enable("later", calendar.has_next)
        squares = (_square(square, square.day == calendar.chosen) for square in calendar.squares())
        view.fill(".days", join([tag("span")] * calendar.blanks, squares))

    def draw() -> None:
        draw_month()
        view.set_text(".chosen-day h3", calendar.chosen_title)
        view.fill(".dailies", join(_link(page.words, listed) for listed in calendar.puzzles()))

    def turn(step: Callable[[], None]) -> None:
        step()
        draw_month()

    def choose(number: int) -> None:
        calendar.choose(number)
        draw()
        # The button that was pressed has been drawn anew.
        view.control(f"day-{number}").focus()

    def refresh() -> None:
        calendar.refresh()
        draw()

    view.actions["earlier"] = lambda: turn(calendar.previous)
    view.actions["later"] = lambda: turn(calendar.next)
    view.actions |= {f"day-{number}": partial(choose, number) for number in range(1, 32)}
    return refresh


def open_calendar(page: Page) -> None:
    dialog = page.open_dialog(page.words("daily.all"), calendar_markup(page.words))
    connect_calendar(page, dialog)()


def calendar_item(page: Page) -> Markup:
    """For a menu, with the action `calendar`."""
    heading = Dailies(page.context).today().heading
    return menu_item("calendar", "sun", page.words("daily.all"), heading)


def _sign(kind: DailyKind, state: DailyState) -> Markup:
    return tag("span.sign", icon(DAILY_ICONS[kind]), data_state=state.value)


def _square(square: Square, is_chosen: bool) -> Markup:
    number = square.day.day
    if not square.has_come:
        return tag("span.day", number)
    return tag(
        "button.day",
        number,
        tag("span.signs-of-day", (_sign(*played) for played in square.played.items())),
        type="button",
        data_action=f"day-{number}",
        data_in_streak=square.in_streak,
        aria_label=square.label,
        aria_pressed="true" if is_chosen else "false",
        aria_current="date" if square.is_today else None,
    )


def _link(words: Words, listed: ListedDaily) -> Markup:
    kind, state = listed.daily.kind, listed.state
    detail = listed.detail if state is DailyState.NEW else words(f"daily.state.{state.value}")
    return tag(
        "a.button",
        _sign(kind, state),
        tag("span", card(listed.name, detail)),
        href=str(listed.address),
        title=listed.title,
        data_daily=kind.value,
    )
