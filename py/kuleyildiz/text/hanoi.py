"""Hanoi in words."""

from kuleyildiz.hanoi.rules import Move, Position, Rod, Rules, Variant
from kuleyildiz.hanoi.solver import Advice, spare_rod
from kuleyildiz.text.catalog import Words

_PLACES = {3: ("left", "middle", "right"), 4: ("first", "second", "third", "fourth")}


def rod_name(words: Words, rules: Rules, rod: Rod, case: str = "name") -> str:
    """`case` is `name`, `to` or `at`: each language spells out its own suffixes."""
    return words(f"hanoi.rod.{_PLACES[rules.rods][rod]}.{case}")


def describe_rod(words: Words, rules: Rules, position: Position, rod: Rod) -> str:
    disks = [str(disk + 1) for disk, place in enumerate(position) if place == rod]
    name = rod_name(words, rules, rod)
    if rod == rules.goal:
        name = words("hanoi.rod.goal", rod=name)
    if not disks:
        return words("hanoi.rod.empty", rod=name)
    return words("hanoi.rod.holds", rod=name, disks=", ".join(disks), count=len(disks))


def move_facts(words: Words, rules: Rules, position: Position, move: Move) -> dict[str, object]:
    return {
        "disk": position.index(move.source) + 1,
        "to": rod_name(words, rules, move.target, "to"),
    }


def explain(words: Words, rules: Rules, advice: Advice) -> str:
    """Which disk waits, so which pile must make way, so this move."""
    facts = {"disk": advice.disk + 1, "to": rod_name(words, rules, advice.move.target, "to")}
    if advice.disk == advice.waiting:
        return words("hanoi.advice.clear", **facts)
    if rules.rods == 3:
        aside = rod_name(words, rules, spare_rod(*advice.waiting_move), "to")
    else:
        aside = words("hanoi.advice.other_rods")
    return words(
        "hanoi.advice.make_way",
        count=advice.waiting,
        waiting=advice.waiting + 1,
        goal=rod_name(words, rules, advice.waiting_move.target, "to"),
        aside=aside,
        **facts,
    )


def describe_tower(words: Words, variant: Variant, disks: int) -> str:
    return f"{words(f'hanoi.variant.{variant.value}')} · {words('hanoi.disks', count=disks)}"
