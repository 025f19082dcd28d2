"""The screen of a stage or a drill. It is laid out as the games are."""

from typing import NamedTuple

from kuleyildiz.core.work import Work
from kuleyildiz.course.outline import Track, path_address
from kuleyildiz.presenters.course.boxing import BoxingPresenter
from kuleyildiz.presenters.course.discovery import AskingPresenter, SeekingPresenter
from kuleyildiz.presenters.course.lesson import Lesson, open_lesson
from kuleyildiz.presenters.course.marking import MarkingPresenter
from kuleyildiz.presenters.course.series import Stage
from kuleyildiz.web.course.boards import MarkingView, TowerView
from kuleyildiz.web.course.boxing import BoxingView
from kuleyildiz.web.course.celebration import open_celebration
from kuleyildiz.web.course.discovery import AskingView, SeekingView
from kuleyildiz.web.course.hand import hand
from kuleyildiz.web.course.segments import segments
from kuleyildiz.web.markup import Content, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import document
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, icon_button, icon_link

BUTTONS = ("box", "hint", "again", "drills", "previous", "next")


class Surroundings(NamedTuple):
    """What a set has in place of the course's own top bar and way out."""

    style: str = ""
    top_bar: Content = None
    ways_out: Content = None


def show_lesson(page: Page) -> Work[View]:
    lesson = yield from open_lesson(page.context)
    return LessonView(page, lesson, Surroundings()).view


class LessonView:
    """The frame, and the board of whichever task is being played."""

    _board: MarkingView | BoxingView | TowerView | SeekingView | AskingView

    def __init__(self, page: Page, lesson: Lesson, around: Surroundings) -> None:
        self._page = page
        self._lesson = lesson
        self._described = ""
        style = "stars" if lesson.series.track is Track.STARS else "hanoi"
        self.view = view = page.show_screen(
            f"game lesson {style} {around.style}".strip(), lesson.series.title, self._markup(around)
        )
        view.actions |= lesson.actions | {"sound": self._toggle_sound, "restart": self._ask_restart}
        view.refreshed.connect(lesson.refresh)
        view.refreshed.connect(self._draw)
        view.left.connect(lesson.leave)
        lesson.switched.connect(self._set_up)
        lesson.changed.connect(self._draw)
        lesson.refused.connect(lambda: dom.animate(view.find(".message"), "shake"))
        lesson.finished.connect(self._celebrate)
        lesson.chapter_finished.connect(lambda: open_celebration(page, lesson))
        self._set_up()

    def _markup(self, around: Surroundings) -> Content:
        page, words, series = self._page, self._page.words, self._lesson.series
        to_path = icon_link(str(path_address(series.track)), words("course.title"), "path")
        to_lesson = series.lesson and tag(
            "span.to-its-lesson", icon_link("", series.lesson.label, "book")
        )
        buttons = (button(name, "", style="primary" if name == "next" else "") for name in BUTTONS)
        bottom = (
            tag("span.pips", role="img"),
            around.ways_out
            or tag(
                "a.button.quiet.way-out", series.way_out.label, href=str(series.way_out.address)
            ),
            icon_button("restart", words("course.restart"), "rewind"),
            icon_button("sound", words("common.sound"), "sound"),
        )
        return (
            around.top_bar or page.top_bar(series.title, to_lesson, to_path),
            tag("div.message", tag("p", aria_live="polite", data_message=True)),
            tag("div.stage"),
            tag("div.controls", tag("div.main-row", buttons), hand()),
            tag("div.bottom-bar", bottom),
        )

    def _set_up(self) -> None:
        view, words, now = self.view, self._page.words, self._lesson.now
        by_keyboard = document.activeElement.matches(".lesson :focus-visible:not(h1)")
        view.keys = {"h": view.actions["hint"], "n": view.actions["next"], "m": self._toggle_sound}
        if isinstance(now, MarkingPresenter):
            self._board = MarkingView(view, words, now)
        elif isinstance(now, BoxingPresenter):
            self._board = BoxingView(view, words, now)
        elif isinstance(now, AskingPresenter):
            self._board = AskingView(view, words, now)
        elif isinstance(now, SeekingPresenter):
            self._board = SeekingView(view, words, now)
        else:
            self._board = TowerView(view, words, now)
        view.set_attribute(".stage", "data-letters", self._page.context.settings.letters)
        if by_keyboard:
            view.find('.stage :is(button, [tabindex="0"])').focus()

    def _draw(self) -> None:
        view, lesson, words = self.view, self._lesson, self._page.words
        panel, series, sound = lesson.panel(), lesson.series, self._page.context.settings.sound
        self._board.draw()
        view.set_subtitle(series.subtitle)
        view.show_message("[data-message]", panel.message)
        for name in BUTTONS:
            view.show_control(name, panel.controls.get(name))
        points = panel.points_at_next or panel.points_at_tool
        view.set_attribute(".controls .hand", "data-gesture", "tap" if points else None)
        view.set_attribute(".controls .hand", "data-at-tool", panel.points_at_tool)
        view.enable("restart", lesson.can_restart)
        view.set_attribute('[data-action="restart"]', "hidden", not isinstance(series, Stage))
        done, total = series.progress
        view.fill(".pips", segments(done, total))
        view.set_attribute(".pips", "aria-label", words("course.so_far", done=done, total=total))
        if series.lesson:
            view.set_attribute(".to-its-lesson a", "href", str(series.lesson.address))
        view.show_toggle("sound", "sound" if sound else "muted", on=sound)
        if (description := lesson.now.description()) != self._described:
            self._described = description
            self._page.announce(description)

    def _celebrate(self) -> None:
        self._page.game_won.emit()
        if board := self.view.board:
            dom.animate(board.element, "celebrate")
        if document.activeElement.matches(".stage :focus-visible"):
            self.view.control("next").focus()

    def _ask_restart(self) -> None:
        page, words = self._page, self._page.words
        dialog = page.open_dialog(
            words("course.restart_ask"),
            tag("p", words("course.restart_warning")),
            foot=(
                button("close", words("common.cancel")),
                button("yes", words("course.restart"), style="primary"),
            ),
        )
        dialog.actions["yes"] = page.closing(self._lesson.restart)

    def _toggle_sound(self) -> None:
        context = self._page.context
        context.change_setting("sound", not context.settings.sound)
