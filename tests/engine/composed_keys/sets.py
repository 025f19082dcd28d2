from kuleyildiz.course.stages.discovery import STAGES
from kuleyildiz.sets.recipes import RECIPES

KEYS = {
    "worksheets.rods_{}": (3, 4),
    "discovery.sheet.{}": STAGES,
    "sets.recipe.{}": RECIPES,
    "sets.recipe.{}_detail": RECIPES,
}
