from itertools import product

from kuleyildiz.course.stages.discovery import STAGES
from kuleyildiz.sets.lessons import LESSONS, MINUTES
from kuleyildiz.sets.recipes import RECIPES
from kuleyildiz.text.guide import SECTIONS

PARTS = ("title", "goal", "needs", "sheets", *MINUTES)

KEYS = {
    "lessons.{}.{}": list(product(LESSONS, PARTS)),
    "lessons.phase.{}": MINUTES,
    "guide.{}": SECTIONS,
    "worksheets.rods_{}": (3, 4),
    "discovery.sheet.{}": STAGES,
    "sets.recipe.{}": RECIPES,
    "sets.recipe.{}_detail": RECIPES,
}
