"""The home screen. Its HTML is in index.html, so that it shows before Python has loaded."""

from kuleyildiz.presenters.home import HomePresenter
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import join, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import document
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.settings import open_settings
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, icon_and_label


def show_home(page: Page) -> View:
    words, view = page.words, View(dom.find("#home"))
    view.find("h1").setAttribute("tabindex", "-1")
    for element in view.root.querySelectorAll("[data-text]"):
        dom.set_text(element, words(dom.attribute(element, "data-text")))

    languages = page.context.languages
    following = languages[(languages.index(words.language) + 1) % len(languages)]

    def switch_language() -> None:
        page.context.choose_language(following)
        # The button that was pressed has been drawn anew.
        view.control("language").focus()

    view.actions = {"settings": lambda: open_settings(page), "language": switch_language}
    other_language = tag("span", Words(following)("format.name"), lang=following)
    links = join(
        tag("a.button", icon_and_label("trophy", words("progress.title")), href="#/ilerleme"),
        tag("a.button", icon_and_label("print", words("worksheets.link")), href="#/yazdir"),
        tag("a.button", icon_and_label("pencil", words("page.editor")), href="#/tasarla"),
        tag("a.button", words("players.title"), href="#/oyuncular"),
        button("settings", words("settings.title"), "settings"),
        button("language", other_language, "language"),
    )
    dom.fill(view.find("#home-links"), links)

    presenter = HomePresenter(page.context)

    def draw() -> None:
        known = presenter.known
        view.set_text('[data-game="hanoi"] .button', known.hanoi_button)
        view.set_text('[data-game="yildizlar"] .button', known.stars_button)
        view.set_text("#daily small", known.daily)
        view.set_attribute("#daily", "data-solved", known.daily_solved)
        view.set_attribute("#daily", "href", str(known.daily_address))
        view.set_text("#course small", known.course)
        view.set_attribute("#course", "href", str(known.course_address))

    presenter.changed.connect(draw)
    view.refreshed.connect(presenter.refresh)
    view.left.connect(presenter.leave)
    other = dom.find("#screen")
    other.hidden, view.root.hidden = True, False
    dom.fill(other, join())
    dom.ROOT.removeAttribute("data-screen")
    document.title = words("common.site")
    return view
