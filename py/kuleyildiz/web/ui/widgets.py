"""The controls that all screens and dialogs are made of."""

from collections.abc import Mapping

from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.ui.icons import PATHS, icon


def icon_and_label(icon_name: str, label: Content) -> Markup:
    return join(icon(icon_name) if icon_name else None, tag("span", label) if label else None)


def button(action: str, label: Content, icon_name: str = "", *, style: str = "") -> Markup:
    name = f"button.button.{style}" if style else "button.button"
    return tag(name, icon_and_label(icon_name, label), type="button", data_action=action)


def icon_button(action: str, label: str, icon_name: str) -> Markup:
    return tag(
        "button.icon-button",
        icon(icon_name),
        type="button",
        data_action=action,
        aria_label=label,
        title=label,
    )


def icon_link(href: str, label: str, icon_name: str, *, new_tab: bool = False) -> Markup:
    target = "_blank" if new_tab else None
    return tag(
        "a.icon-button", icon(icon_name), href=href, target=target, aria_label=label, title=label
    )


def menu_item(action: str, icon_name: str, label: str, detail: str) -> Markup:
    return button(action, card(label, detail), icon_name, style="menu-item")


def card(title: str, detail: str) -> Content:
    """The label of a choice that needs a line of explanation."""
    return tag("b", title), " ", tag("small", detail)


def panel(title: str, *content: Content) -> Markup:
    return tag("section.panel", tag("h2", title), content)


def choices(
    name: str, legend: str, options: Mapping[str, Content], chosen: str, *, style: str = "chips"
) -> Markup:
    """Radio buttons, drawn as chips or as cards."""
    labels = (
        tag(
            "label",
            tag("input", type="radio", name=name, value=value, checked=value == chosen),
            tag("span", label),
        )
        for value, label in options.items()
    )
    return tag("fieldset", tag("legend", legend), tag(f"div.choices.{style}", labels))


def select(name: str, label: str, options: Mapping[str, str], chosen: str) -> Markup:
    items = (
        tag("option", text, value=value, selected=value == chosen)
        for value, text in options.items()
    )
    return tag("label.field", tag("span", label), tag("select", items, name=name))


def switch(name: str, label: str, detail: str, *, on: bool) -> Markup:
    text = tag("span", card(label, detail))
    control = tag("input", type="checkbox", role="switch", name=name, checked=on)
    return tag("label.switch", text, control)


def stat_list(values: Mapping[str, Content]) -> Markup:
    """Large numbers, each under its label."""
    pairs = (tag("div", tag("dt", label), tag("dd", value)) for label, value in values.items())
    return tag("dl.stat-list", pairs)


def star_rating(stars: int, label: str) -> Markup:
    """Hanoi's stars, each on a medal, since a star by itself is a piece of Yıldızlar."""
    medal = tag(
        "svg",
        tag("path.ribbon", d="M4.5 1h5.5l2 4 2-4h5.5L15 10H9z"),
        tag("circle", cx=12, cy=15, r=7.75),
        tag("path.stamp", d=PATHS["star"], transform="translate(6.6 9.6) scale(0.45)"),
        viewBox="2 0 20 24",
        aria_hidden="true",
    )
    medals = (tag("span", medal, data_earned=index < stars) for index in range(3))
    return tag("span.rating", medals, role="img", aria_label=label)


def paragraphs(text: str) -> Markup:
    return join(tag("p", line) for line in text.splitlines())


def bullets(text: str) -> Markup:
    return tag("ul", (tag("li", line) for line in text.splitlines()))
