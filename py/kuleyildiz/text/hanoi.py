"""Hanoi in words."""

from kuleyildiz.hanoi.rules import Move, Position, Rod, Rules, Variant
from kuleyildiz.hanoi.solver import Advice, Errand, Reason
from kuleyildiz.text.catalog import Words

_PLACES = {3: ("left", "middle", "right"), 4: ("first", "second", "third", "fourth")}
_ADVICE = {
    Reason.CLEAR: ("hanoi.advice.clear",),
    Reason.MAKES_WAY: ("hanoi.advice.waits", "hanoi.advice.make_way"),
    Reason.PREPARES: ("hanoi.advice.waits", "hanoi.advice.before", "hanoi.advice.prepare"),
    Reason.STOPS_OVER: ("hanoi.advice.waits", "hanoi.advice.before", "hanoi.advice.stop_over"),
    Reason.SORTS: ("hanoi.advice.waits", "hanoi.advice.sort"),
}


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


def errand_facts(words: Words, rules: Rules, errand: Errand) -> dict[str, object]:
    return {"disk": errand.disk + 1, "to": rod_name(words, rules, errand.rod, "to")}


def move_facts(words: Words, rules: Rules, position: Position, move: Move) -> dict[str, object]:
    return errand_facts(words, rules, Errand(position.index(move.source), move.target))


def explain(words: Words, rules: Rules, advice: Advice) -> str:
    """One line for each ghost."""
    return " ".join(
        words(line, **errand_facts(words, rules, errand))
        for line, errand in zip(_ADVICE[advice.reason], advice.told, strict=True)
    )


def describe_tower(words: Words, variant: Variant, disks: int) -> str:
    return f"{words(f'hanoi.variant.{variant.value}')} · {words('hanoi.disks', count=disks)}"
