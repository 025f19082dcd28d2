"""Screens and dialogs: each draws its elements once, then only changes their attributes."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from js import document

from kuleyildiz.web import dom
from kuleyildiz.web.ui.markup import Attribute, Content, Markup, join, tag
from kuleyildiz.web.ui.widgets import face, icon_button, icon_link

if TYPE_CHECKING:
    from js import Element

    from kuleyildiz.web.page import Page

Action: TypeAlias = Callable[[], object]


def _control(action: str) -> str:
    return f'[data-action="{action}"]'


class View:
    root: Element

    def __init__(self, page: Page) -> None:
        self.page = page
        self.words = page.words
        self.actions: dict[str, Action] = {}
        """What each `data-action` does."""
        self._shown: dict[tuple[str, str], object] = {}

    def find(self, selector: str) -> Element:
        return dom.find(selector, self.root)

    def control(self, action: str) -> Element:
        return self.find(_control(action))

    def value(self, name: str) -> str:
        """What is typed or chosen in the field of this name."""
        return self.find(f'[name="{name}"]:is(:checked, :not([type="radio"]))').value

    def set_text(self, selector: str, text: object) -> None:
        if self._is_news(selector, "text", text):
            dom.set_text(self.find(selector), text)

    def set_attribute(self, selector: str, name: str, value: Attribute) -> None:
        if self._is_news(selector, name, value):
            dom.set_attribute(self.find(selector), name, value)

    def enable(self, action: str, enabled: bool) -> None:
        # Not `disabled`, which would drop the focus from a button that has just been used up.
        self.set_attribute(_control(action), "aria-disabled", None if enabled else "true")

    def relabel(self, action: str, picture: str, label: Content) -> None:
        if self._is_news(action, "face", (picture, label)):
            dom.fill(self.control(action), face(picture, label))

    def show_toggle(self, action: str, picture: str, *, on: bool) -> None:
        self.set_attribute(_control(action), "aria-pressed", "true" if on else "false")
        self.relabel(action, picture, None)

    def _is_news(self, part: str, aspect: str, value: object) -> bool:
        """Calls into the browser are most of what a tap costs, so none is made in vain."""
        if (part, aspect) in self._shown and self._shown[part, aspect] == value:
            return False
        self._shown[part, aspect] = value
        return True

    def offer_only(self, name: str, numbers: range) -> int:
        """Grey out a field's other numbers, and move its choice to the nearest that is left."""
        nearest = min(max(int(self.value(name)), numbers[0]), numbers[-1])
        for choice in self.root.querySelectorAll(f'input[name="{name}"], [name="{name}"] option'):
            dom.set_attribute(choice, "disabled", int(choice.value) not in numbers)
            choice.checked = choice.selected = int(choice.value) == nearest
        return nearest

    def feedback(self, text: str, tone: str = "plain") -> None:
        line = self.find(".feedback")
        dom.set_text(line, text)
        line.setAttribute("data-tone", tone)

    def perform(self, action: Action) -> None:
        action()

    def changed(self, field: Element) -> None:
        """The player has typed or chosen something."""

    def leave(self) -> None:
        """Stop whatever is still running."""


class Screen(View):
    def show(self, style: str, title: str, *content: Content) -> None:
        self.root = dom.find("#screen")
        self.root.setAttribute("class", style)
        dom.fill(self.root, join(content))
        self.root.hidden = False
        dom.find("#home").hidden = True
        document.title = f"{title} · {self.words('common.site')}"

    def top_bar(self, title: str, *buttons: Content) -> Markup:
        if self.page.embedded:
            way_out = icon_link("#/", self.words("common.own_tab"), "outside", new_tab=True)
        else:
            way_out = icon_link("#/", self.words("common.home"), "home")
        heading = tag("div.heading", tag("h1", title, tabindex=-1), tag("p.subtitle"))
        return tag("header.top-bar", way_out, heading, buttons)

    def refresh(self) -> None:
        """The settings, the saves or the player's attention may have changed."""


class Dialog(View):
    closes_on_backdrop = True

    def show(
        self, title: str, *content: Content, foot: Content = None, **attributes: Attribute
    ) -> None:
        heading = f"dialog-title-{len(self.page.dialogs)}"
        head = tag(
            "div.dialog-head",
            tag("h2", title, id=heading, tabindex=-1, autofocus=True),
            icon_button("close", self.words("common.close"), "close"),
        )
        # The body can scroll, so the keyboard must be able to reach it.
        body = tag("div.dialog-body", content, tabindex=0, role="region", aria_labelledby=heading)
        sheet = tag("div.sheet", head, body, tag("div.dialog-foot", foot) if foot else None)
        self.actions["close"] = self.close
        self._opener = document.activeElement
        self.root = dom.append(
            document.body, tag("dialog", sheet, aria_labelledby=heading, **attributes)
        )
        self.root.showModal()
        self.page.dialogs.append(self)
        self.page.refresh()

    def close(self) -> None:
        self.leave()
        self.page.dialogs.remove(self)
        self.root.close()
        self.root.remove()
        self._opener.focus()
        self.page.refresh()

    def closing(self, action: Action) -> Action:
        """The same action, after this dialog has got out of its way."""

        def close_and_act() -> None:
            self.close()
            action()

        return close_and_act
