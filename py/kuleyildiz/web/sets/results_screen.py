"""The teacher's results: one set's table, or the list of all tables."""

from functools import partial

from kuleyildiz.presenters.results.results import Results
from kuleyildiz.presenters.results.standings import Hardest, Standings, hardest_of, standings_of
from kuleyildiz.sets.links import ALL_TABLES
from kuleyildiz.sets.results.table import Table
from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.platform import browser, dom
from kuleyildiz.web.sets import results_dialogs
from kuleyildiz.web.sets.results_table import legend, results_table
from kuleyildiz.web.sets.table_links import table_links
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, card, icon_and_label, icon_button, icon_link


def show_results(page: Page) -> View:
    words, results = page.words, Results(page.context)
    title = words("results.title")
    content = (
        page.top_bar(title, icon_link(str(ALL_TABLES), words("results.all_tables"), "list")),
        tag("p.feedback.results-feedback", role="status"),
        tag("div.results-body"),
        tag("div.hand-outs"),
        tag("div.awards"),
    )
    view = page.show_screen("page results", title, content)
    ResultsView(page, results, view).connect()
    return view


class ResultsView:
    """Drawn anew whenever a card arrives, in this tab or in another."""

    def __init__(self, page: Page, results: Results, view: View) -> None:
        self._page = page
        self._results = results
        self._view = view
        self._to_print: str | None = None
        """One of `awards.PARTS`. Until one is chosen, the browser's own command prints all."""

    def connect(self) -> None:
        page, results, view = self._page, self._results, self._view
        view.actions |= {
            "paste": partial(results_dialogs.open_paste, page, results),
            "csv": self._download,
            "print": partial(results_dialogs.open_print, page, self._print),
            "erase": partial(results_dialogs.ask_to_erase, page, results),
        }
        view.on_text = results.paste
        view.printing.connect(self._draw_paper)
        # A camera leaves a tab open for each card, and every one of them hears of every new card.
        view.refreshed.connect(lambda: self._draw() if page.visible else None)
        self._draw()

    def _draw(self) -> None:
        view, words, table = self._view, self._page.words, self._results.table
        standings = standings_of(words, table) if table else None
        body = self._table(table, standings) if table and standings else self._list()
        view.fill(".results-body", join(body, self._erased()))
        view.set_attribute(f'.top-bar [href="{ALL_TABLES}"]', "hidden", table is None)
        has_cards = bool(standings and standings.pupils)
        buttons = (
            button("paste", words("results.paste"), "paste", style="" if has_cards else "primary"),
            button("csv", words("results.csv"), "export") if has_cards else None,
            button("print", words("worksheets.print"), "print", style="primary")
            if has_cards
            else None,
        )
        view.fill(".hand-outs", join(buttons))
        view.show_message(".results-feedback", self._results.feedback)

    def _list(self) -> Markup:
        words = self._page.words
        links = table_links(self._page.context)
        content = tag("div.menu", links) if links else self._how_to()
        return tag("section.panel", tag("h2", words("results.all_tables")), content)

    def _how_to(self) -> Content:
        steps = self._page.words("results.how_to").splitlines()
        return tag("ol.results-steps", (tag("li", step) for step in steps)), self._small_print()

    def _small_print(self) -> Markup:
        words = self._page.words
        return tag("p.fine-print", words("results.as_reported"), " ", words("results.stays_here"))

    def _table(self, table: Table, standings: Standings) -> Content:
        page, words = self._page, self._page.words
        if not standings.pupils:
            heading = tag("h2", standings.title), tag("p", tag("b", words("results.empty")))
            return tag("section.panel", heading, self._how_to())
        for pupil in standings.pupils:
            open_pupil = partial(results_dialogs.open_pupil, page, self._results, pupil.report)
            self._view.actions[f"pupil-{pupil.report.pupil}"] = open_pupil
        hardest, pupils = hardest_of(words, table, standings), len(standings.pupils)
        facts = words("results.pupils", count=pupils), words("sets.puzzles", count=table.length)
        head = tag("div", tag("h2", standings.title), tag("p", " · ".join(facts)))
        scroller = tag(
            "div.results-scroller",
            results_table(words, standings, hardest.number),
            tabindex=0,
            role="region",
            aria_label=standings.title,
        )
        return tag(
            "section.panel",
            tag("div.results-head", head, self._hardest(hardest)),
            scroller,
            legend(words),
            tag("p.fine-print", words("results.rule")),
            self._small_print(),
            button("erase", words("results.erase"), "bin", style="quiet"),
        )

    def _hardest(self, hardest: Hardest) -> Markup:
        text = tag("p", card(hardest.heading, f"{hardest.detail} {hardest.advice}".strip()))
        label = icon_and_label("play", self._page.words("results.walkthrough"))
        link = tag("a.button", label, href=str(hardest.walkthrough))
        return tag("div.hardest", text, link if hardest.walkthrough else None)

    def _erased(self) -> Content:
        words, results, lines = self._page.words, self._results, []
        for erasing in results.erased.listed(results.table):
            back, gone = f"back-{erasing.item}", f"gone-{erasing.item}"
            self._view.actions[back] = partial(results.bring_back, erasing)
            self._view.actions[gone] = partial(
                results_dialogs.ask_to_erase_for_good, self._page, results, erasing
            )
            label = words("common.undelete", game=erasing.label)
            bin = icon_button(gone, words("results.erase_for_good_of", who=erasing.label), "bin")
            lines.append(
                tag("div.listed-game", button(back, label, "undo", style="menu-item"), bin)
            )
        heading = (
            tag("h2", words("results.erased_cards")),
            tag("p.fine-print", words("results.for_a_week")),
        )
        return tag("section.panel", heading, tag("div.menu", lines)) if lines else None

    def _download(self) -> None:
        from kuleyildiz.presenters.results.spreadsheet import file_name, spreadsheet

        if (table := self._results.table) is not None:
            standings = standings_of(self._page.words, table)
            text = spreadsheet(self._page.words, standings)
            browser.download(file_name(standings), text, "text/csv;charset=utf-8")

    def _print(self, part: str) -> None:
        """The choice stays, since a phone may draw its pages long after `print` has returned."""
        self._to_print = part
        self._draw_paper()
        dom.window.print()

    def _draw_paper(self) -> None:
        from kuleyildiz.web.sets.awards import PARTS

        words, table, pages = self._page.words, self._results.table, []
        if table is not None and (standings := standings_of(words, table)).pupils:
            pages = [
                draw(words, standings)
                for name, draw in PARTS.items()
                if self._to_print in (name, None)
            ]
        self._view.fill(".awards", join(pages))
