"""A dialog that shows a `Replay`: a drawing, a caption, a slider and its buttons."""

from collections.abc import Callable

from kuleyildiz.presenters.panel import Message
from kuleyildiz.presenters.replay import Replay
from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import icon_button


def open_replay(
    page: Page,
    title: str,
    replay: Replay,
    caption: Callable[[], Message],
    drawing: Content = None,
    extra: Content = None,
) -> View:
    """The caller draws into `.replay-drawing` whenever the replay changes, and starts it off."""
    words = page.words
    replay.keep_pace_with(page.context.line_timer())
    slider = tag("input", type="range", min=0, value=0, aria_label=words("common.step"))
    transport = tag(
        "div.transport",
        icon_button("previous", words("common.previous"), "left"),
        icon_button("play", words("common.autoplay"), "play"),
        icon_button("next", words("common.next"), "right"),
        tag("span.counter"),
        extra,
    )
    dialog = page.open_dialog(
        title,
        tag("div.replay-drawing", drawing),
        foot=(
            tag("p.caption", aria_live="polite"),
            tag("div.slider", tag("div.scale"), slider),
            transport,
        ),
        data_layout="replay",
    )

    def draw_extent() -> None:
        index, last = replay.index, replay.last
        dialog.set_attribute(".slider input", "max", last)
        dialog.set_text(".counter", replay.counter)
        dialog.enable("next", index < last)

    def draw_scale() -> None:
        dialog.fill(".scale", _scale(replay))

    def draw() -> None:
        draw_extent()
        dialog.find(".slider input").value = str(replay.index)
        dialog.show_message(".caption", caption())
        dialog.enable("previous", replay.index > 0)
        dialog.show_toggle("play", "pause" if replay.playing else "play", on=replay.playing)

    dialog.actions |= {
        "previous": lambda: replay.jump(replay.index - 1),
        "next": lambda: replay.jump(replay.index + 1),
        "play": replay.toggle,
    }
    dialog.keys |= {
        **dict.fromkeys(("arrowleft", "pageup"), dialog.actions["previous"]),
        "arrowright": dialog.actions["next"],
        # A presenter's remote may have no other key with which to get out.
        "pagedown": lambda: dialog.actions["close" if replay.is_at_end else "next"](),
    }
    dialog.on_input = lambda field: replay.jump(int(field.value))
    dialog.left.connect(replay.stop)
    replay.changed.connect(draw)
    replay.grew.connect(draw_extent)
    replay.grew.connect(draw_scale)
    draw_scale()
    return dialog


def _scale(replay: Replay) -> Markup:
    """The bars, and under them a tick at each stop."""

    def strip(style: str, path: str, height: int) -> Markup:
        box = f"0 0 {replay.last} {height}"
        shape = tag("path", d=path)
        return tag(
            f"svg.{style}", shape, viewBox=box, preserveAspectRatio="none", aria_hidden="true"
        )

    top = max(1, *replay.bars) if replay.bars else 0
    bars = "".join(f"M{n} {top}v-{height}" for n, height in enumerate(replay.bars) if height)
    ticks = "".join(f"M{index} 0v1" for index in replay.stops)
    return join(strip("bars", bars, top) if top else None, strip("ticks", ticks, 1))
