"""The dialog that follows a win."""

from collections.abc import Callable
from functools import partial

from kuleyildiz.presenters.panel import Action, Choice, Result
from kuleyildiz.web.markup import Attribute, Markup, tag
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, figures

CONFETTI = 12


def open_result(
    page: Page,
    result: Result,
    perform: Callable[[Action], object],
    emblem: Markup,
    extras: dict[str, Choice],
    **attributes: Attribute,
) -> View:
    """The result's own choices close it, and go through `perform`. The extras open over it."""
    record = tag("p.new-record", icon("trophy"), page.words("common.new_record"))
    buttons = [
        button(name, choice.label, style="" if index else "primary")
        for index, (name, choice) in enumerate((result.choices | extras).items())
    ]
    dialog = page.open_dialog(
        result.title,
        tag("div.emblem", tag("div.confetti", [tag("i")] * CONFETTI), emblem),
        record if result.new_record else None,
        tag("p.verdict", result.verdict),
        figures(result.figures),
        foot=buttons,
        data_result=True,
        **attributes,
    )
    for name, choice in result.choices.items():
        dialog.actions[name] = page.closing(partial(perform, choice.action))
    dialog.actions |= {name: choice.action for name, choice in extras.items()}
    return dialog
