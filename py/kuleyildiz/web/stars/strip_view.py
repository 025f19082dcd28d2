"""Draws the strip of tools above a game's controls, and gives each tool its key."""

from collections.abc import Iterable
from functools import partial

from kuleyildiz.presenters.stars.tool_strip import TOOL_KEYS, TRIAL_KEYS, ToolStrip
from kuleyildiz.stars.play.note_pen import Tool
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import button


def menu_tools(names: Iterable[str]) -> Markup:
    """The buttons of a menu's tools. All but the walkthrough stand in for the strip."""
    buttons = (button(name, "", style="" if name == "reasoning" else "for-phone") for name in names)
    return tag("div.tools", buttons)


class StripView:
    """It has only the tools whose actions the view has, which in a contest are fewer."""

    def __init__(self, view: View, words: Words, strip: ToolStrip) -> None:
        self._view = view
        self._strip = strip
        self._keys = {name: key for name, key in TOOL_KEYS.items() if name in view.actions}
        buttons = (
            tag("button.button", type="button", data_action=name, aria_keyshortcuts=key.upper())
            for name, key in self._keys.items()
        )
        markup = tag("div.tool-strip", buttons, role="group", aria_label=words("notes.strip"))
        view.find(".controls").insertAdjacentHTML("afterbegin", markup)
        view.keys |= {key: partial(self._press, name) for name, key in self._keys.items()}
        view.keys |= {key: view.actions[name] for name, key in TRIAL_KEYS.items()}

    def draw(self) -> None:
        view, controls, tool = self._view, self._strip.controls(), self._strip.tool
        for name in self._keys:
            view.show_control(name, controls[name])
        view.set_attribute(".controls", "data-with-strip", self._strip.is_on_phone)
        for name, is_on in (("box", tool is Tool.BOX), ("tint", tool.tint is not None)):
            view.set_attribute(f'[data-action="{name}"]', "aria-pressed", str(is_on).lower())
        view.set_attribute(".icon-tint", "data-tint", (tool if tool.tint else Tool.STRIPES).value)

    def _press(self, name: str) -> None:
        if self._strip.controls()[name].enabled:
            self._view.actions[name]()
