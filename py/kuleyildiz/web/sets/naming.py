"""Where a pupil gives the name that goes on the card: a screen at first, and later a dialog."""

from kuleyildiz.presenters.panel import Message
from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.saves.players import MOST_NICKNAME_CHARACTERS
from kuleyildiz.web.markup import Content, tag
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button


def show_naming(page: Page, pupil: Pupil) -> View:
    words, can_go_back = page.words, pupil.progress.can_undo_erasing
    content = (
        tag(
            "div.card-head", tag("span.card-medal", icon("pencil")), tag("h2", words("results.who"))
        ),
        _field(page, pupil),
        button("name", words("results.begin"), style="primary"),
        tag("p.fine-print", words("results.name_is_for")),
        button("card-back", words("results.previous_pupil"), "undo", style="quiet")
        if can_go_back
        else None,
    )
    panel = tag("div.panel.naming", content)
    view = page.show_screen(
        "page set-card naming-screen", pupil.title, page.top_bar(pupil.title), panel
    )
    view.actions["card-back"] = pupil.bring_card_back
    _connect(page, view, pupil)
    return view


def open_renaming(page: Page, pupil: Pupil) -> None:
    words = page.words
    dialog = page.open_dialog(
        words("results.rename"),
        _field(page, pupil),
        tag("p.fine-print", words("results.rename_detail")),
        foot=button("name", words("results.save_name"), style="primary"),
    )
    _connect(page, dialog, pupil)


def _field(page: Page, pupil: Pupil) -> Content:
    name = tag(
        "input",
        name="pupil",
        value=pupil.likely_name,
        maxlength=MOST_NICKNAME_CHARACTERS,
        # A shared tablet must not offer one child the names of the others.
        autocomplete="off",
        autocapitalize="words",
        spellcheck="false",
        enterkeyhint="go",
    )
    label = tag("label.field.name-field", tag("span", page.words("results.name")), name)
    return label, tag("p.feedback", role="alert")


def _connect(page: Page, view: View, pupil: Pupil) -> None:
    def give() -> None:
        if not pupil.give_name(view.value("pupil")):
            view.feedback(Message(page.words("results.name_missing"), "warning"))
            view.find('[name="pupil"]').focus()

    view.actions["name"] = view.keys["submit"] = give
    view.on_input = lambda _: view.feedback(Message(""))
