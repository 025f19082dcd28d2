"""The figures of picture boards in words."""

from kuleyildiz.stars.figures import Family, Figure
from kuleyildiz.text.catalog import Words


def figure_name(words: Words, figure: Figure) -> str:
    return words(f"figures.name.{figure.id}")


def family_name(words: Words, family: Family) -> str:
    return words(f"figures.family.{family.value}")
