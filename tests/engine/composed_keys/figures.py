from kuleyildiz.stars.figures import Family, all_figures

KEYS = {
    "figures.name.{}": list(all_figures()),
    "figures.family.{}": [family.value for family in Family],
}
