"""The home screen. Its HTML is in index.html, so that it shows before Python has loaded."""

from kuleyildiz.presenters.home import Home, HomePresenter
from kuleyildiz.presenters.today import DailyState
from kuleyildiz.sky.earned import Sky
from kuleyildiz.sky.preview import preview_of
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import join, tag
from kuleyildiz.web.platform import browser, dom
from kuleyildiz.web.platform.dom import document
from kuleyildiz.web.sky.live import move_focus, show_arrival, show_sky
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.settings import open_settings
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, icon_and_label, icon_button, icon_link

CONFETTI = 12


def show_home(page: Page) -> View:
    words, view = page.words, View(dom.find("#home"))
    browser.unpack_sky()
    view.find("h1").setAttribute("tabindex", "-1")
    for element in view.root.querySelectorAll("[data-text]"):
        dom.set_text(element, words(dom.attribute(element, "data-text")))
    _add_controls(page, view)

    presenter = HomePresenter(page.context)
    foot = (
        tag("p.sky-note", presenter.milestone, data_milestone=bool(presenter.milestone)),
        tag("div.confetti", [tag("i")] * CONFETTI) if presenter.milestone else None,
        icon_button("share-sky", words("sky.share"), "share"),
    )
    dom.fill(view.find(".sky-foot"), join(foot))

    def draw() -> None:
        known = presenter.known
        show_sky(preview_of(known.sky))
        view.set_text(".sky-note", presenter.milestone or known.sky_note)
        view.control("share-sky").hidden = known.sky == Sky()
        _draw_ways(words, view, known)

    presenter.changed.connect(draw)
    view.refreshed.connect(presenter.refresh)
    view.left.connect(presenter.leave)
    other = dom.find("#screen")
    other.hidden, view.root.hidden = True, False
    dom.fill(other, join())
    dom.ROOT.removeAttribute("data-screen")
    document.title = words("page.title")
    show_arrival(page.context.time, presenter.arrival)
    return view


def _add_controls(page: Page, view: View) -> None:
    words, languages = page.words, page.context.languages
    following = languages[(languages.index(words.language) + 1) % len(languages)]

    def switch_language() -> None:
        page.context.choose_language(following)
        # The button that was pressed has been drawn anew.
        view.control("language").focus()

    def share_sky() -> None:
        from kuleyildiz.web.pages.sky_poster import share_poster

        share_poster(page)

    view.actions = {
        "settings": lambda: open_settings(page),
        "language": switch_language,
        "share-sky": share_sky,
    }
    view.keys = {"arrowleft": lambda: move_focus(-1), "arrowright": lambda: move_focus(1)}
    screens = (
        ("flag", words("page.course"), "#/yolculuk"),
        ("trophy", words("progress.title"), "#/ilerleme"),
        ("print", words("worksheets.link"), "#/yazdir"),
        ("pencil", words("page.editor"), "#/tasarla"),
    )
    other_language = tag("span", Words(following)("format.name"), lang=following)
    links = join(
        (tag("a.button.quiet", icon_and_label(*label), href=href) for *label, href in screens),
        button("language", other_language, "language", style="quiet"),
    )
    dom.fill(view.find("#home-links"), links)
    # With several players, the page puts the present one's badge there instead.
    players = icon_link("#/oyuncular", words("players.title"), "players")
    dom.fill(
        view.find("#home-players"), join(None if page.context.has_several_players else players)
    )
    dom.fill(
        view.find("#home-settings"), icon_button("settings", words("settings.title"), "settings")
    )


def _draw_ways(words: Words, view: View, known: Home) -> None:
    view.set_text("#way-on", known.way_on.label)
    view.set_attribute("#way-on", "href", str(known.way_on.address))
    view.set_text('[data-game="hanoi"] span', known.hanoi_button)
    view.set_text('[data-game="yildizlar"] span', known.stars_button)
    # Yesterday's daily is the way on, which says what the heading would.
    today = known.today
    view.set_text(".home-today h2", words("daily.today") if today.yesterdays else today.heading)
    for listed in today.puzzles:
        tile, state = f'.daily-tile[data-daily="{listed.daily.kind.value}"]', listed.state
        spoken = [listed.name, listed.detail, listed.title]
        if state is not DailyState.NEW:
            spoken.append(words(f"daily.state.{state.value}"))
        view.set_text(f"{tile} small", listed.detail)
        view.set_attribute(tile, "data-state", state.value)
        view.set_attribute(tile, "aria-label", f"{spoken[0]} {', '.join(spoken[1:])}")
