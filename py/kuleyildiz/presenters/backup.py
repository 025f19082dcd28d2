"""Backing up, loading a backup and resetting, as the progress screen offers them."""

from collections.abc import Callable
from functools import partial

from kuleyildiz.core.address import excerpt
from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.core.timers import Runner
from kuleyildiz.player import (
    export_backup,
    import_backup,
    reset_records,
    undo_resets,
)
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.panel import Message
from kuleyildiz.saves.backup import check_size
from kuleyildiz.saves.erasing import undoable


class BackupPresenter:
    """Each command ends by setting `feedback` and having the screen refreshed."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._runner = Runner(context.time)
        self.feedback = Message("")

    @property
    def can_undo_reset(self) -> bool:
        return bool(undoable(self._context.saves, self._context.time))

    def export(self, download: Callable[[str, str], None]) -> None:
        name = f"kule-ve-yildiz-{self._context.time.today()}.json"
        self._runner.run(export_backup(self._context.saves), partial(download, name))

    def accepts_size(self, file: str, size: int) -> bool:
        try:
            check_size(size)
        except RefusalError as refusal:
            self._refuse(file, refusal)
            return False
        return True

    def load(self, file: str, text: str) -> None:
        context = self._context
        loaded = context.words("progress.imported", file=excerpt(file))
        work = import_backup(context.saves, context.time, text)
        self._runner.run(work, lambda _: self._report(loaded), partial(self._refuse, file))

    def could_not_read(self, file: str) -> None:
        self._report_refusal(file, self._context.words("saves.unreadable_file"))

    def reset(self) -> None:
        context = self._context
        work = reset_records(context.saves, context.time)
        self._runner.run(
            work, lambda _: self._report(context.words("progress.was_reset")), self._warn
        )

    def undo_reset(self) -> None:
        context = self._context
        self._runner.run(
            undo_resets(context.saves, context.time),
            lambda _: self._report(context.words("progress.reset_undone")),
            self._warn,
        )

    def _warn(self, refusal: RefusalError) -> None:
        self._report(self._context.words.refusal(refusal), "warning")

    def _refuse(self, file: str, refusal: RefusalError) -> None:
        self._report_refusal(file, self._context.words.refusal(refusal))

    def _report_refusal(self, file: str, reason: str) -> None:
        text = self._context.words("progress.refused", file=excerpt(file), reason=reason)
        self._report(text, "warning")

    def _report(self, text: str, tone: str = "success") -> None:
        self.feedback = Message(text, tone)
        self._context.read_settings()
        self._context.shell.refresh()
