"""The card of a set. It is also the list from which a pupil returns to any puzzle."""

from functools import partial

from kuleyildiz.presenters.sets.card import Line, card_message, card_of, erasing_question
from kuleyildiz.presenters.sets.pupil import Pupil
from kuleyildiz.web.markup import Markup, join, tag
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.settings import open_settings
from kuleyildiz.web.ui.share import send
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, card, icon_button


def show_card(page: Page, pupil: Pupil) -> View:
    words = page.words
    top_bar = page.top_bar(
        pupil.title, icon_button("settings", words("settings.title"), "settings")
    )
    has_code = pupil.puzzles.results
    to_code = button("to-code", words("results.to_code"), "down") if has_code else None
    lines = tag("div.panel", tag("div.card-head"), to_code, tag("ol.card-lines"))
    parts = tag("div.card-parts", lines, tag("section.panel.card-code") if has_code else None)
    style = "page set-card with-code" if has_code else "page set-card"
    view = page.show_screen(style, pupil.title, top_bar, parts, tag("div.hand-outs"))
    if has_code:
        from kuleyildiz.web.sets.card_code import CardCodeView

        CardCodeView(page, view, pupil).connect()

    def share() -> None:
        send(page, words("common.share_result"), card_message(pupil))

    view.actions |= {
        "settings": partial(open_settings, page),
        "go-on": pupil.go_on,
        "share": share,
        "next-pupil": partial(_ask_to_start_afresh, page, pupil),
        "card-back": pupil.bring_card_back,
        **{f"puzzle-{number}": partial(pupil.go_to, number) for number in pupil.numbers},
    }
    view.refreshed.connect(partial(_draw, page, view, pupil))
    return view


def _draw(page: Page, view: View, pupil: Pupil) -> None:
    words, shown = page.words, card_of(pupil)
    done, heading = not pupil.unsolved(), tag("h2", shown.heading)
    advice = tag("p.card-advice", shown.advice) if shown.advice else None
    emblem = "trophy" if shown.finished else "check" if done else "list"
    medal = tag("span.card-medal", icon(emblem), data_won=shown.finished)
    view.fill(".card-head", join(medal, tag("div", heading, advice, tag("p", shown.score))))
    view.set_attribute(".card-parts", "data-done", done)
    view.fill(".card-lines", join(map(_line, shown.lines)))
    buttons = (
        button("card-back", words("sets.card_back"))
        if pupil.progress.can_undo_erasing
        else button("next-pupil", words("sets.next_pupil")),
        button("share", words("common.share"), "share", style="primary" if done else ""),
        None if done else button("go-on", words("sets.go_on"), style="primary"),
    )
    view.fill(".hand-outs", join(buttons))
    if page.context.embedded:
        page.point_to_own_tab(view, pupil.own_tab_address)


def _line(line: Line) -> Markup:
    content = (
        tag(
            "span.card-tick",
            icon("check") if line.solved else None,
            data_solved=line.solved,
            data_begun=line.begun,
        ),
        tag("span.what", card(f"{line.number}. {line.puzzle}", line.state)),
        tag("span.how", card(line.time, line.help), data_helped=line.helped),
    )
    if line.elsewhere:
        return tag("li", tag("div.card-line", content, data_elsewhere=True))
    action = f"puzzle-{line.number}"
    return tag("li", tag("button.card-line", content, type="button", data_action=action))


def _ask_to_start_afresh(page: Page, pupil: Pupil) -> None:
    words = page.words
    foot = (
        button("close", words("common.cancel")),
        button("afresh", words("sets.afresh"), style="primary"),
    )
    dialog = page.open_dialog(
        words("sets.next_pupil"), tag("p", erasing_question(pupil)), foot=foot
    )
    dialog.actions["afresh"] = pupil.start_afresh
