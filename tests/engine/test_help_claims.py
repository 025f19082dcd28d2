"""Each example in the help of Yıldızlar shows what the text beside it says."""

import pytest

from engine.hint_claims import check_picture
from engine.hint_scene import Scene, around, check_signs
from kuleyildiz.course.examples import rule_example, technique_example, two_star_example
from kuleyildiz.course.mastery import TECHNIQUES
from kuleyildiz.course.tasks import Rule
from kuleyildiz.stars.ladder.picture import Say
from kuleyildiz.text.catalog import Words

TURKISH, ENGLISH = Words("tr"), Words("en")


def kinds(units):
    return [unit.kind.value for unit in units]


def shows(scene, say, units, covers=()):
    picture = scene.picture
    return (picture.say, kinds(picture.units), kinds(picture.covers)) == (say, units, list(covers))


def are_neighbouring_columns(units):
    return kinds(units) == ["column"] * 2 and units[1].number - units[0].number == 1


CLAIMS = {
    "last_cell": (
        "Tek boş kare",
        "only one cell",
        lambda scene: scene.picture.say is Say.LAST_CELLS and scene.number == 1,
    ),
    "confined": (
        "Bu bölgenin yıldızı bu satırda",
        "This region’s star has to be in this row",
        lambda scene: shows(scene, Say.ENCLOSED, ["region"], ["row"]),
    ),
    "no_room": (
        "bu bölgede yer kalmaz",
        "this region no room",
        lambda scene: shows(scene, Say.TAKES_ALL, ["region"]),
    ),
    "pair": (
        "Bu iki bölgenin yıldızları bu iki satırda",
        "These two regions’ stars have to be in these two rows",
        lambda scene: shows(scene, Say.ENCLOSED, ["region"] * 2, ["row"] * 2),
    ),
    "group": (
        "Üç ya da daha çok bölge",
        "three regions or more",
        lambda scene: shows(scene, Say.ENCLOSED, ["region"] * 3, ["row"] * 3),
    ),
    "chain": (
        "Çıkmaza varırsan",
        "At a dead end",
        lambda scene: scene.picture.say is Say.NO_CELL_LEFT and len(scene.chain) > 1,
    ),
    "fit": (
        "İki yıldız değmeden",
        "Two stars must fit",
        lambda scene: scene.picture.say is Say.TOO_FEW_BLOCKS and scene.need(scene.units) == 2,
    ),
    "count": (
        "Bu bölgeler bu satırların",
        "These regions use up all the stars of these rows",
        lambda scene: shows(scene, Say.COVERS_FULL, ["region"] * 2, ["row"] * 2),
    ),
    "squeeze": (
        "İki komşu sütunun",
        "two neighbouring columns",
        lambda scene: (
            are_neighbouring_columns(scene.picture.units)
            and {holds for _, holds in scene.blocks} == {1}
        ),
    ),
    "shares": (
        "Bölgelerin bu satırlara",
        "the regions give these rows",
        lambda scene: shows(scene, Say.PART_IS_EMPTY, ["region"], ["row"] * 2),
    ),
}
"""For each technique, what its text says of the example in each language, and the test of that."""


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_a_technique_is_shown_as_it_is_told_and_by_no_other_example(technique):
    turkish, english, is_shown = CLAIMS[technique.value]
    key = f"help.stars.technique.{technique.value}"
    assert turkish in TURKISH(key) and english in ENGLISH(key)
    fitting = [other for other in TECHNIQUES if is_shown(check_picture(*technique_example(other)))]
    assert fitting == [technique]


@pytest.mark.parametrize("rule", Rule)
def test_a_rule_is_shown_on_a_solved_board(rule):
    check_signs(scene := Scene(*rule_example(rule)))
    assert scene.stars in scene.rules.solutions and scene.k == 1
    if rule.value == "touch":
        assert scene.caster in scene.stars
        assert scene.crosses == around(scene.caster) & scene.rules.cells - {scene.caster}
    else:
        assert scene.area in scene.rules.of_kind(rule.value)


def test_the_two_star_example_frames_units_with_two_stars():
    check_signs(scene := Scene(*two_star_example()))
    assert scene.stars in scene.rules.solutions and scene.k == 2
    assert scene.outlines and all(area in scene.rules.units.values() for area in scene.outlines)
