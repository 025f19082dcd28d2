"""What each article holds."""

from collections.abc import Callable, Mapping

from kuleyildiz.course.outline import Track, path_address
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.guide import guide
from kuleyildiz.web.hanoi import help_topics as hanoi
from kuleyildiz.web.hanoi.still_tower import still_tower
from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.stars import help_topics as stars
from kuleyildiz.web.ui.widgets import card
from tools.articles.frame import HOME, PICTURE, PICTURE_SIZE, Article, path_of
from tools.articles.printables import printables

ABOUT_THE_SCREEN = ("help.controls", "help.scoring", "help.records", "help.keys")
"""The help's topics that are of use only with the game open."""


def front_page(words: Words) -> Article:
    picture = tag("img", src=f"../{PICTURE}", alt=words("articles.picture"), **PICTURE_SIZE)
    articles = (
        tag(
            "a.button.menu-item",
            tag(
                "span", card(words(f"articles.{name}.name"), words(f"articles.{name}.description"))
            ),
            href=f"../{path_of(name, words)}",
        )
        for name in ARTICLES
    )
    play = tag("a.button.primary", words("articles.play"), href="#/")
    return Article(play, (picture, tag("div.menu", articles)))


def _hanoi(words: Words) -> Article:
    drawings = [
        still_tower(Variant.CLASSIC, position, held=held, ghosts=ghosts)
        for position, held, ghosts in hanoi.RULES.values()
    ]
    return _game(words, "#/hanoi", Track.HANOI, hanoi.help_topics(words, drawings))


def _stars(words: Words) -> Article:
    return _game(words, "#/yildizlar", Track.STARS, stars.help_topics(words))


def _guide(words: Words) -> Article:
    sections = {
        title: tag("ul", (tag("li", point) for point in points)) for title, points in guide(words)
    }
    way_in = tag("a.button.primary", words("articles.guide.open"), href="#/yazdir")
    return Article(way_in, (tag("p.panel", words("guide.lead")), _sections(sections)))


def _game(words: Words, address: str, track: Track, topics: Mapping[str, Content]) -> Article:
    buttons = (
        tag("a.button.primary", words("articles.play"), href=address),
        tag("a.button", words("articles.learn"), href=str(path_address(track))),
    )
    kept = {words(key): topic for key, topic in topics.items() if key not in ABOUT_THE_SCREEN}
    return Article(buttons, _sections(kept))


def _sections(sections: Mapping[str, Content]) -> Markup:
    return join(
        tag("details", tag("summary", tag("h2", title)), content, open=True)
        for title, content in sections.items()
    )


ARTICLES: dict[str, Callable[[Words], Article]] = {
    "stars": _stars,
    "hanoi": _hanoi,
    "printables": printables,
    "guide": _guide,
}
STAND_INS = {
    HOME: "#/",
    "stars": "#/yildizlar",
    "hanoi": "#/hanoi",
    "printables": "#/yazdir",
    "guide": "#/rehber",
}
"""The offline copy has no articles. These screens have the same matter."""
