"""The ready lessons: their list, and each one's plan and sheets."""

from collections.abc import Mapping
from functools import partial
from random import Random

from kuleyildiz.core.address import Address
from kuleyildiz.core.work import Work
from kuleyildiz.presenters.sets.lesson_plan import (
    MOST_CLASS_CHARACTERS,
    LessonPlan,
    Phase,
    plan_at,
    plan_of,
)
from kuleyildiz.presenters.sets.supplier import Supplier
from kuleyildiz.presenters.stars.next_board import random_puzzle
from kuleyildiz.sets.lessons import LESSONS, lesson_address
from kuleyildiz.sets.links import maker_address, pupil_address
from kuleyildiz.sets.puzzle_set import PuzzleSet
from kuleyildiz.sets.recent import RecentSets
from kuleyildiz.stars.board import Board
from kuleyildiz.stars.puzzle import Puzzle
from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import Element
from kuleyildiz.web.sets.codes import Codes
from kuleyildiz.web.sets.drawings import item_drawing
from kuleyildiz.web.sets.teacher_tabs import teacher_tabs
from kuleyildiz.web.sets.worksheets import Worksheets
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, card, icon_and_label, icon_link

PRINTS = ("print-plan", "print-sheets")


def show_lessons(page: Page) -> Work[View]:
    if (plan := plan_at(page.context)) is None:
        return _show_list(page)
    supplier = Supplier(page.context.time, random_puzzle, Random())
    for sheet in plan.sheets:
        yield from supplier.solve_all(sheet.puzzles, ())
    return PlanView(page, plan, supplier.solved).view


def _show_list(page: Page) -> View:
    words, title = page.words, page.words("lessons.title")

    def link(plan: LessonPlan) -> Markup:
        label = card(plan.title, plan.audience), tag("small", plan.goal)
        content = icon_and_label(LESSONS[plan.name].icon, label)
        # The plan has the answers, so in class the warm-up opens from here.
        wall = icon_link(str(plan.wall), f"{words('lessons.open_wall')}: {plan.title}", "wall")
        to_plan = tag("a.button.menu-item", content, href=str(lesson_address(plan.name)))
        return tag("div.lesson-row", to_plan, wall)

    return page.show_screen(
        "page ready-lessons",
        title,
        page.top_bar(title, shows_player=False),
        teacher_tabs(words, "dersler"),
        tag("p", words("lessons.lead")),
        tag("div.menu", (link(plan_of(words, name)) for name in LESSONS)),
    )


class PlanView:
    """The plan is its own printed page. The sheets are drawn only to be printed."""

    def __init__(self, page: Page, plan: LessonPlan, solved: Mapping[Board, Puzzle]) -> None:
        self._page, self._plan = page, plan
        words, context = page.words, page.context
        self._wall_code: Codes[PuzzleSet] = Codes(context, lambda _: self._link(plan.wall))
        self._codes: Codes[PuzzleSet] = Codes(
            context, lambda puzzles: self._link(pupil_address(puzzles))
        )
        self._worksheets = Worksheets(words, solved, self._codes)
        hand_outs = (
            button("print-plan", words("lessons.print_plan")),
            button("print-sheets", words("lessons.print_sheets")),
            button("wall", words("lessons.open_wall"), style="primary"),
        )
        self.view = view = page.show_screen(
            "page ready-lesson",
            plan.title,
            page.top_bar(words("lessons.plan"), shows_player=False),
            teacher_tabs(words, ""),
            self._class_field() if plan.collects_results else None,
            self._markup(),
            tag("div.hand-outs", hand_outs),
            tag("div.worksheets"),
        )
        view.actions |= {
            "print-plan": partial(self._print, sheets=False),
            "print-sheets": partial(self._print, sheets=True),
            "wall": partial(context.follow, plan.wall),
        }
        view.on_input = self._name_class
        self._codes.settled.connect(self._draw)
        self._wall_code.settled.connect(self._draw)
        self._draw()

    def _link(self, address: Address) -> str:
        return self._page.link(address.with_query(lang=self._page.words.language))

    def _class_field(self) -> Markup:
        words = self._page.words
        field = tag(
            "input",
            name="group",
            value=self._plan.class_name,
            maxlength=MOST_CLASS_CHARACTERS,
            autocomplete="off",
            placeholder=words("lessons.class_example"),
        )
        return tag("label.field.title-field", tag("span", words("lessons.class_name")), field)

    def _name_class(self, field: Element) -> None:
        self._plan = plan = plan_of(self._page.words, self._plan.name, field.value)
        self._page.context.show_address(lesson_address(plan.name, plan.class_name))
        self.view.fill(".plan-sheets", join(self._sheet_links()))
        # Sheets that were drawn for another class must not be printed again.
        self.view.set_attribute(".plan", "data-prints-sheets", False)

    def _sheet_links(self) -> list[Markup]:
        words = self._page.words
        return [
            tag(
                "a.button.menu-item",
                tag("span", card(words("lessons.sheet", level=sheet.level), sheet.about)),
                href=str(maker_address(sheet.puzzles)),
            )
            for sheet in self._plan.sheets
        ]

    def _markup(self) -> Markup:
        words, plan = self._page.words, self._plan
        head = (
            tag("h2", plan.title),
            tag("p.plan-audience", plan.audience),
            tag("p", tag("b", words("lessons.goal")), " ", plan.goal),
            tag("p", tag("b", words("lessons.needs")), " ", plan.needs),
        )
        code = tag("div.plan-code", tag("div"), tag("small", words("lessons.code")))
        way = words("lessons.way", title=plan.title, site=self._page.link(Address("", {})))
        return tag(
            "article.panel.plan",
            tag("header", tag("div", head), code),
            map(self._phase, plan.phases),
            tag("p.plan-way", way),
        )

    def _phase(self, phase: Phase) -> Markup:
        plan, words = self._plan, self._page.words
        beside: Content = None
        below: Content = None
        if phase.name == "warm_up":
            beside = tag("div.plan-puzzles", map(item_drawing, plan.warm_up.items))
        if phase.name == "work":
            below = tag("div.plan-sheets", self._sheet_links())
        steps = tag("ul", (tag("li", step) for step in phase.steps)) if phase.steps else None
        questions = [
            (tag("dt", asked), tag("dd", tag("i", words("lessons.expect")), " ", answer))
            for asked, answer in phase.questions
        ]
        asking = tag("dl", questions) if questions else None
        return tag("section", tag("h3", phase.heading), beside, steps, below, asking)

    def _draw(self) -> None:
        self.view.fill(".plan-code div", join(self._wall_code(self._plan.warm_up)))
        for action in PRINTS:
            self.view.enable(action, not (self._codes.waiting or self._wall_code.waiting))

    def _print(self, *, sheets: bool) -> None:
        """The browser's own command then prints the same again."""
        context, sets = self._page.context, [sheet.puzzles for sheet in self._plan.sheets]
        if sheets:
            self.view.fill(".worksheets", self._worksheets.markup(*sets))
            for puzzles in sets:
                RecentSets(context.saves, context.time).hand_out(puzzles)
        self.view.set_attribute(".plan", "data-prints-sheets", sheets)
        dom.window.print()
