"""What a pupil's link, or the wall's, shows when it opens no set."""

from kuleyildiz.core.refusal import RefusalError
from kuleyildiz.sets.links import BadLink
from kuleyildiz.web.markup import tag
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View


def show_refusal(page: Page, refusal: RefusalError) -> View:
    """A screen and not a notice: the child has to show it to the teacher."""
    words, title = page.words, page.words("sets.link_title")
    advice = tag("p", words("sets.link_advice")) if refusal.cause is not BadLink.NEWER else None
    cause = tag("p", tag("b", words.refusal(refusal)), role="alert")
    content = tag("div.panel.bad-link", icon("link"), cause, advice)
    return page.show_screen("page set-card", title, page.top_bar(title), content)
