"""A4 pages of boards to print, with their answers on pages of their own."""

from kuleyildiz.core.timers import Task
from kuleyildiz.core.work import Work
from kuleyildiz.presenters.panel import Message
from kuleyildiz.presenters.stars.next_board import random_puzzle
from kuleyildiz.stars.parameters import Level, Parameters
from kuleyildiz.stars.play.marks import Marks
from kuleyildiz.stars.puzzle import Puzzle
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.stars import describe_board
from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.stars.figure import figure
from kuleyildiz.web.stars.parameter_fields import chosen_parameters, parameter_lists
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, select

BOARDS_A_PAGE = 6
ANSWERS_A_PAGE = 12
COUNTS = range(1, 37)


def show_worksheets(page: Page) -> View:
    words, task = page.words, Task(page.context.time)
    counts = {str(count): str(count) for count in COUNTS}
    form = (
        parameter_lists(words, Parameters(6, Level.EASY)),
        select("count", words("worksheets.count"), counts, str(BOARDS_A_PAGE)),
    )
    buttons = (
        button("again", words("worksheets.again"), "new"),
        button("print", words("worksheets.print"), "print", style="primary"),
    )
    view = page.show_screen(
        "page worksheets",
        words("worksheets.title"),
        page.top_bar(words("worksheets.title")),
        tag(
            "section.panel",
            tag("p", words("worksheets.intro")),
            tag("div.fields", form),
            tag("div.buttons", buttons),
            tag("p.feedback", role="status"),
        ),
        tag("div.papers"),
    )

    def make() -> None:
        view.enable("print", False)
        work = _fill_papers(view, words, chosen_parameters(view), int(view.value("count")))
        task.run(work, lambda _: view.enable("print", True))

    view.actions |= {"again": make, "print": lambda: dom.window.print()}
    view.on_input = lambda _: make()
    view.left.connect(task.cancel)
    make()
    return view


def _fill_papers(view: View, words: Words, parameters: Parameters, count: int) -> Work[None]:
    papers = view.find(".papers")
    dom.fill(papers, join())
    puzzles: list[Puzzle] = []
    while len(puzzles) < count:
        view.feedback(Message(words("worksheets.making", made=len(puzzles), count=count)))
        puzzle = yield from random_puzzle(parameters)
        if puzzle not in puzzles:
            puzzles.append(puzzle)

    for answers, a_page in ((False, BOARDS_A_PAGE), (True, ANSWERS_A_PAGE)):
        for index, puzzle in enumerate(puzzles):
            if index % a_page == 0:
                paper = dom.append(papers, _paper(words, parameters, answers=answers))
            picture = figure(puzzle.board, Marks(puzzle.solution if answers else 0))
            dom.append(dom.find(".boards", paper), tag("div", tag("b", index + 1), picture))
            yield
    pages = len(list(papers.querySelectorAll(".paper")))
    view.feedback(Message(words("worksheets.ready", count=pages)))


def _paper(words: Words, parameters: Parameters, *, answers: bool) -> Markup:
    title = words("worksheets.answers" if answers else "page.stars")
    for_pupils: Content = None
    if not answers:
        for_pupils = (
            tag("span.name", words("worksheets.name")),
            tag("p", words("worksheets.rules", count=parameters.stars_per_unit)),
        )
    heading = tag("h2", title, " ", tag("small", describe_board(words, *parameters)))
    head = tag("div.paper-head", heading, for_pupils)
    return tag("div.paper", tag("div.paper-face", head, tag("div.boards")), data_answers=answers)
