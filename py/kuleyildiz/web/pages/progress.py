"""The progress screen: records, best times and the streak, and their backup."""

from datetime import timedelta

from kuleyildiz.hanoi.play.records import load_score
from kuleyildiz.hanoi.rules import RULES, Variant
from kuleyildiz.presenters.context import Context
from kuleyildiz.stars.parameters import LEVELS, OFFERED_STARS, Parameters, offered_sizes
from kuleyildiz.stars.play.records import load_best_time
from kuleyildiz.stars.play.streak import load_streak
from kuleyildiz.text.stars import describe_day
from kuleyildiz.web.markup import Markup, join, tag
from kuleyildiz.web.pages.backup import add_backup_panel
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import figures, panel, star_rating

DAYS_SHOWN = 7


def show_progress(page: Page) -> View:
    context, title = page.context, page.words("progress.title")
    view = page.show_screen("page progress", title, page.top_bar(title), tag("div.records"))
    view.refreshed.connect(
        lambda: view.fill(".records", join(_streak(context), _stars(context), _hanoi(context)))
    )
    add_backup_panel(page, view)
    return view


def _streak(context: Context) -> Markup:
    words, today = context.words, context.time.today()
    streak = load_streak(context.saves)
    counts = {
        words("progress.streak_now"): words("progress.days", count=streak.current(today)),
        words("progress.streak_best"): words("progress.days", count=streak.longest()),
        words("progress.solved"): words.number(len(streak.days)),
    }
    week = []
    for day in (today - timedelta(back) for back in reversed(range(DAYS_SHOWN))):
        solved = streak.has(day)
        state = "progress.day_solved" if solved else "progress.day_unsolved"
        label = words(state, day=describe_day(words, day))
        name = words("format.weekdays").split()[day.weekday()]
        week.append(
            tag("span", icon("star"), name, role="img", aria_label=label, data_earned=solved)
        )
    return panel(words("page.daily"), figures(counts), tag("div.week", week))


def _stars(context: Context) -> Markup:
    words = context.words
    tables = []
    for stars in OFFERED_STARS:
        levels = (tag("th", words(f"reasons.level.{lv.value}"), scope="col") for lv in LEVELS)
        head = tag("tr", tag("th", words("stars.count", count=stars), scope="col"), levels)
        rows = [
            tag(
                "tr",
                tag("th", f"{size}×{size}", scope="row"),
                (_best_time(context, Parameters(size, level, stars)) for level in LEVELS),
            )
            for size in offered_sizes(stars_per_unit=stars)
        ]
        tables.append(tag("table", head, rows))
    return panel(words("progress.best_times"), tables)


def _best_time(context: Context, parameters: Parameters) -> Markup:
    if not parameters.is_offered:
        return tag("td")
    best = load_best_time(context.saves, parameters)
    # Where the columns do not fit, each time is listed beside its level.
    name = context.words(f"reasons.level.{parameters.level.value}")
    if best is None:
        return tag("td.none", "–", data_level=name)
    return tag("td", context.words.duration(best, tenths=True), data_level=name)


def _hanoi(context: Context) -> Markup:
    groups = (
        (
            tag("h3", context.words(f"hanoi.variant.{variant.value}")),
            tag("ul.scores", (_score(context, variant, n) for n in RULES[variant].disk_counts)),
        )
        for variant in Variant
    )
    return panel(context.words("page.hanoi"), groups)


def _score(context: Context, variant: Variant, disks: int) -> Markup:
    words = context.words
    stars, record = load_score(context.saves, variant, disks)
    best = None
    if record:
        moves = words("common.moves_made", count=record.moves)
        if variant is Variant.SCRAMBLED:
            moves = words("progress.extra_moves", count=record.extra_moves)
        best = tag("small", moves), tag("small", words.duration(record.elapsed_ms, tenths=True))
    rating = star_rating(stars, words("hanoi.stars", count=stars))
    return tag("li", tag("b", words("hanoi.disks", count=disks)), rating, best)
