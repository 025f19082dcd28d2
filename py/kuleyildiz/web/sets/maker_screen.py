"""The screen on which a teacher makes a set, and hands it out."""

from collections.abc import Callable
from functools import partial
from random import Random

from kuleyildiz.core.timers import Timer
from kuleyildiz.core.work import Work
from kuleyildiz.presenters.sets.maker import Maker, open_maker
from kuleyildiz.presenters.sets.supplier import Supplier, can_vary
from kuleyildiz.presenters.stars.next_board import random_puzzle
from kuleyildiz.sets.links import table_address, wall_address
from kuleyildiz.sets.puzzle_set import MOST_TITLE_CHARACTERS, Item, clean_title
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import Element, document
from kuleyildiz.web.sets import adding
from kuleyildiz.web.sets.codes import Codes
from kuleyildiz.web.sets.drawings import item_drawing
from kuleyildiz.web.sets.teacher_tabs import teacher_tabs
from kuleyildiz.web.sets.worksheets import Worksheets
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.settings import offline_button, open_offline_use
from kuleyildiz.web.ui.share import open_share
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, icon_and_label, icon_button, switch

WORKSHEETS_FOLLOW_MS = 250
"""The pages are drawn when the teacher pauses, and not for each letter of a title."""
OPTIONS = ("example", "contest", "hides_minimum", "results")
HAND_OUTS = ("print", "wall", "share")
ADDITIONS = ("add-boards", "add-towers", "add-stages", "add-own")


def show_maker(page: Page) -> Work[View]:
    supplier = Supplier(page.context.time, random_puzzle, Random())
    maker = yield from open_maker(page.context, supplier)
    title = page.words("sets.title")
    view = page.show_screen("page maker", title, page.top_bar(title), _markup(page.words))
    MakerView(page, maker, view).connect()
    return view


def _markup(words: Words) -> Content:
    title = tag(
        "input",
        name="title",
        maxlength=MOST_TITLE_CHARACTERS,
        autocomplete="off",
        placeholder=words("sets.untitled"),
    )
    head = (
        tag("label.field.title-field", tag("span", words("sets.name")), title),
        button("other", words("sets.other_sets"), "book"),
    )
    tools = (
        tag("p.set-status", role="status"),
        icon_button("undo", words("sets.undo"), "undo"),
        icon_button("swap-all", words("sets.swap_all"), "new"),
    )
    additions = (
        button("add-boards", words("sets.add_boards"), "star"),
        button("add-towers", words("sets.add_towers"), "disks"),
        button("add-stages", words("worksheets.add_stages"), "path"),
        button("add-own", words("sets.add_own"), "paste"),
    )
    options = (
        switch("example", words("sets.example"), words("sets.example_detail"), on=False),
        switch("contest", words("sets.contest"), words("sets.contest_detail"), on=False),
        switch(
            "hides_minimum", words("worksheets.hide"), words("worksheets.hide_detail"), on=False
        ),
        switch("results", words("results.option"), words("results.option_detail"), on=False),
        tag("a.button.to-table", icon_and_label("trophy", words("results.table"))),
    )
    hand_outs = (
        button("share", words("common.link"), "link"),
        button("wall", words("sets.wall"), "wall"),
        button("print", words("worksheets.print"), "print", style="primary"),
    )
    # The class may be looking at this screen, so the answer pages wait behind a switch.
    previews = (
        tag("h2", words("worksheets.preview")),
        switch("answers", words("worksheets.show_answers"), "", on=False),
    )
    editor = (
        teacher_tabs(words, "yazdir"),
        tag("div.set-head", head),
        tag("div.buttons", additions),
        tag("div.set-tools", tools),
        tag("ol.set-tiles"),
        options,
        offline_button(words),
    )
    return (
        tag("div.panel.set-editor", editor),
        tag("div.hand-outs", hand_outs),
        tag("section.previews", tag("div.previews-head", previews), tag("div.worksheets")),
    )


