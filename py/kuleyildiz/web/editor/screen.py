"""The editor's screen. Its dialogs are imported on need."""

from functools import partial

from kuleyildiz.core.timers import Runner
from kuleyildiz.core.work import Work, end_slice
from kuleyildiz.presenters.editor import EditorPresenter, open_editor
from kuleyildiz.presenters.panel import Action
from kuleyildiz.stars.board import LETTERS, Cell
from kuleyildiz.stars.editor.draft import Draft
from kuleyildiz.web.editor.draft_view import DraftView, colour_of, tint
from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.platform import dom, screenshots
from kuleyildiz.web.platform.dom import document
from kuleyildiz.web.stars.screenshot_input import ScreenshotInput
from kuleyildiz.web.ui.board_input import BoardInput
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, icon_button

LETTER_KEYS = {letter.lower(): letter for letter in LETTERS} | {"ı": "I"}


def show_editor(page: Page) -> Work[View]:
    is_shared = "shared" in page.context.address.query
    presenter = yield from open_editor(page.context)
    yield from end_slice()
    board = DraftView(page.words, presenter.draft)
    yield from end_slice()
    view = page.show_screen("editor", page.words("editor.title"), _markup(page))
    editor = EditorView(page, presenter, view, board)
    editor.connect()
    screenshot_input = ScreenshotInput(page, view, presenter.take, presenter.tell, editor.prepare)
    if is_shared:
        screenshots.take_shared_file(screenshot_input.read_shared)
    return view


def _markup(page: Page) -> Content:
    words = page.words
    top_bar = page.top_bar(
        words("editor.title"),
        icon_button("help", words("common.help"), "help"),
        icon_button("more", words("editor.more"), "more"),
    )
    compare = words("editor.lay_over")
    verdict = (
        tag(
            "button.source", type="button", data_action="compare", aria_label=compare, title=compare
        ),
        tag("div.says", tag("p", aria_live="polite", data_message=True), button("suggest", "")),
    )
    tools = (button(action, "") for action in ("undo", "redo", "setup", "screenshot"))
    return (
        top_bar,
        tag("div.judgement", verdict),
        tag("div.stage", data_letters=True),
        tag("div.palette", role="group", aria_label=words("editor.colours")),
        tag("div.editor-tools", tools, button("play", "", style="primary")),
    )


