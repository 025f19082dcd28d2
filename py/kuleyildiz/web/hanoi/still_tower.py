"""A tower that never changes, as one SVG: on paper, in tiles and in thumbnails.

Unlike the toy that is played on, it prints without "background graphics".
"""

from collections.abc import Sequence

from kuleyildiz.hanoi.ghosts import Ghost
from kuleyildiz.hanoi.rules import RULES, Disk, Position, Rod, Variant, level_on
from kuleyildiz.web.markup import Markup, tag

COLUMN = 40


def still_tower(
    variant: Variant,
    position: Position,
    names: Sequence[str] = (),
    *,
    tiny: bool = False,
    held: Rod | None = None,
    ghosts: Sequence[Ghost] = (),
) -> Markup:
    """`names` go under the rods. A tiny one is square, with stouter disks and no numbers.

    `held` is the rod whose top disk is lifted.
    """
    rules, count, thickness = RULES[variant], len(position), 12 if tiny else 8
    width, pole = rules.rods * COLUMN, (max(count, 4 if tiny else 3) + 1) * thickness
    middles = [COLUMN * rod + COLUMN // 2 for rod in range(rules.rods)]

    def drawn(disk: Disk, rod: Rod, level: int, ghost: str | None = None) -> Markup:
        # However few the disks are, the largest fills its column.
        girth = 37 - 25 * (count - 1 - disk) // max(count - 1, 3)
        x, top = middles[rod], -thickness * (level + 1)
        shape = tag("rect", x=x - girth / 2, y=top, width=girth, height=thickness, rx=1.5)
        label = tag("text", disk + 1, x=x, y=top + 6.2)
        if ghost == "refused":
            label = tag("path", d=f"M{x - 2} {top + 2}l4 4m0-4l-4 4")
        return tag(
            "g.small-disk", shape, None if tiny else label, data_size=disk + 1, data_ghost=ghost
        )

    def level(disk: Disk, rod: Rod) -> int:
        is_lifted = rod == held and disk == position.index(rod)
        return pole // thickness if is_lifted else level_on(position, disk, rod)

    # The floor is at y = 0.
    labels = (tag("text.rod-name", name, x=middles[rod], y=10) for rod, name in enumerate(names))
    top, height = ((width + pole) // 2, width) if tiny else (pole + 10, pole + 21)
    return tag(
        "svg.tower-drawing",
        tag("path.poles", d="".join(f"M{x} 0v-{pole}" for x in middles)),
        tag("path.flag", d=f"M{middles[rules.goal]} -{pole}v-9l10 3.5-10 3.5"),
        tag("rect.floor", x=1, y=0, width=width - 2, height=7 if tiny else 2.5, rx=1),
        labels,
        (drawn(disk, rod, level(disk, rod)) for disk, rod in enumerate(position)),
        (drawn(*ghost) for ghost in ghosts),
        viewBox=f"0 -{top} {width} {height}",
        data_tiny=tiny,
        aria_hidden="true",
    )
