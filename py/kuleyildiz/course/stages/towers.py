"""Every stage of Hanoi. A position is the rod of each disk, smallest first, with rods from 1."""

from kuleyildiz.course.tasks import Beat, Carry, Plan, Stages
from kuleyildiz.hanoi.start import read_rods as at

STAGES: Stages = {
    "one-disk": (
        Carry(at("1"), at("3"), "tower_lessons.say.one_disk", guided=True),
        Carry(at("2"), at("3"), "tower_lessons.say.one_disk_alone"),
    ),
    "small-on-big": (
        Carry(at("13"), at("33"), "tower_lessons.say.small_on_big", guided=True),
        Carry(at("21"), at("33"), "tower_lessons.say.big_first"),
        Carry(at("123"), at("333"), "tower_lessons.say.big_first"),
    ),
    "two-disks": (
        Carry(at("11"), at("33"), "tower_lessons.say.two_disks", guided=True),
        Carry(at("11"), at("33"), "tower_lessons.say.your_turn"),
        Carry(at("22"), at("33"), "tower_lessons.say.from_the_middle"),
    ),
    "three-disks": (
        Carry(at("111"), at("333"), "tower_lessons.say.three_disks", guided=True),
        Carry(at("111"), at("333"), "tower_lessons.say.your_turn"),
    ),
    "pile": (
        Carry(at("1111"), at("2221"), "tower_lessons.say.pile_whole", guided=True, as_pile=True),
        Carry(at("2221"), at("2223"), "tower_lessons.say.pile_big", guided=True, as_pile=True),
        Carry(at("2223"), at("3333"), "tower_lessons.say.pile_back", guided=True, as_pile=True),
        Carry(at("11111"), at("33333"), "tower_lessons.say.pile_alone", as_pile=True),
    ),
    "pile-by-disks": (
        Carry(at("111"), at("221"), "tower_lessons.say.pile_by_disks", guided=True),
        Carry(at("221"), at("223"), "tower_lessons.say.pile_big"),
        Carry(at("223"), at("333"), "tower_lessons.say.pile_back"),
    ),
    "four-disks": (
        Carry(at("1111"), at("2221"), "tower_lessons.say.pile_aside"),
        Carry(at("2221"), at("2223"), "tower_lessons.say.pile_big"),
        Carry(at("2223"), at("3333"), "tower_lessons.say.pile_back"),
    ),
    "biggest-first": (
        Plan(at("111"), "tower_lessons.say.biggest_first", guided=True),
        Plan(at("321"), "tower_lessons.say.biggest_first", guided=True),
        Plan(at("113"), "tower_lessons.say.next_move"),
        Plan(at("221"), "tower_lessons.say.next_move"),
    ),
    "next-move": (
        Plan(at("311"), "tower_lessons.say.next_move"),
        Plan(at("223"), "tower_lessons.say.next_move"),
        Plan(at("3311"), "tower_lessons.say.next_move"),
        Plan(at("1321"), "tower_lessons.say.next_move"),
        Plan(at("1133"), "tower_lessons.say.next_move"),
    ),
    "scattered": (
        Carry(at("312"), at("333"), "tower_lessons.say.scattered"),
        Carry(at("2131"), at("3333"), "tower_lessons.say.scattered"),
    ),
    "rhythm-odd": (Beat(at("111"), guided=True), Beat(at("111"))),
    "rhythm-even": (Beat(at("11"), guided=True), Beat(at("1111"))),
    "five-disks": (Beat(at("11111")),),
}
