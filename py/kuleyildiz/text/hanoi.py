"""Hanoi in words."""

from kuleyildiz.hanoi.rules import Move, Position, Rod, Rules, Variant
from kuleyildiz.hanoi.solver import Advice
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
    """A short chain is told whole. A long one is left to its ghost disks."""
    facts: dict[str, object] = {}
    links = advice.chain[0], advice.chain[len(advice.chain) // 2], advice.chain[-1]
    for name, errand in zip(("first", "middle", "last"), links, strict=True):
        facts |= {name: errand.disk + 1, f"{name}_to": rod_name(words, rules, errand.rod, "to")}
    match advice.chain:
        case [_]:
            return words("hanoi.advice.clear", **facts)
        case [_, _]:
            return words("hanoi.advice.two", **facts)
        case [_, middle, last] if middle.disk != last.disk:
            return words("hanoi.advice.three", **facts)
    return words("hanoi.advice.many", **facts)


def describe_tower(words: Words, variant: Variant, disks: int) -> str:
    return f"{words(f'hanoi.variant.{variant.value}')} · {words('hanoi.disks', count=disks)}"
