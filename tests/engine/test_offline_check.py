"""What the dialog about offline use says, for each thing that the service worker may do."""

from types import SimpleNamespace

import pytest

from kuleyildiz.presenters.offline import Copy, OfflineCheck
from kuleyildiz.text.catalog import Words


class Worker:
    """The test answers for it, through the callbacks that it keeps."""

    def __init__(self, obstacle=None):
        self.obstacle = lambda: obstacle
        self.timers = []
        time = SimpleNamespace(call_later=lambda ms, callback: self.timers.append(callback))
        self.dialog = OfflineCheck(Words("en"), time, self)
        self.dialog.check()

    def start(self, started, failed):
        self.started, self.failed = started, failed

    def count_missing(self, counted, *, fetch_first):
        self.counted, self.fetches = counted, fetch_first

    def let_time_pass(self):
        while self.timers:
            self.timers.pop()()


def test_the_copy_is_whole_only_once_every_file_is_found():
    worker = Worker()
    worker.let_time_pass()  # the first installation may take long
    worker.started()
    assert worker.dialog.copy is Copy.CHECKING
    worker.counted(0)
    worker.let_time_pass()
    assert worker.dialog.message.tone == "success"
    assert not worker.fetches and not worker.dialog.can_retry


@pytest.mark.parametrize(("left", "says"), [(0, "Ready."), (2, "Not ready: 2 files are missing.")])
def test_missing_files_are_fetched_and_counted_again(left, says):
    worker = Worker()
    worker.started()
    worker.counted(3)
    worker.let_time_pass()
    assert worker.fetches and worker.dialog.copy is Copy.FETCHING
    worker.counted(left)
    assert worker.dialog.message.text.startswith(says)
    assert worker.dialog.can_retry == bool(left)


def test_a_worker_that_cannot_be_installed_can_be_tried_again():
    worker = Worker()
    worker.failed()
    assert worker.dialog.copy is Copy.NONE and worker.dialog.can_retry
    worker.dialog.check()
    worker.started()
    worker.counted(0)
    assert worker.dialog.copy is Copy.WHOLE


def test_a_silent_worker_is_not_taken_for_a_whole_copy():
    worker = Worker()
    worker.started()
    worker.let_time_pass()
    assert worker.dialog.copy is Copy.UNKNOWN


def test_without_https_the_cause_is_named_and_nothing_is_offered():
    dialog = Worker(Copy.NO_HTTPS).dialog
    assert "https://" in dialog.message.text and dialog.message.tone == "warning"
    assert not dialog.can_retry and not dialog.can_install
