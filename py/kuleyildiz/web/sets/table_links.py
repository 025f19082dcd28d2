"""The ways to a device's tables of results."""

from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.results.table_list import listed_tables
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.ui.widgets import card, icon_and_label


def table_links(context: Context) -> list[Markup]:
    return [
        tag("a.button.menu-item", icon_and_label("trophy", card(title, detail)), href=str(address))
        for (title, address), detail in listed_tables(context)
    ]
