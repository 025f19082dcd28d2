"""Lets a screen or a dialog take a picture of a board: chosen, pasted or dropped."""

from collections.abc import Callable
from functools import partial

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.timers import Task, Timer
from kuleyildiz.presenters.panel import Message
from kuleyildiz.stars.editor.draft import Draft
from kuleyildiz.web.markup import tag
from kuleyildiz.web.platform import browser, dom, pictures
from kuleyildiz.web.platform.browser import File
from kuleyildiz.web.platform.dom import Element
from kuleyildiz.web.platform.pictures import ImageBitmap
from kuleyildiz.web.ui.load_ahead import load_ahead
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View


def _load_reader() -> None:
    import kuleyildiz.stars.editor.from_picture  # noqa: F401


class PictureInput:
    """Gives the view a file field and the action `picture`. The reader is imported on need."""

    def __init__(
        self,
        page: Page,
        view: View,
        take: Callable[[Draft], object],
        tell: Callable[[Message], object],
    ) -> None:
        self._words, self._take, self._tell = page.words, take, tell
        self._task = Task(page.context.time)
        self._next_stage = Timer(page.context.time)
        """Scaling the picture and drawing its board take long, so each gets a task to itself."""
        self._file: File | None = None
        """The latest, while it is wanted."""
        field = dom.append(view.root, tag("input", type="file", accept="image/*", hidden=True))
        view.actions["picture"] = lambda: field.click()
        view.on_input = self._chosen
        view.on_file = self.read
        view.left.connect(self._stop)
        load_ahead(page.context.time, view, _load_reader)

    def read(self, file: File) -> None:
        self._stop()
        # The event that brings the file is a long task already.
        self._next_stage.set(0, partial(self._decode, file))

    def _decode(self, file: File) -> None:
        from kuleyildiz.stars.formats.pictures.picture import BadPicture, check_file_size

        def unless_replaced(act: Callable[[], None]) -> None:
            if file is self._file:
                self._next_stage.set(0, act)

        try:
            check_file_size(file.size)
        except RefusalError as refusal:
            self._refuse(refusal)
            return
        self._file = file
        self._tell(Message(self._words("pictures.reading")))
        pictures.decode(
            file,
            lambda bitmap: unless_replaced(partial(self._scale, bitmap)),
            lambda: unless_replaced(partial(self._refuse, RefusalError(BadPicture.NOT_A_PICTURE))),
        )

    def _chosen(self, field: Element) -> None:
        if field.matches('[type="file"]') and (file := browser.take_chosen_file(field)) is not None:
            self.read(file)

    def _scale(self, bitmap: ImageBitmap) -> None:
        from kuleyildiz.stars.formats.pictures.picture import reading_size

        try:
            canvas = pictures.Canvas(bitmap, *reading_size(bitmap.width, bitmap.height))
        except RefusalError as refusal:
            self._refuse(refusal)
        else:
            self._next_stage.set(0, partial(self._find_board, canvas))
        bitmap.close()

    def _find_board(self, canvas: pictures.Canvas) -> None:
        from kuleyildiz.stars.editor.from_picture import draft_in_picture
        from kuleyildiz.stars.formats.pictures.picture import Picture

        work = draft_in_picture(Picture(canvas.width, canvas.height, canvas.rgba()), canvas.crop)
        self._next_stage.set(0, partial(self._task.run, work, self._found, self._refuse))

    def _found(self, draft: Draft) -> None:
        self._next_stage.set(0, partial(self._take, draft))

    def _refuse(self, refusal: RefusalError) -> None:
        self._tell(Message(self._words.refusal(refusal), "warning"))

    def _stop(self) -> None:
        self._file = None
        self._next_stage.cancel()
        self._task.cancel()
