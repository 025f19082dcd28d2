"""`kuleyildiz figures`: lists the figures of picture boards."""

import json

from kuleyildiz.stars.figures import all_figures
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.figures import figure_name


def print_figures(words: Words, *, as_json: bool) -> None:
    for figure in all_figures().values():
        name, levels = figure_name(words, figure), [level.value for level in figure.levels]
        if as_json:
            facts = {"id": figure.id, "size": figure.size, "levels": levels}
            print(json.dumps(facts | {"family": figure.family.value, "name": name}))
        else:
            size = f"{figure.size}×{figure.size}"
            print(f"{figure.id:12}{name:17}{size:7}{' '.join(levels)}")
