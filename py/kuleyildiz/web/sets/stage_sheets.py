"""A stage of the course on paper. Those of Keşfet can be done there, with coins for disks."""

from kuleyildiz.course.outline import CHAPTER_OF
from kuleyildiz.hanoi.legend import LEGEND_BILLION_YEARS
from kuleyildiz.sets.puzzle_set import CourseStage
from kuleyildiz.text.catalog import Words
from kuleyildiz.web.course.thumbnails import thumbnail
from kuleyildiz.web.markup import Content, Markup, tag

BLANK = "_"
MOVE_BOXES = 20
"""More than four disks need, so that their number gives nothing away."""
ANSWERS = {
    "fewest-moves": "1 3 7",
    "next-row": "… 15",
    "three-parts": "7 7 15 15 31",
    "each-disk": "1 2 4 8 15",
    "own-rule": "2 1 2 4 8 16 2 1",
    "legend": "63 1023 …",
}
"""For the blanks of each stage's text, in order. `…` is the pupil's own guess."""
FOUR_DISKS = "121312141213121"


def is_on_paper(stage: CourseStage) -> bool:
    return stage.name in ANSWERS


def stage_sheet(words: Words, number: int, stage: CourseStage, *, answers: bool) -> Markup:
    title = tag("p", tag("b", number), " ", tag("strong", words(f"course.stage.{stage.name}")))
    if is_on_paper(stage):
        return tag("div.worksheet-stage", title, _questions(words, stage.name, answers=answers))
    chapter = words(f"course.chapter.{CHAPTER_OF[stage.name].name}")
    about = (
        tag("p", words("course.title"), " · ", chapter),
        tag("p", words("worksheets.on_screen")),
        tag("p", tag("span.gap"), " ", words("worksheets.finished")),
    )
    return tag(
        "div.worksheet-stage", title, tag("div.on-screen", thumbnail(stage.name), tag("div", about))
    )


def _questions(words: Words, name: str, *, answers: bool) -> Content:
    fillings = iter(ANSWERS[name].split() if answers else ())

    def line(text: str) -> Markup:
        first, *rest = text.split(BLANK)
        return tag("p", first, [(tag("span.gap", next(fillings, "")), part) for part in rest])

    lines = [line(text) for text in words(f"discovery.sheet.{name}").splitlines()]
    if name == "next-row":
        boxes = (FOUR_DISKS if answers else "").ljust(MOVE_BOXES)
        lines.insert(-1, tag("div.disk-boxes", (tag("span", disk.strip()) for disk in boxes)))
    if answers and name == "legend":
        lines.append(
            tag("p", words("discovery.sheet.legend_answer", billions=LEGEND_BILLION_YEARS))
        )
    return lines
