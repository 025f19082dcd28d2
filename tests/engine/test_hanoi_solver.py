"""Hints, minimums and the review, judged by a search that shares no code with the engine."""

from collections import deque
from functools import cache
from itertools import permutations, product
from math import dist, sqrt
from random import Random

import pytest

from kuleyildiz.hanoi.play.game import HanoiGame
from kuleyildiz.hanoi.review import detours, map_point, shortest_route
from kuleyildiz.hanoi.rules import CLASSIC, RULES, Move, Variant
from kuleyildiz.hanoi.solver import advise, distance
from kuleyildiz.hanoi.start import is_start, new_start
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.hanoi import explain

ROUTES = {
    "classic": list(permutations(range(3), 2)),
    "four": list(permutations(range(4), 2)),
    "cyclic": [(0, 1), (1, 2), (2, 0)],
    "adjacent": [(0, 1), (1, 0), (1, 2), (2, 1)],
}
PUBLISHED = {
    "classic": [7, 15, 31, 63, 127, 255],
    "four": [5, 9, 13, 17, 25, 33],  # OEIS A007664
    "cyclic": [21, 59, 163],  # OEIS A005666
    "adjacent": [26, 80, 242],  # OEIS A024023
}
KINDS = [(name, 3 + more) for name in PUBLISHED for more in range(len(PUBLISHED[name]))]


def neighbours(position, routes):
    tops = {rod: disk for disk, rod in reversed(list(enumerate(position)))}
    return {
        (source, target): (*position[:disk], target, *position[disk + 1 :])
        for source, target in routes
        if (disk := tops.get(source, 99)) < tops.get(target, 99)
    }


@cache
def distances(name, disks):
    """A breadth-first search backward from the goal."""
    backward = [route[::-1] for route in ROUTES[name]]
    goal = (max(map(max, backward)),) * disks
    found, queue = {goal: 0}, deque([goal])
    while queue:
        position = queue.popleft()
        for before in neighbours(position, backward).values():
            if before not in found:
                found[before] = found[position] + 1
                queue.append(before)
    return found


def shortest_moves(name, position):
    far = distances(name, len(position))
    options = neighbours(position, ROUTES[name])
    return [move for move, after in options.items() if far[after] == far[position] - 1]


def unsolved_sample(name, disks, count):
    unsolved = list(distances(name, disks))[1:]
    return Random(disks).sample(unsolved, min(count, len(unsolved)))


def test_the_classic_hint_is_the_one_shortest_move_in_all_9828_positions():
    positions = [position for disks in range(3, 9) for position in distances("classic", disks)]
    assert len(positions) == 9828
    for position in positions:
        assert distance(CLASSIC, position) == distances("classic", len(position))[position]
        hints = [] if CLASSIC.is_won(position) else [advise(CLASSIC, position).move]
        assert hints == shortest_moves("classic", position)


@pytest.mark.parametrize(("name", "disks"), KINDS)
def test_every_variant_allows_the_legal_moves_and_hints_a_shortest_one(name, disks):
    rules = RULES[Variant(name)]
    for position in unsolved_sample(name, disks, 150):
        tried = product(range(rules.rods), repeat=2)
        allowed = {move for move in tried if rules.allows(position, Move(*move))}
        assert allowed == set(neighbours(position, ROUTES[name]))
        assert distance(rules, position) == distances(name, disks)[position]
        assert advise(rules, position).move in shortest_moves(name, position)


@pytest.mark.parametrize("name", PUBLISHED)
def test_minimums_are_the_published_ones(name):
    variant = Variant(name)
    games = [HanoiGame(variant, (0,) * disks) for disks in RULES[variant].disk_counts]
    assert [game.minimum for game in games] == PUBLISHED[name]


