"""The whole picture. `python -m kuleyildiz.web.sky.picture` prints the one for index.html."""

import sys

from kuleyildiz.sky.earned import Sky
from kuleyildiz.sky.layers import Spot, scattered
from kuleyildiz.sky.places import PLACE_HEIGHT, PLACE_WIDTH, places
from kuleyildiz.sky.preview import preview_of
from kuleyildiz.stars.figures import Figure, all_figures
from kuleyildiz.stars.play.links import figure_address
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.figures import figure_name
from kuleyildiz.web.markup import Attribute, Content, Markup, tag
from kuleyildiz.web.sky.constellation import constellation
from kuleyildiz.web.sky.scenery import STARLIGHT, Scenery, news_emblems

HOME_BOX = "-1010 -775 2020 865"
POSTER_BOX = "-1030 -951 2060 1081.5"
POSTER_SIZE = 1200, 630
FONT = "Yildiz, sans-serif"
COLOURS = {
    "yellow": "#ffd84d",
    "blue": "#7cc4ff",
    "green": "#86e07c",
    "purple": "#c9a0ff",
    "orange": "#ffad5c",
    "pink": "#ffa3d4",
    "white": "#ffffff",
    "turquoise": "#55e0d2",
    "grey": "#ccd2e6",
    "brown": "#e0a874",
    "red": "#ff7d7d",
    "navy": "#8fa2ff",
}
"""The figures' colours as light. Those of the board are too dull against the night."""


def home_picture() -> Markup:
    """A newcomer's, in which static/start/sky.js can light and move each constellation."""
    words, sky = Words(), Sky()
    scenery = Scenery("sky", preview_of(sky).layers)

    def link(figure: Figure, place: Spot) -> Markup:
        name_id = f"name-of-{figure.id}"
        x, y = -PLACE_WIDTH // 2, -PLACE_HEIGHT // 2
        return tag(
            "a",
            tag("rect.target", x=x, y=y, width=PLACE_WIDTH, height=PLACE_HEIGHT, rx=24),
            # One of the two is hidden. Were that a `g`, a browser would still lay out its content.
            tag("svg.unlit", _unlit(figure), overflow="visible"),
            tag("svg.lit", _lit(figure, id=f"news-figure-{figure.id}"), overflow="visible"),
            _name(words, figure, id=name_id, data_text=f"figures.name.{figure.id}"),
            href=str(figure_address(figure)),
            transform=_moved_to(place),
            aria_labelledby=name_id,
            data_constellation=figure.id,
            # The sky is one stop for Tab, and the arrow keys move within it.
            tabindex=0 if place == places()[0] else -1,
        )

    links = [link(figure, place) for figure, place in _placed(sky)]
    arrival = tag(
        "g.sky-arrival", tag("circle", r=60), tag("circle.ring", r=46), tag("circle.spark", r=9)
    )
    over = arrival, tag("defs", news_emblems())
    return _picture(scenery, links, over, viewBox=HOME_BOX, preserveAspectRatio="xMidYMax meet")


def poster(words: Words, sky: Sky, caption: str) -> Markup:
    """The picture under the game's name, complete in itself: for sharing, paper and previews."""
    scenery = Scenery("poster", preview_of(sky).layers)

    def drawn(figure: Figure) -> Content:
        is_lit = figure.id in sky.lit
        return (_lit(figure), _name(words, figure)) if is_lit else _unlit(figure)

    figures = [tag("g", drawn(figure), transform=_moved_to(at)) for figure, at in _placed(sky)]
    heading = (
        tag("text", words("common.site"), y=-825, font_size=88, font_weight=700, fill=STARLIGHT),
        tag("text", caption, y=108, font_size=30, fill="#cfc6ff"),
    )
    return _picture(
        scenery,
        figures,
        heading,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=POSTER_BOX,
        width=POSTER_SIZE[0],
        height=POSTER_SIZE[1],
        role="img",
        aria_label=caption,
    )


def _picture(scenery: Scenery, figures: Content, over: Content, **attributes: Attribute) -> Markup:
    return tag(
        "svg",
        scenery.definitions(),
        scenery.heavens(),
        scenery.land(),
        scenery.tower(),
        figures,
        over,
        fill="none",
        stroke_linecap="round",
        stroke_linejoin="round",
        font_family=FONT,
        text_anchor="middle",
        **attributes,
    )


def _placed(sky: Sky) -> list[tuple[Figure, Spot]]:
    return [(all_figures()[id], place) for id, place in zip(sky.figures, places(), strict=True)]


def _moved_to(place: Spot) -> str:
    return f"translate({place.x} {place.y})"


def _tilted(figure: Figure, *content: Content, id: str | None = None) -> Markup:
    """Each leans its own way."""
    lean = scattered(list(all_figures()).index(figure.id) + 1, 11).x
    return tag("g", content, transform=f"translate(0 -9) rotate({lean})", id=id)


def _unlit(figure: Figure) -> Markup:
    shape = constellation(figure)
    outline = tag("path", d=shape.outline, stroke="#b9acff80", stroke_width=1.8, fill="#0d0b3047")
    return _tilted(figure, outline, _stars(figure, "#c4baff", 4.4))


def _lit(figure: Figure, id: str | None = None) -> Markup:
    shape = constellation(figure)
    main = COLOURS[next(iter(shape.regions))]
    regions = (
        tag(
            "path",
            d=path,
            fill=COLOURS[name] + ("70" if COLOURS[name] == main else "a6"),
            stroke=COLOURS[name],
            stroke_width=2.2,
        )
        for name, path in shape.regions.items()
    )
    glow = tag("path", d=shape.outline, stroke=f"{main}24", stroke_width=12)
    stars = _stars(figure, "#fff3", 12), _stars(figure, "#fff", 6)
    return _tilted(figure, glow, regions, stars, id=id)


def _stars(figure: Figure, colour: str, width: float) -> Markup:
    dots = "".join(f"M{x} {y}h0" for x, y in constellation(figure).stars)
    return tag("path", d=dots, stroke=colour, stroke_width=width)


def _name(words: Words, figure: Figure, **attributes: Attribute) -> Markup:
    return tag("text", figure_name(words, figure), y=49, font_size=20, fill="#c9c0f5", **attributes)


if __name__ == "__main__":
    sys.stdout.buffer.write(home_picture().encode())
