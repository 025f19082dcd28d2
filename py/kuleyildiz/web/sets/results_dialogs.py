"""The dialogs of the teacher's results."""

from collections.abc import Callable
from functools import partial

from kuleyildiz.presenters.panel import Action
from kuleyildiz.presenters.results.erased_cards import Erasing
from kuleyildiz.presenters.results.results import Results
from kuleyildiz.presenters.results.standings import describe_outcome
from kuleyildiz.sets.results.report import Report
from kuleyildiz.web.markup import tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.sets.results_table import outcome_mark
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.widgets import button, card, menu_item

PRINT_ICONS = {"podium": "trophy", "certificates": "star", "ranking": "list"}


def open_paste(page: Page, results: Results) -> None:
    words = page.words
    dialog = page.open_dialog(
        words("results.paste"),
        tag("label", words("results.paste_detail"), for_="pasted-cards"),
        tag("textarea", id="pasted-cards", name="cards", rows=6, spellcheck="false"),
        foot=button("add", words("results.add"), style="primary"),
    )

    def add() -> None:
        text = dialog.value("cards")
        _reporting(page, partial(results.paste, text))()

    dialog.actions["add"] = add


def open_pupil(page: Page, results: Results, report: Report) -> None:
    words = page.words
    lines = (
        tag(
            "li",
            tag("span.outcome", outcome_mark(outcome), data_solved=outcome.solved),
            tag("span", card(words("results.puzzle", number=n), describe_outcome(words, outcome))),
        )
        for n, outcome in enumerate(report.outcomes, 1)
    )
    foot = button("erase", words("results.erase_card"), "bin", style="danger")
    dialog = page.open_dialog(
        report.name, tag("ol.pupil-outcomes", lines), foot=foot, data_layout="pupil"
    )
    dialog.actions["erase"] = _reporting(page, partial(results.erase, report))


def open_print(page: Page, print_part: Callable[[str], None]) -> None:
    words = page.words
    items = (
        menu_item(part, icon, words(f"results.print.{part}"), words(f"results.print.{part}_detail"))
        for part, icon in PRINT_ICONS.items()
    )
    dialog = page.open_dialog(words("worksheets.print"), tag("div.menu", items))
    dialog.actions |= {part: page.closing(partial(print_part, part)) for part in PRINT_ICONS}


def ask_to_erase(page: Page, results: Results) -> None:
    words = page.words
    _ask(page, words("results.erase"), words("results.erase_question"), results.erase)


def ask_to_erase_for_good(page: Page, results: Results, erasing: Erasing) -> None:
    question = page.words("results.for_good_question", who=erasing.label)
    erase = partial(results.erase_for_good, erasing)
    _ask(page, page.words("results.erase_for_good"), question, erase)


def _ask(page: Page, title: str, question: str, erase: Action) -> None:
    foot = button("close", page.words("common.cancel")), button("erase", title, style="danger")
    dialog = page.open_dialog(title, tag("p", question), foot=foot)
    dialog.actions["erase"] = _reporting(page, erase)


def _reporting(page: Page, action: Action) -> Action:
    """It closes the dialog, and its outcome is told at the top of the screen."""

    def act() -> None:
        page.closing(action)()
        dom.window.scrollTo(0, 0)

    return act
