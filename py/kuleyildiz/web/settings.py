"""The settings dialog."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kuleyildiz.core.settings import THEMES
from kuleyildiz.text.catalog import Words
from kuleyildiz.web import dom
from kuleyildiz.web.page import Page
from kuleyildiz.web.ui.markup import Markup, tag
from kuleyildiz.web.ui.widgets import choices, switch
from kuleyildiz.web.view import Dialog

if TYPE_CHECKING:
    from js import Element


class SettingsDialog(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        words = self.words
        languages = {
            code: tag("span", Words(code)("format.name"), lang=code) for code in page.languages
        }
        themes = {theme: words(f"settings.theme_{theme}") for theme in THEMES}
        for_stars = (
            tag("h3", words("page.stars")),
            map(self._switch, ("auto_dots", "dot_first", "letters")),
        )
        self.show(
            words("settings.title"),
            choices("language", words("settings.language"), languages, words.language),
            choices("theme", words("settings.theme"), themes, page.settings.theme),
            map(self._switch, ("clock", "shortcuts")),
            None if page.address.screen == "hanoi" else for_stars,
            tag("a.small-print", words("settings.licences"), href="licenses.txt", target="_blank"),
        )

    def _switch(self, name: str) -> Markup:
        label, detail = self.words(f"settings.{name}"), self.words(f"settings.{name}_detail")
        return switch(name, label, detail, on=getattr(self.page.settings, name))

    def changed(self, field: Element) -> None:
        if field.name == "language":
            # That redraws the whole page, so this dialog opens again in the new language.
            self.page.switch_language(field.value)
            dom.find('main:not([hidden]) [data-action="settings"]').focus()
            SettingsDialog(self.page).find('[name="language"]:checked').focus()
        else:
            value = field.value if field.name == "theme" else field.checked
            self.page.change_setting(field.name, value)
