"""A screen or a dialog: it draws its elements once, and then only changes their attributes."""

from collections.abc import Callable

from kuleyildiz.core.signal import Signal
from kuleyildiz.presenters.panel import Action, Control, Message
from kuleyildiz.web.markup import Attribute, Content, Markup, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.platform.browser import File
from kuleyildiz.web.platform.dom import Element
from kuleyildiz.web.ui.board_input import BoardInput
from kuleyildiz.web.ui.widgets import icon_and_label


def _control(action: str) -> str:
    return f'[data-action="{action}"]'


class View:
    """Some elements, and what their input does. `Page` makes one; its owner fills in the rest."""

    def __init__(self, root: Element) -> None:
        self.root = root
        self.actions: dict[str, Action] = {}
        """What each `data-action` does."""
        self.keys: dict[str, Action] = {}
        """What each key does, by the names of `inputs.key_name`."""
        self.board: BoardInput | None = None
        self.parts: list[View] = []
        """Views inside this one that take their own input, as each team's side of a duel does."""
        self.perform: Callable[[Action], object] = lambda action: action()
        """Every action and key goes through this."""
        self.on_input: Callable[[Element], object] = lambda field: None
        """The player has typed or chosen something in this field."""
        self.on_file: Callable[[File], object] | None = None
        self.on_text: Callable[[str], object] | None = None
        """A file, or a text, has been pasted or dropped."""
        self.refreshed = Signal()
        """The settings, the saves or the player's attention may have changed."""
        self.printing = Signal()
        """The browser is about to print, perhaps from its own menu."""
        self.left = Signal()
        """Stop whatever is still running."""
        self._shown: dict[tuple[str, str], object] = {}

    def add_part(self, root: Element) -> "View":
        """It is refreshed and left together with this view."""
        part = View(root)
        self.parts.append(part)
        self.refreshed.connect(part.refreshed.emit)
        self.left.connect(part.left.emit)
        return part

    def part_at(self, element: Element) -> "View":
        """The part that holds the element, or else this view."""
        return next((part for part in self.parts if part.root.contains(element)), self)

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

    def set_subtitle(self, text: str) -> None:
        """Where it takes two lines, the second never starts with the dot between two parts."""
        self.set_text(".subtitle", text.replace(" · ", "\N{NO-BREAK SPACE}· "))

    def set_attribute(self, selector: str, name: str, value: Attribute) -> None:
        if self._is_news(selector, name, value):
            dom.set_attribute(self.find(selector), name, value)

    def fill(self, selector: str, markup: Markup) -> None:
        if self._is_news(selector, "markup", markup):
            dom.fill(self.find(selector), markup)

    def show_message(self, selector: str, message: Message) -> None:
        self.set_text(selector, message.text)
        self.set_attribute(selector, "data-tone", message.tone)

    def show_control(self, action: str, control: Control | None) -> None:
        """None hides the button."""
        if not self._is_news(action, "control", control):
            return
        self.set_attribute(_control(action), "hidden", control is None)
        if control:
            value = (" ", tag("b", control.value)) if control.value else None
            self.relabel(action, control.icon, (control.label, value))
            self.enable(action, control.enabled)

    def enable(self, action: str, enabled: bool) -> None:
        # Not `disabled`, which would drop the focus from a button that has just been used up.
        self.set_attribute(_control(action), "aria-disabled", None if enabled else "true")

    def relabel(self, action: str, icon: str, label: Content) -> None:
        """A button with another icon counts as another button: see `TapGuard`."""
        if self._is_news(action, "label", (icon, label)):
            dom.fill(self.control(action), icon_and_label(icon, label))
            self.set_attribute(_control(action), "data-icon", icon)

    def show_toggle(self, action: str, icon: str, *, on: bool) -> None:
        self.set_attribute(_control(action), "aria-pressed", "true" if on else "false")
        self.relabel(action, icon, None)

    def offer_only(self, name: str, numbers: range) -> int:
        """Grey out a field's other numbers, and move its choice to the nearest that is left."""
        nearest = min(max(int(self.value(name)), numbers[0]), numbers[-1])
        for choice in self.root.querySelectorAll(f'input[name="{name}"], [name="{name}"] option'):
            dom.set_attribute(choice, "disabled", int(choice.value) not in numbers)
            choice.checked = choice.selected = int(choice.value) == nearest
        return nearest

    def offer_option(self, name: str, value: str, *, offered: bool, instead: str) -> None:
        """Grey out one radio button or bring it back. Its choice passes to the one `instead`."""
        option = self.find(f'input[name="{name}"][value="{value}"]')
        dom.set_attribute(option, "disabled", not offered)
        if option.checked and not offered:
            self.find(f'input[name="{name}"][value="{instead}"]').checked = True

    def feedback(self, message: Message) -> None:
        """Write on the view's `.feedback` line, and bring that into sight."""
        if self._is_news(".feedback", "message", message):
            self.show_message(".feedback", message)
            if message.text:
                self.find(".feedback").scrollIntoView(block="nearest", inline="nearest")

    def _is_news(self, part: str, aspect: str, value: object) -> bool:
        """Calls into the browser are most of what a tap costs, so none is made in vain."""
        if (part, aspect) in self._shown and self._shown[part, aspect] == value:
            return False
        self._shown[part, aspect] = value
        return True
