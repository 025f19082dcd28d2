"""What surrounds an article: its head for search engines and link previews, and the ways on."""

import re
from collections.abc import Sequence
from html import escape, unescape
from typing import NamedTuple

from kuleyildiz.core.address import read_address
from kuleyildiz.text.catalog import DEFAULT_LANGUAGE, Words
from kuleyildiz.web.markup import Attribute, Content, Markup, join, tag, write_attributes

HOME = "home"
PICTURE = "static/icons/share.jpg"
PICTURE_SIZE = {"width": 1200, "height": 630}
POLICY = "default-src 'self'; font-src data:; object-src 'none'; base-uri 'none'"


class Article(NamedTuple):
    """Its links name the game's addresses as a screen does, `#/hanoi`."""

    buttons: Content
    body: Content


def path_of(name: str, words: Words) -> str:
    """Within the site."""
    is_game = name == HOME and words.language == DEFAULT_LANGUAGE
    return "" if is_game else words(f"articles.{name}.path")


class Frame:
    """One page in one language."""

    def __init__(self, name: str, words: Words, languages: Sequence[str]) -> None:
        self._name = name
        self._words = words
        self._translations = {code: path_of(name, Words(code)) for code in languages}
        self._title = words("page.title" if name == HOME else f"articles.{name}.title")
        self._description = words(f"articles.{name}.description")
        self.path = path_of(name, words)

    def tags(self) -> Markup:
        """`kuleyildiz.cli.site_address` completes each address that has a `data-path`."""
        words = self._words
        alternates = {**self._translations, "x-default": self._translations[DEFAULT_LANGUAGE]}
        preview = {
            "type": "website",
            "site_name": words("common.site"),
            "locale": words("articles.locale"),
            "title": self._title,
            "description": self._description,
        }
        picture = {**PICTURE_SIZE, "alt": words("articles.picture")}
        return join(
            _void("meta", name="description", content=self._description),
            _void("link", rel="canonical", href=self._to(self.path), data_path=self.path),
            (
                _void("link", rel="alternate", hreflang=code, href=self._to(path), data_path=path)
                for code, path in alternates.items()
            ),
            (_void("meta", property=f"og:{key}", content=text) for key, text in preview.items()),
            _void("meta", property="og:image", content=self._to(PICTURE), data_path=PICTURE),
            (
                _void("meta", property=f"og:image:{key}", content=str(value))
                for key, value in picture.items()
            ),
            _void("meta", name="twitter:card", content="summary_large_image"),
        )

    def links(self, names: Sequence[str], words: Words) -> Markup:
        links = (
            tag(
                "a.button",
                words(f"articles.{name}.name"),
                href=self._to(path_of(name, words)),
                aria_current="page" if name == self._name else None,
            )
            for name in names
        )
        return tag("nav.buttons", links, aria_label=words("articles.others"))

    def document(self, article: Article, names: Sequence[str]) -> str:
        """`names` are the articles that its foot links to."""
        words, site = self._words, self._words("common.site")
        head = (
            _void("meta", charset="utf-8"),
            _void("meta", http_equiv="Content-Security-Policy", content=POLICY),
            _void("meta", name="viewport", content="width=device-width, initial-scale=1"),
            _void("meta", name="darkreader-lock"),
            tag("title", self._title if self._name == HOME else f"{self._title} · {site}"),
            self.tags(),
            _void("link", rel="icon", href=self._to("static/icons/icon.svg")),
            _void("link", rel="stylesheet", href=self._to("articles.css")),
            tag("script", src=self._to("articles.js")),
        )
        opening = (
            tag("h1", self._title),
            tag("p", self._description),
            tag("div.buttons", article.buttons),
        )
        body = (
            self._top(),
            tag("main", tag("div.article-opening", opening), article.body),
            tag("footer", self.links(names, words), tag("p", words("articles.promise"))),
        )
        html = tag("html", tag("head", head), tag("body.article", body), lang=words.language)
        return "<!doctype html>" + re.sub(r'href="(#/[^"]*)"', self._into_game, html)

    def _top(self) -> Markup:
        icon = tag("img", src=self._to("static/icons/icon.svg"), alt="", width=40, height=40)
        languages = (
            tag(
                "a.button.quiet",
                Words(code)("format.name"),
                href=self._to(path),
                hreflang=code,
                lang=code,
            )
            for code, path in self._translations.items()
            if code != self._words.language
        )
        return tag("header", tag("a", icon, self._words("common.site"), href="#/"), languages)

    def _to(self, path: str) -> str:
        """The way from this page to a path within the site."""
        return "../" * self.path.count("/") + path or "./"

    def _into_game(self, link: re.Match[str]) -> str:
        address = read_address(unescape(link[1])).with_query(lang=self._words.language)
        return f'href="{escape(self._to("") + str(address))}"'


def _void(element: str, /, **attributes: Attribute) -> Markup:
    return Markup(f"<{element}{write_attributes(attributes)}>")