class MakerView:
    """The set as tiles and as pages, and the ways to the dialogs."""

    def __init__(self, page: Page, maker: Maker, view: View) -> None:
        self._page = page
        self._maker = maker
        self._view = view
        self._codes = Codes(page.context, maker.link)
        self._worksheets = Worksheets(page.words, maker.solved, self._codes)
        self._pause = Timer(page.context.time)
        self._tiled: tuple[Item, ...] | None = None
        self._left = False

    def connect(self) -> None:
        page, maker, view = self._page, self._maker, self._view
        view.actions |= {
            "other": partial(adding.open_other_sets, page, maker),
            "add-boards": partial(adding.open_add_boards, page, maker),
            "add-towers": partial(adding.open_add_towers, page, maker),
            "add-stages": partial(adding.open_add_stages, page, maker),
            "add-own": partial(adding.open_add_own, page, maker),
            "offline": partial(open_offline_use, page),
            "undo": maker.undo,
            "swap-all": maker.swap_all,
            "print": partial(maker.hand_out, self._print),
            "wall": partial(maker.hand_out, self._open_wall),
            "share": partial(maker.hand_out, self._share),
        }
        view.keys["undo"] = maker.undo
        view.on_input = self._take_input
        view.printing.connect(maker.keep)
        view.printing.connect(self._draw_worksheets)
        view.left.connect(self._leave)
        view.refreshed.connect(self._come_back)
        maker.changed.connect(self._draw)
        self._codes.settled.connect(self._draw)
        self._draw()

    def _take_input(self, field: Element) -> None:
        if field.name == "title":
            self._maker.set_title(field.value)
        elif field.name == "answers":
            self._view.set_attribute(".worksheets", "data-with-answers", field.checked)
        else:
            self._maker.set_option(field.name, on=field.checked)

    def _draw(self) -> None:
        if self._left:
            return
        view, maker, puzzles = self._view, self._maker, self._maker.puzzles
        # What she is typing may end in a space.
        if clean_title(view.value("title")) != puzzles.title:
            view.find('[name="title"]').value = puzzles.title
        for option in OPTIONS:
            view.find(f'[name="{option}"]').checked = getattr(puzzles, option)
        has_table = puzzles.results and bool(puzzles.items) and not maker.busy
        view.set_attribute(".to-table", "hidden", not has_table)
        view.set_attribute(".to-table", "href", str(table_address(puzzles)) if has_table else None)
        view.show_message(".set-status", maker.status())
        view.set_attribute(".set-tiles", "aria-busy", "true" if maker.busy else None)
        view.enable("undo", maker.can_undo)
        view.enable("swap-all", any(map(can_vary, puzzles.items)))
        for action in ADDITIONS:
            view.enable(action, maker.room > 0)
        for action in HAND_OUTS:
            view.enable(action, bool(puzzles.items or maker.busy) and not self._codes.waiting)
        if puzzles.items is not self._tiled:
            self._draw_tiles()
        if not self._codes.waiting:
            self._pause.set(WORKSHEETS_FOLLOW_MS, self._draw_worksheets)

    def _draw_tiles(self) -> None:
        view, self._tiled = self._view, self._maker.puzzles.items
        tiles, focused = view.find(".set-tiles"), document.activeElement
        had_focus = tiles.contains(focused)
        dom.fill(tiles, join(self._tile(index, item) for index, item in enumerate(self._tiled)))
        if had_focus:
            same = tiles.querySelector(f'[data-action="{dom.attribute(focused, "data-action")}"]')
            (same or view.control("add-boards")).focus()

    def _tile(self, index: int, item: Item) -> Markup:
        words, maker = self._page.words, self._maker
        number = index + 1

        def act(name: str, action: Callable[[int], object]) -> str:
            self._view.actions[f"{name}-{index}"] = partial(action, index)
            return f"{name}-{index}"

        label = tag("span", tag("b", number), " ", maker.describe(item))
        large = act("large", self._open_large)
        earlier = words("sets.earlier", number=number)
        swap = words("sets.swap", number=number)
        tools = (
            icon_button(act("earlier", self._move_earlier), earlier, "left") if index else None,
            icon_button(act("swap", maker.swap), swap, "new") if can_vary(item) else None,
            icon_button(act("remove", maker.remove), words("sets.remove", number=number), "bin"),
        )
        content = tag(
            "button.set-tile-button", item_drawing(item), label, type="button", data_action=large
        )
        return tag("li.set-tile", content, tag("div.set-tile-tools", tools))

    def _move_earlier(self, index: int) -> None:
        """The focus goes with the puzzle, so that another press moves it on."""
        self._maker.move_earlier(index)
        self._view.control(f"earlier-{index - 1}" if index > 1 else "large-0").focus()

    def _draw_worksheets(self) -> None:
        self._pause.cancel()
        maker, words = self._maker, self._page.words
        # Whenever the browser prints, the page says something.
        note = tag(
            "p.worksheet-note", words("worksheets.not_ready" if maker.busy else "sets.empty")
        )
        sheets = self._worksheets.markup(maker.puzzles) or tag("div.worksheet", note)
        self._view.fill(".worksheets", sheets)

    def _print(self) -> None:
        self._draw_worksheets()
        dom.window.print()

    def _share(self) -> None:
        link = self._maker.link(self._maker.puzzles)
        open_share(self._page, self._page.words("sets.pupil_link"), link)

    def _open_wall(self) -> None:
        self._page.context.follow(wall_address(self._maker.puzzles))

    def _open_large(self, index: int) -> None:
        self._page.context.follow(wall_address(self._maker.puzzles, index + 1))

    def _come_back(self) -> None:
        """The browser may have kept the page while another site was open."""
        if self._left:
            self._left = False
            self._draw()

    def _leave(self) -> None:
        self._left = True
        self._maker.stop()
        self._pause.cancel()
