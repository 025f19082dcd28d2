"""The backup panel of the progress screen."""

from functools import partial
from itertools import starmap

from kuleyildiz.presenters.backup import BackupPresenter, BackupQuestion, Option
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.platform import browser, dom
from kuleyildiz.web.platform.dom import Element
from kuleyildiz.web.platform.events import when_settled
from kuleyildiz.web.ui.animals import animal
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.player_badge import portrait
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import bullets, button, card, panel


def add_backup_panel(page: Page, view: View) -> None:
    words, backup = page.words, BackupPresenter(page.context)
    buttons = (
        button("export", words("progress.export"), "export"),
        button("import", words("progress.import"), "import"),
        button("reset", words("progress.reset"), style="danger"),
        button("undo-reset", words("progress.undo_reset"), "undo"),
    )
    markup = panel(
        words("progress.backup"),
        tag("p", words("progress.backup_why")),
        tag("p", words("progress.home_screen_app")) if browser.is_ios() else None,
        tag("div.buttons", buttons),
        tag("input", type="file", accept=".json,application/json", hidden=True),
        tag("p.feedback", role="status"),
    )
    dom.append(view.root, markup)

    def read_file(field: Element) -> None:
        file = browser.take_chosen_file(field)
        if file is not None and backup.accepts_size(file.name, file.size):
            unreadable = partial(backup.could_not_read, file.name)
            when_settled(file.text(), partial(backup.load, file.name), unreadable)

    def ask_to_reset() -> None:
        context = page.context
        whose = (
            tag("p.whose", portrait(words, context.player)),
            tag("p", words("players.reset_only")),
        )
        dialog = page.open_dialog(
            words("progress.reset_ask"),
            whose if context.has_several_players else None,
            tag("p", words("progress.reset_warning")),
            bullets(words("progress.reset_erases")),
            tag("p", words("progress.reset_keeps")),
            foot=(
                button("close", words("common.cancel"), style="primary"),
                button("erase", words("progress.reset_confirm"), style="danger"),
            ),
        )
        dialog.actions["erase"] = page.closing(backup.reset)

    def undo_reset() -> None:
        view.control("reset").focus()  # The button that was pressed is about to go.
        backup.undo_reset()

    def draw() -> None:
        view.set_attribute('[data-action="undo-reset"]', "hidden", not backup.can_undo_reset)
        view.feedback(backup.feedback)

    view.actions |= {
        "export": partial(backup.export, browser.download),
        "import": lambda: view.find('[type="file"]').click(),
        "reset": ask_to_reset,
        "undo-reset": undo_reset,
    }
    view.on_input = read_file
    view.refreshed.connect(draw)
    backup.asked.connect(lambda: _ask(page, backup.question))


def _ask(page: Page, question: BackupQuestion) -> None:
    words, options = page.words, question.options

    def item(index: int, option: Option) -> Markup:
        player = option.player
        return tag(
            "button.button.menu-item",
            animal(player.animal, player.colour) if player else icon("players"),
            tag("span", card(option.label, option.detail)),
            type="button",
            data_action=f"option-{index}",
        )

    about = question.about
    dialog = page.open_dialog(
        question.title,
        tag("p.whose", words("players.whose_named"), portrait(words, about)) if about else None,
        tag("p", question.detail) if question.detail else None,
        tag("div.menu", starmap(item, enumerate(options))),
    )
    dialog.actions |= {f"option-{i}": page.closing(one.choose) for i, one in enumerate(options)}
