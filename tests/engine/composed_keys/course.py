from kuleyildiz.course.mastery import TECHNIQUES
from kuleyildiz.course.outline import CHAPTER_OF, CHAPTERS

KEYS = {
    "course.stage.{}": CHAPTER_OF,
    "course.chapter.{}": [chapter.name for chapter in CHAPTERS],
    "course.learned.{}": [chapter.name for chapter in CHAPTERS],
    "course.drill.{}": [technique.value for technique in TECHNIQUES],
}
