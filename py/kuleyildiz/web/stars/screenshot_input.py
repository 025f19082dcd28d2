"""Lets a screen or a dialog take a screenshot of a board: chosen, pasted or dropped."""

from collections.abc import Callable
from contextlib import closing

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.timers import Runner
from kuleyildiz.core.work import Work, end_slice
from kuleyildiz.presenters.panel import Message
from kuleyildiz.stars.editor.draft import Draft
from kuleyildiz.web.markup import tag
from kuleyildiz.web.platform import browser, dom, screenshots
from kuleyildiz.web.platform.browser import File
from kuleyildiz.web.platform.dom import Element
from kuleyildiz.web.platform.screenshots import ImageBitmap
from kuleyildiz.web.ui.load_ahead import load_ahead
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View


def _load_reader() -> None:
    import kuleyildiz.stars.editor.from_screenshot  # noqa: F401


class ScreenshotInput:
    """Gives the view a file field and the action `screenshot`. The reader is imported on need.

    `prepare` gets the draft one task before `take` does.
    """

    def __init__(
        self,
        page: Page,
        view: View,
        take: Callable[[Draft], object],
        tell: Callable[[Message], object],
        prepare: Callable[[Draft], object] = lambda draft: None,
    ) -> None:
        self._words, self._take, self._tell, self._prepare = page.words, take, tell, prepare
        self._runner = Runner(page.context.time)
        self._file: File | None = None
        """The latest, while it is wanted."""
        field = dom.append(view.root, tag("input", type="file", accept="image/*", hidden=True))
        view.actions["screenshot"] = lambda: field.click()
        view.on_input = self._chosen
        view.on_file = self.read
        view.left.connect(self._stop)
        load_ahead(page.context.time, view, _load_reader)

    def read(self, file: File) -> None:
        self._file = file
        self._runner.run(self._check(file), lambda _: self._decode(file), self._refuse)

    def read_shared(self, file: File) -> None:
        if file.size:
            self.read(file)
        else:
            self._tell(Message(self._words("screenshots.empty_share"), "warning"))

    def _chosen(self, field: Element) -> None:
        if field.matches('[type="file"]') and (file := browser.take_chosen_file(field)) is not None:
            self.read(file)

    def _check(self, file: File) -> Work[None]:
        yield from end_slice()  # The event that brings the file is a long task already.
        from kuleyildiz.stars.formats.screenshots.screenshot import check_file_size

        check_file_size(file.size)

    def _decode(self, file: File) -> None:
        def decoded(bitmap: ImageBitmap | None = None) -> None:
            if file is self._file:
                self._runner.run(self._find_board(bitmap), self._take, self._refuse)

        self._tell(Message(self._words("screenshots.reading")))
        screenshots.decode(file, decoded, decoded)

    def _find_board(self, bitmap: ImageBitmap | None) -> Work[Draft]:
        from kuleyildiz.stars.editor.from_screenshot import draft_in_screenshot
        from kuleyildiz.stars.formats.screenshots.screenshot import (
            BadScreenshot,
            Screenshot,
            reading_size,
        )

        if bitmap is None:
            raise RefusalError(BadScreenshot.NOT_A_SCREENSHOT)
        with closing(bitmap):
            yield from end_slice()
            if not screenshots.can_read_pixels():
                raise RefusalError(BadScreenshot.BLOCKED)
            canvas = screenshots.Canvas(bitmap, *reading_size(bitmap.width, bitmap.height))
        yield from end_slice()
        screenshot = Screenshot(canvas.width, canvas.height, canvas.rgba())
        draft = yield from draft_in_screenshot(screenshot, canvas.crop)
        yield from end_slice()
        self._prepare(draft)
        yield from end_slice()
        return draft

    def _refuse(self, refusal: RefusalError) -> None:
        self._tell(Message(self._words.refusal(refusal), "warning"))

    def _stop(self) -> None:
        self._file = None
        self._runner.cancel()
