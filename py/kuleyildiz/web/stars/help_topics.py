"""How to play Yıldızlar, with a drawing of each rule and of each technique."""

from kuleyildiz.course.examples import Example, rule_example, technique_example, two_star_example
from kuleyildiz.course.mastery import lesson_of
from kuleyildiz.course.outline import stage_address
from kuleyildiz.course.tasks import Rule
from kuleyildiz.stars.ladder.techniques import Technique, ladder
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.explain import technique_name
from kuleyildiz.web.game.help import illustrated, key_table, lesson_link
from kuleyildiz.web.markup import Content, Markup, tag
from kuleyildiz.web.stars.hint_drawing import hint_drawing
from kuleyildiz.web.stars.sign_key import sign_key
from kuleyildiz.web.stars.still_board import still_board
from kuleyildiz.web.ui.widgets import bullets


def help_topics(words: Words) -> dict[str, Content]:
    """By the keys of their titles."""
    rules = {words(f"help.stars.rule.{rule.value}"): _drawn(rule_example(rule)) for rule in Rule}
    two_stars = tag(
        "div.technique",
        _drawn(two_star_example()),
        tag("p", words("help.stars.two_stars")),
        lesson_link(words, words("course.stage.two-stars"), stage_address("two-stars")),
    )
    return {
        "help.rules": (illustrated(rules), bullets(words("help.stars.rules"))),
        "help.controls": bullets(words("help.stars.controls")),
        "help.signs": sign_key(words),
        "help.tips": bullets(words("help.stars.tips")),
        "help.ladder": (
            tag("p", words("help.stars.ladder")),
            (_technique(words, technique) for technique in ladder(1)),
        ),
        "help.two_stars": (
            two_stars,
            (_technique(words, technique) for technique in ladder(2) if technique not in ladder(1)),
        ),
        "help.records": bullets(words("help.stars.records")),
        "help.keys": key_table(words("help.stars.keys")),
    }


def _drawn(example: Example) -> Markup:
    board, marks, picture = example
    return still_board(board, marks, hint_drawing(board, *marks, picture))


def _technique(words: Words, technique: Technique) -> Markup:
    name, level = technique_name(words, technique), words(f"reasons.level.{technique.level.value}")
    return tag(
        "div.technique",
        tag("h3", name, None if level == name else (" ", tag("small", level))),
        _drawn(technique_example(technique)),
        tag("p", words(f"help.stars.technique.{technique.value}")),
        lesson_link(words, name, stage_address(lesson_of(technique))),
    )
