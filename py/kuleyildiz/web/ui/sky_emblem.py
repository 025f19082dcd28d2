"""One drawing out of home's picture, which has one for each kind of news."""

from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.platform import browser


def sky_emblem(news: str, element: str = "svg") -> Markup:
    browser.unpack_sky()
    drawing = tag("use", href=f"#news-{news}")
    return tag(element, drawing, viewBox="-50 -59 100 100", aria_hidden="true")
