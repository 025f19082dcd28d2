"""Progress as a row of plain segments. A star would be taken for a piece."""

from kuleyildiz.web.markup import Markup, tag


def segments(done: int, total: int) -> Markup:
    return tag("span.segments", (tag("span", data_earned=place < done) for place in range(total)))
