from kuleyildiz.course.outline import CHAPTER_OF

KEYS = {"course.stage.{}": CHAPTER_OF}
