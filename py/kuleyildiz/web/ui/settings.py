"""The settings dialog."""

from functools import partial

from kuleyildiz.saves.settings import THEMES
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.dom import Element
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button, choices, switch


def open_settings(page: Page) -> View:
    context, words = page.context, page.words

    def setting(name: str) -> Markup:
        label, detail = words(f"settings.{name}"), words(f"settings.{name}_detail")
        return switch(name, label, detail, on=getattr(context.settings, name))

    def change(field: Element) -> None:
        if field.name == "language":
            # That redraws the whole page, so this dialog opens again in the new language.
            context.choose_language(field.value)
            dom.find('main:not([hidden]) [data-action="settings"]').focus()
            open_settings(page).find('[name="language"]:checked').focus()
        else:
            value = field.value if field.name == "theme" else field.checked
            context.change_setting(field.name, value)
            if field.name == "read_aloud" and value:
                context.change_setting("sound", value)

    languages = {
        code: tag("span", Words(code)("format.name"), lang=code) for code in context.languages
    }
    themes = {theme: words(f"settings.theme_{theme}") for theme in THEMES}
    for_stars = (
        tag("h3", words("page.stars")),
        map(setting, ("auto_dots", "dot_first", "short_hints", "letters", "numbers")),
    )
    is_hanoi = context.address.screen == "hanoi"
    path = words("articles.hanoi.path" if is_hanoi else "articles.stars.path")
    article = tag("a.small-print", words("articles.link"), href=path, target="_blank")
    dialog = page.open_dialog(
        words("settings.title"),
        choices("language", words("settings.language"), languages, words.language),
        choices("theme", words("settings.theme"), themes, context.settings.theme),
        tag("div.needs-voice", setting("read_aloud")),
        setting("clock"),
        None if is_hanoi else for_stars,
        tag("h3", words("help.keys")),
        setting("shortcuts"),
        None if context.embedded else offline_button(words),
        article if dom.window.navigator.onLine else None,  # the offline copy has no articles
        tag("a.small-print", words("settings.licences"), href="licenses.txt", target="_blank"),
    )
    dialog.actions["offline"] = partial(open_offline_use, page)
    dialog.on_input = change
    return dialog


def offline_button(words: Words) -> Markup:
    return button("offline", words("offline.title"), "export")


def open_offline_use(page: Page) -> None:
    from kuleyildiz.web.ui.offline import open_offline

    open_offline(page)