@pytest.mark.parametrize(("name", "disks"), KINDS)
def test_the_reason_of_a_hint_comes_true_when_the_hints_are_followed(name, disks):
    rules = RULES[Variant(name)]
    for position in unsolved_sample(name, disks, 20):
        advice = advise(rules, position)
        waiting, target = advice.chain[0]
        assert position[waiting] != rules.goal
        assert set(position[waiting + 1 :]) <= {rules.goal}
        assert advice.chain[-1] == (position.index(advice.move.source), advice.move.target)
        way_is_clear = not {position[waiting], target} & set(position[:waiting])
        assert (len(advice.chain) == 1) == way_is_clear
        # Along the shortest way the errands are done from the last to the first.
        route = iter(shortest_route(rules, position))
        for disk, rod in reversed(advice.chain):
            assert position[disk] != rod
            reached = next(later for later in route if later[disk] == rod)
            assert reached[disk + 1 :] == position[disk + 1 :] or name == "four"


@pytest.mark.parametrize(
    ("name", "position", "chain", "named"),
    [
        ("classic", (0, 0, 0), "33 22 13", ["3", "right", "2", "middle", "move 1", "right"]),
        ("classic", (0, 0, 2), "23 12", ["Disk 2", "right", "disk 1", "middle"]),
        ("classic", (1, 1, 0), "33", ["clear", "disk 3", "right"]),
        ("classic", (0,) * 4, "43 32 23 12", ["Disk 4", "right", "3", "move 1", "middle"]),
        ("adjacent", (0, 0, 0), "32 23 22 13 12", ["Disk 3", "middle", "move 1", "middle"]),
        ("cyclic", (0, 0, 2), "22 13 12", ["Disk 2", "middle", "1", "right", "For now", "middle"]),
        ("four", (1, 0, 0), "34 23", ["Disk 3", "rod 4", "disk 2", "rod 3"]),
        ("four", (1, 2, 0, 0, 0), "54 34", ["Disk 5", "rod 4", "For now", "disk 3", "rod 4"]),
    ],
)
def test_a_hint_leads_from_the_waiting_disk_to_the_move(name, position, chain, named):
    rules = RULES[Variant(name)]
    advice = advise(rules, position)
    assert [f"{disk + 1}{rod + 1}" for disk, rod in advice.chain] == chain.split()
    rest = explain(Words("en"), rules, advice)
    for part in named:
        assert part in rest
        rest = rest.partition(part)[2]


@pytest.mark.parametrize("disks", range(3, 9))
def test_scrambled_starts_vary_and_are_never_a_tower_or_nearly_solved(disks):
    random = Random(disks)
    starts = {new_start(Variant.SCRAMBLED, disks, random) for _ in range(60)}
    assert len(starts) >= 8
    for start in starts:
        minimum = HanoiGame(Variant.SCRAMBLED, start).minimum
        assert minimum == distances("classic", disks)[start] > 2 ** (disks - 1)
        assert len(set(start)) > 1
        assert not is_start(Variant.CLASSIC, start)


@pytest.mark.parametrize("name", ROUTES)
def test_the_review_marks_exactly_the_moves_that_left_every_shortest_path(name):
    rules, random = RULES[Variant(name)], Random(4)
    positions, strayed = [(0, 0, 0, 0)], []
    while not rules.is_won(here := positions[-1]):
        options, good = neighbours(here, ROUTES[name]), shortest_moves(name, here)
        move = random.choice(list(options) if len(positions) < 30 else good)
        if move not in good:
            strayed.append(len(positions) - 1)
        positions.append(options[move])
    assert detours(rules, positions) == strayed != []
    shortest = list(shortest_route(rules, positions[0]))
    assert len(shortest) - 1 == PUBLISHED[name][1]
    assert detours(rules, shortest) == []


@pytest.mark.parametrize("disks", range(3, 9))
def test_the_map_gives_each_position_its_own_point_and_each_move_one_unit(disks):
    side, points = 2**disks - 1, {}
    for position in distances("classic", disks):
        x, y = map_point(position)
        points[position] = (x * side, y * side * sqrt(3) / 2)
    assert len({(round(x, 3), round(y, 3)) for x, y in points.values()}) == 3**disks
    for position, point in points.items():
        for after in neighbours(position, ROUTES["classic"]).values():
            assert abs(dist(point, points[after]) - 1) < 1e-9
    assert [map_point((rod,) * disks) for rod in range(3)] == [(0, 1), (0.5, 0), (1, 1)]
