"""The dialog that shows whether the offline copy is whole, and installs the game."""

from functools import partial

from kuleyildiz.presenters.offline import InstallWay, OfflineCheck
from kuleyildiz.web.markup import tag
from kuleyildiz.web.platform.offline import BrowserWorker, install, install_changed, install_way
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.widgets import button, paragraphs


def open_offline(page: Page) -> None:
    words = page.words
    check = OfflineCheck(words, page.context.time, BrowserWorker())
    installing = (
        tag("h3", words("offline.install_title")),
        tag("div.install-way"),
        button("install", words("offline.install"), "export", style="primary"),
    )
    dialog = page.open_dialog(
        words("offline.title"),
        tag("div.offline-copy", icon("check"), icon("close"), tag("p", role="status")),
        button("again", words("offline.again"), "new"),
        tag("section.installing", installing),
    )

    def draw() -> None:
        way = install_way()
        dialog.set_text(".offline-copy p", check.message.text)
        dialog.set_attribute(".offline-copy", "data-tone", check.message.tone)
        dialog.set_attribute('[data-action="again"]', "hidden", not check.can_retry)
        dialog.set_attribute(".installing", "hidden", not check.can_install)
        dialog.fill(".install-way", paragraphs(words(f"offline.way.{way.value}")))
        dialog.set_attribute('[data-action="install"]', "hidden", way is not InstallWay.OFFERED)

    def keep_focus() -> None:
        """Either button goes away when it is pressed."""
        dialog.find("h2").focus()

    def press_again() -> None:
        keep_focus()
        check.check()

    def press_install() -> None:
        keep_focus()
        install()

    dialog.actions |= {"again": press_again, "install": press_install}
    install_changed.connect(draw)
    dialog.left.connect(partial(install_changed.disconnect, draw))
    check.changed.connect(draw)
    check.check()
