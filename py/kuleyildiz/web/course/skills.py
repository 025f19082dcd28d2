"""The techniques, how the player fares with each, and the ways to get better."""

from kuleyildiz.course.mastery import MASTERING_RUN
from kuleyildiz.presenters.course.summary import SkillLine, skill_lines
from kuleyildiz.web.course.segments import segments
from kuleyildiz.web.markup import Markup, tag
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.widgets import card, icon_link


def skill_list(page: Page) -> Markup:
    return tag("ul.skills", (_skill(page, line) for line in skill_lines(page.context)))


def _skill(page: Page, line: SkillLine) -> Markup:
    words, skill = page.words, line.skill
    detail = f"{line.verdict} · {line.counts}" if any(skill) else line.verdict
    drills = tag(
        "a.button.menu-item",
        tag("span", card(line.name, detail)),
        segments(skill.run, MASTERING_RUN),
        href=str(line.practice),
    )
    lesson = icon_link(str(line.lesson), words("course.lesson_of", name=line.name), "book")
    return tag("li", drills, lesson, data_mastered=skill.is_mastered, data_weakest=line.is_weakest)
