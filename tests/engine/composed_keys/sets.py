from kuleyildiz.sets.recipes import RECIPES

KEYS = {"sets.recipe.{}": RECIPES, "sets.recipe.{}_detail": RECIPES}
