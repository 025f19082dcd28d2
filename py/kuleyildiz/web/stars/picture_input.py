"""Lets a screen or a dialog take a picture of a board: chosen, pasted or dropped."""

from collections.abc import Callable
from functools import partial

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.timers import Task
from kuleyildiz.core.work import Work
from kuleyildiz.presenters.panel import Message
from kuleyildiz.stars.editor.draft import Draft
from kuleyildiz.web.markup import tag
from kuleyildiz.web.platform import browser, dom, pictures
from kuleyildiz.web.platform.browser import File
from kuleyildiz.web.platform.dom import Element
from kuleyildiz.web.platform.pictures import ImageBitmap
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View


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
        self._file: File | None = None
        """The latest, while it is wanted."""
        field = dom.append(view.root, tag("input", type="file", accept="image/*", hidden=True))
        view.actions["picture"] = lambda: field.click()
        view.on_input = self._chosen
        view.on_file = self.read
        view.left.connect(self._stop)

    def read(self, file: File) -> None:
        self._stop()
        self._file = file
        self._tell(Message(self._words("pictures.reading")))
        self._task.run(self._decode(file), lambda _: None, self._refuse)

    def _chosen(self, field: Element) -> None:
        if field.matches('[type="file"]') and (file := browser.take_chosen_file(field)) is not None:
            self.read(file)

    def _decode(self, file: File) -> Work[None]:
        from kuleyildiz.stars.formats.pictures.picture import BadPicture, check_file_size

        yield
        check_file_size(file.size)
        refusal = RefusalError(BadPicture.NOT_A_PICTURE)
        pictures.decode(file, partial(self._decoded, file), lambda: self._failed(file, refusal))

    def _failed(self, file: File, refusal: RefusalError) -> None:
        if file is self._file:
            self._refuse(refusal)

    def _decoded(self, file: File, bitmap: ImageBitmap) -> None:
        if file is self._file:
            self._task.run(_read(bitmap), self._take, self._refuse)

    def _refuse(self, refusal: RefusalError) -> None:
        self._tell(Message(self._words.refusal(refusal), "warning"))

    def _stop(self) -> None:
        self._file = None
        self._task.cancel()


def _read(bitmap: ImageBitmap) -> Work[Draft]:
    from kuleyildiz.stars.editor.from_picture import draft_in_picture
    from kuleyildiz.stars.formats.pictures.picture import Picture, reading_size

    yield
    try:
        canvas = pictures.Canvas(bitmap, *reading_size(bitmap.width, bitmap.height))
    finally:
        bitmap.close()
    yield
    picture = Picture(canvas.width, canvas.height, canvas.rgba())
    yield
    return (yield from draft_in_picture(picture, canvas.crop))
