from kuleyildiz.course.mastery import TECHNIQUES
from kuleyildiz.course.outline import CHAPTER_OF, CHAPTERS
from kuleyildiz.course.tasks import Question, Rule

QUESTIONS = {question.value for question in Question}

KEYS = {
    "discovery.ask.{}": QUESTIONS,
    "discovery.nudge.{}": QUESTIONS,
    "discovery.found.{}": QUESTIONS,
    "discovery.sum.{}": QUESTIONS - {"row", "guess", "next", "turns"},
    "course.stage.{}": CHAPTER_OF,
    "course.chapter.{}": [chapter.name for chapter in CHAPTERS],
    "course.learned.{}": [chapter.name for chapter in CHAPTERS],
    "help.stars.rule.{}": [rule.value for rule in Rule],
    "help.stars.technique.{}": [technique.value for technique in TECHNIQUES],
    "course.drill.{}": {technique.value for technique in TECHNIQUES} - {"confined"},
}
