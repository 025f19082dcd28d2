"""The home screen. Its HTML is in index.html, so that it shows before Python has loaded."""

from functools import partial

from js import document

from kuleyildiz.text.catalog import Words
from kuleyildiz.web import dom
from kuleyildiz.web.page import Page
from kuleyildiz.web.settings import SettingsDialog
from kuleyildiz.web.ui.markup import join, tag
from kuleyildiz.web.ui.widgets import button, face
from kuleyildiz.web.view import Screen


class HomeScreen(Screen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        words = self.words
        self.root = dom.find("#home")
        self.find("h1").setAttribute("tabindex", "-1")
        for element in self.root.querySelectorAll("[data-text]"):
            dom.set_text(element, words(dom.attribute(element, "data-text")))

        languages = page.languages
        following = languages[(languages.index(words.language) + 1) % len(languages)]
        self.actions = {
            "settings": partial(SettingsDialog, page),
            "language": partial(self._switch_language, following),
        }
        links = join(
            tag("a.button", face("trophy", words("progress.title")), href="#/ilerleme"),
            tag("a.button", face("print", words("worksheets.link")), href="#/yazdir"),
            button("settings", words("settings.title"), "settings"),
            button(
                "language", tag("span", Words(following)("format.name"), lang=following), "language"
            ),
        )
        dom.fill(self.find("#home-links"), links)

        other = dom.find("#screen")
        other.hidden, self.root.hidden = True, False
        dom.fill(other, join())
        document.title = words("common.site")

    def _switch_language(self, language: str) -> None:
        self.page.switch_language(language)
        # The button that was pressed has been drawn anew.
        self.control("language").focus()
