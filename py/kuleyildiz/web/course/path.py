"""The path: every stage of both games along a winding road, and practice."""

from kuleyildiz.course.mastery import practice_address
from kuleyildiz.course.outline import Track, stage_address
from kuleyildiz.presenters.course.path import Stop, Stretch, stretches, tracks_in_order
from kuleyildiz.presenters.course.summary import skill_lines, track_summary
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.course.hand import hand
from kuleyildiz.web.course.skills import skill_list
from kuleyildiz.web.course.thumbnails import thumbnail
from kuleyildiz.web.markup import Markup, join, tag
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.load_ahead import load_ahead
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import card, icon_and_label

TITLES = {Track.STARS: "page.stars", Track.HANOI: "page.hanoi"}
ICONS = {Track.STARS: "star", Track.HANOI: "disks"}


def show_path(page: Page) -> View:
    tracks, title = tracks_in_order(page.context), page.words("course.title")
    view = page.show_screen("page course-path", title, page.top_bar(title), tag("div.path-body"))

    def draw() -> None:
        parts = (_track(page, track) for track in tracks)
        view.fill(".path-body", join(_shortcuts(page, tracks), parts, _practice(page)))

    view.refreshed.connect(draw)
    load_ahead(page.context.time, view, _load_lessons)
    return view


def _load_lessons() -> None:
    import kuleyildiz.web.course.lesson  # noqa: F401


def _shortcuts(page: Page, tracks: list[Track]) -> Markup:
    """Whatever there is to go on with, so that nobody has to scroll for it."""
    context, words = page.context, page.words
    links: list[Markup] = []
    for track in tracks:
        now = track_summary(context, track)
        if now.done < now.total:
            name = "a.button.menu-item" if links else "a.button.menu-item.primary"
            label = card(now.title, f"{words(TITLES[track])} · {now.done} / {now.total}")
            links.append(tag(name, icon_and_label(ICONS[track], label), href=str(now.address)))
    weakest = next(line for line in skill_lines(context) if line.is_weakest)
    label = card(words("course.practice"), weakest.name)
    links.append(
        tag("a.button.menu-item", icon_and_label("pencil", label), href=str(practice_address()))
    )
    return tag("nav.shortcuts", links, aria_label=words("course.go_on"))


def _track(page: Page, track: Track) -> Markup:
    chapters = (
        _chapter(page.words, *pair) for pair in enumerate(stretches(page.context, track), 1)
    )
    heading = tag("h2", icon(ICONS[track]), page.words(TITLES[track]))
    return tag("section.track", heading, tag("div.stretches", chapters), data_track=track.value)


def _chapter(words: Words, number: int, stretch: Stretch) -> Markup:
    done, total = stretch.done, len(stretch.stops)
    heading = tag(
        "h3", tag("span.number", number), stretch.title, tag("small", f"{done} / {total}")
    )
    prize = tag("li.prize", tag("span.stop-disc", icon("trophy")), aria_hidden="true")
    stops = tag("ol.stops", (_stop(words, stop) for stop in stretch.stops), prize)
    return tag("section.stretch", heading, stops, data_complete=done == total)


def _stop(words: Words, stop: Stop) -> Markup:
    badge = tag("span.badge", icon("check"), role="img", aria_label=words("course.done"))
    extra = {"done": badge, "next": hand("tap")}.get(stop.state)
    link = tag(
        "a",
        tag("span.stop-disc", thumbnail(stop.stage), extra),
        tag("span.stop-name", stop.title),
        href=str(stage_address(stop.stage)),
        data_stage=stop.stage,
        aria_current="step" if stop.state == "next" else None,
    )
    return tag("li", link, data_state=stop.state)


def _practice(page: Page) -> Markup:
    heading = tag("h2", icon("pencil"), page.words("course.practice"))
    return tag(
        "section.track", heading, tag("p", page.words("course.practice_how")), skill_list(page)
    )