class EditorView:
    """Draws the presenter, and hands it the keys, the pointers and what is pasted."""

    def __init__(
        self, page: Page, presenter: EditorPresenter, view: View, board: DraftView
    ) -> None:
        self._page = page
        self._presenter = presenter
        self._painting = presenter.painting
        self._view = view
        self._palette: list[str] = []
        self._laid_over = False
        self._prepared: DraftView | None = None
        self._put_in(board)

    def prepare(self, draft: Draft) -> None:
        """Make the board of a draft that is about to be taken, which halves that task."""
        self._prepared = DraftView(self._page.words, draft)

    def connect(self) -> None:
        view, presenter, painting = self._view, self._presenter, self._painting
        drawings, pasting = presenter.drawings, Runner(self._page.context.time)
        view.perform = self._perform
        view.actions |= {
            "undo": drawings.undo,
            "redo": drawings.redo,
            "suggest": presenter.suggest,
            "play": partial(presenter.play, self._page.context.follow),
            "compare": lambda: self._lay_over(laid=not self._laid_over),
            "setup": self._open_setup,
            "more": self._open_menu,
            "help": self._open_help,
            **{f"colour-{letter}": partial(presenter.choose, letter) for letter in LETTERS},
        }
        view.keys |= {
            **{key: partial(self._type, letter) for key, letter in LETTER_KEYS.items()},
            **dict.fromkeys(("z", "backspace", "undo"), drawings.undo),
            "redo": drawings.redo,
            "escape": painting.cancel,
        }
        view.on_text = lambda text: pasting.run(
            presenter.bring(text, None), lambda _: None, presenter.refuse
        )
        view.refreshed.connect(drawings.catch_up)
        view.left.connect(presenter.leave)
        view.left.connect(pasting.cancel)
        presenter.changed.connect(self._draw)
        painting.dragged.connect(self._draw_board)
        self._draw()

    # Input

    def _perform(self, action: Action) -> None:
        """Any command ends the stroke in progress, so that the two never mix."""
        self._painting.cancel()
        action()

    def _type(self, letter: str) -> None:
        """As in a crossword: the letter fills the cell, and the cursor moves on."""

        def fill(cell: Cell) -> None:
            self._presenter.paint(cell)
            self._board.cursor.focus(min(cell + 1, len(self._painting.draft.cells) - 1))

        if letter in self._palette:
            self._presenter.choose(letter)
            self._board.cursor.key(fill)()

    # Drawing

    def _put_in(self, board: DraftView) -> None:
        view, presenter, stage = self._view, self._presenter, self._view.find(".stage")
        had_focus = stage.contains(document.activeElement)
        stage.replaceChildren(board.viewport)
        self._board, self._prepared = board, None
        self._painting.in_sight = board.zoom.in_sight
        view.board = BoardInput(
            board.root,
            self._painting,
            activate=lambda target: board.cursor.act_at(target, presenter.paint),
            zoom=board.zoom,
        )
        view.keys |= {
            **board.cursor.arrow_keys(),
            **dict.fromkeys((" ", "enter"), board.cursor.key(presenter.paint)),
            "+": partial(board.zoom.step, 1),
            "-": partial(board.zoom.step, -1),
        }
        if had_focus:
            board.cursor.focus(0)
        self._draw_screenshot(presenter.draft.screenshot)

    def _draw(self) -> None:
        view, presenter = self._view, self._presenter
        panel = presenter.panel()
        view.set_subtitle(panel.subtitle)
        view.set_text("[data-message]", panel.message.text)
        view.set_attribute(".says", "data-tone", panel.message.tone)
        for action, control in panel.controls.items():
            view.show_control(action, control)
        if not presenter.can_suggest and document.activeElement == view.control("suggest"):
            view.control("play").focus()
        view.set_attribute('[data-action="suggest"]', "hidden", not presenter.can_suggest)
        if self._page.context.embedded:
            self._page.point_to_own_tab(view, presenter.own_tab_address)
        self._draw_board()
        self._draw_palette()

    def _draw_board(self) -> None:
        draft, prepared = self._painting.draft, self._prepared
        if prepared and prepared.can_show(draft):
            self._put_in(prepared)
        elif not self._board.can_show(draft):
            self._put_in(DraftView(self._page.words, draft))
        self._board.show(self._painting.preview, self._presenter.highlights)

    def _draw_palette(self) -> None:
        draft, holder = self._painting.draft, self._view.find(".palette")
        if self._palette != draft.palette:
            self._palette = draft.palette
            dom.fill(holder, join(map(self._swatch, self._palette)))
            count = len(self._palette)
            dom.set_variables(holder, across=count if count <= 7 else (count + 1) // 2)
        used = draft.used
        for letter, swatch in zip(self._palette, holder.querySelectorAll("button"), strict=True):
            is_chosen = letter == self._painting.letter
            swatch.setAttribute("aria-pressed", "true" if is_chosen else "false")
            dom.set_attribute(swatch, "data-unused", letter not in used)
            tint(swatch, draft, letter)

    def _swatch(self, letter: str) -> Markup:
        return tag(
            "button.swatch",
            tag("span", letter),
            type="button",
            data_action=f"colour-{letter}",
            data_colour=colour_of(letter),
            aria_label=self._page.words("editor.region", region=letter),
        )

    def _draw_screenshot(self, screenshot: str) -> None:
        image = join(tag("img", src=screenshot, alt="") if screenshot else None)
        for holder in (".source", ".overlay"):
            dom.fill(self._view.find(holder), image)
        self._view.set_attribute(".source", "hidden", not screenshot)
        self._lay_over(laid=False)

    def _lay_over(self, *, laid: bool) -> None:
        self._laid_over = laid
        self._view.set_attribute(".source", "aria-pressed", "true" if laid else "false")
        self._view.set_attribute(".stage", "data-laid-over", laid)

    # Dialogs

    def _open_setup(self) -> None:
        from kuleyildiz.web.editor.dialogs import open_setup

        open_setup(self._page, self._presenter)

    def _open_menu(self) -> None:
        from kuleyildiz.web.editor.dialogs import open_menu

        open_menu(self._page, self._presenter)

    def _open_help(self) -> None:
        from kuleyildiz.web.editor.dialogs import open_help

        open_help(self._page)
