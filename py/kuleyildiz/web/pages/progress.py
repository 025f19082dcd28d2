"""The progress screen: the whole picture, the calendar, the records and their backup."""

from kuleyildiz.core.daily import DailyKind
from kuleyildiz.course.mastery import load_skills
from kuleyildiz.course.outline import PATH
from kuleyildiz.presenters.progress import ProgressPresenter, TimePlot, TowerScore
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.course.skills import skill_list
from kuleyildiz.web.game.calendar import calendar_markup, connect_calendar
from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.pages.backup import add_backup_panel
from kuleyildiz.web.pages.sky_poster import connect_poster, poster_markup
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import icon_and_label, panel, star_rating, stat_list

PLOT_WIDTH, PLOT_HEIGHT, BAR_PITCH = 120, 36, 10


def show_progress(page: Page) -> View:
    words = page.words
    daily = panel(words("daily.all"), tag("div.streak"), calendar_markup(words))
    columns = tag(
        "div.records", tag("div.column", tag("div.welcome"), daily), tag("div.column.rest")
    )
    title = words("progress.title")
    view = page.show_screen(
        "page progress", title, page.top_bar(title), poster_markup(page), columns
    )

    def draw() -> None:
        progress = ProgressPresenter(page.context)
        streak = progress.streak()
        view.fill(".welcome", join(_invitation(words) if progress.is_new else None))
        view.fill(".streak", join(stat_list(streak) if streak else None))
        view.fill(".rest", join(_times(words, progress), _skills(page), _towers(words, progress)))

    view.refreshed.connect(draw)
    view.refreshed.connect(connect_calendar(page, view))
    connect_poster(page, view)
    add_backup_panel(page, view)
    return view


def _invitation(words: Words) -> Markup:
    links = (
        tag("a.button.primary", icon_and_label("flag", words("progress.begin")), href=str(PATH)),
        tag(
            "a.button",
            icon_and_label("sun", words("page.daily")),
            href=str(DailyKind.BOARD.address()),
        ),
    )
    text = tag("p", words("progress.invitation"))
    return panel(words("progress.welcome"), text, tag("div.buttons", links))


def _times(words: Words, progress: ProgressPresenter) -> Content:
    plots = [_plot(words, plot) for plot in progress.plots()]
    best = [
        tag("div", tag("dt", name), tag("dd", time)) for name, time in progress.best_times.items()
    ]
    return (
        panel(words("progress.recent_times"), plots) if plots else None,
        panel(words("progress.best_times"), tag("dl.best-times", best)) if best else None,
    )


def _plot(words: Words, plot: TimePlot) -> Markup:
    """A bar for each time, so that a shorter one is better, and a line at the usual time."""
    scale = (PLOT_HEIGHT - 2) / max(*plot.times_ms, plot.usual_ms, 1)
    bars = (
        tag(
            "rect.faster" if time < plot.usual_ms else "rect",
            x=index * BAR_PITCH + 1.5,
            y=round(PLOT_HEIGHT - max(time * scale, 1), 1),
            width=BAR_PITCH - 3,
            height=round(max(time * scale, 1), 1),
            rx=1.5,
        )
        for index, time in enumerate(plot.times_ms)
    )
    usual = tag("path", d=f"M0 {PLOT_HEIGHT - plot.usual_ms * scale:.1f}h{PLOT_WIDTH}")
    label = ", ".join(map(words.duration, plot.times_ms))
    box = f"0 0 {PLOT_WIDTH} {PLOT_HEIGHT}"
    return tag(
        "figure.plot",
        tag("h3", plot.title),
        tag("svg", bars, usual, viewBox=box, role="img", aria_label=label),
        tag("figcaption", plot.verdict),
    )


def _skills(page: Page) -> Content:
    has_met_any = any(any(skill) for skill in load_skills(page.context.saves).values())
    return panel(page.words("progress.skills"), skill_list(page)) if has_met_any else None


def _towers(words: Words, progress: ProgressPresenter) -> Content:
    def tower(score: TowerScore) -> Markup:
        rating = star_rating(score.stars, words("hanoi.stars", count=score.stars))
        record = (tag("small", part) for part in score.record)
        return tag("li", tag("b", words("hanoi.disks", count=score.disks)), rating, record)

    groups = [
        (tag("h3", words(f"hanoi.variant.{variant.value}")), tag("ul.scores", map(tower, scores)))
        for variant, scores in progress.towers.items()
    ]
    return panel(words("page.hanoi"), groups) if groups else None
