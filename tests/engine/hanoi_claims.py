"""What each Turkish sentence about Hanoi claims, judged on its picture without the engine.

A claim is found by the words on the screen, so a sentence with no claim is a failure too.
Disks and rods count from 0.
"""

import re
from collections import deque
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from engine.hanoi_checker import ROUTES

LEFT, MIDDLE, FLAG = range(3)
ROD_WORDS = {
    3: ["sol", "orta", "sağ"],
    4: ["birinci", "ikinci", "üçüncü", "dördüncü"],
}


class Shown(NamedTuple):
    """A picture, and what the player knows as she looks at it."""

    variant: str
    position: tuple
    goal: tuple
    ghosts: tuple
    """Each is (disk, rod, level, kind)."""
    pointed: tuple | None = None
    """The move that the lifted disk or the hand shows."""
    tried: tuple | None = None
    """The move that was just refused, or the one that a review is about."""
    game: tuple = ()
    """The positions of the game so far, or all of them in a review."""
    as_pile: bool = False


def moves(variant, position, *, backward=False):
    """Each legal move, and where it leads."""
    tops = {rod: disk for disk, rod in reversed(list(enumerate(position)))}
    routes = [(a - 1, b - 1)[:: -1 if backward else 1] for a, b in ROUTES[variant]]
    return {
        (source, target): (*position[:disk], target, *position[disk + 1 :])
        for source, target in routes
        if (disk := tops.get(source, 99)) < tops.get(target, 99)
    }


@cache
def distances(variant, goal):
    found, queue = {goal: 0}, deque([goal])
    while queue:
        position = queue.popleft()
        for before in moves(variant, position, backward=True).values():
            if before not in found:
                found[before] = found[position] + 1
                queue.append(before)
    return found


@cache
def shortest(variant, goal, position):
    far = distances(variant, goal)
    return {m: to for m, to in moves(variant, position).items() if far[to] == far[position] - 1}


@cache
def next_moves_of(variant, goal, position, disk):
    """Over all shortest ways: the positions just after this disk's next move."""
    found, ahead = set(), {position}
    while ahead:
        reached = {to for here in ahead for to in shortest(variant, goal, here).values()}
        ahead = {to for to in reached if to[disk] == position[disk]}
        found |= reached - ahead
    return found


class Reader:
    """Reads a message against its picture, and remembers whom its pronouns mean."""

    def __init__(self, shown):
        self.variant, self.at, self.goal, self.ghosts, self.pointed, self.tried, *_ = shown
        self.game, self.as_pile = shown.game, shown.as_pile
        self.big = len(self.at) - 1
        # A lesson's goal need not be one tower. Its way begins as the way to build a tower
        # where its largest stray disk belongs.
        stray = max((d for d, rod in enumerate(self.at) if rod != self.goal[d]), default=0)
        self.tower = self.goal[stray : stray + 1] * stray + self.goal[stray:]
        self.named = []
        """The (disk, rod) of each errand that was spoken of."""

    def false_sentences(self, text):
        false = []
        for sentence in re.split(r"(?<=[.!?]) ", text.replace("\u00a0", " ")):
            claim, facts = _claim_of(sentence, 4 if self.variant == "four" else 3)
            try:
                holds = claim(self, *facts)
            except (IndexError, ValueError, TypeError):
                holds = False  # It speaks of something that is not in the picture.
            if not holds:
                false.append(sentence)
        return false

    def false_ghosts(self):
        """Those that float, rest on a smaller disk uncrossed, or stand for nothing that is said."""
        real = [(d, rod, self.at[d + 1 :].count(rod)) for d, rod in enumerate(self.at)]
        drawn = real + [ghost[:3] for ghost in self.ghosts]
        false = []
        for ghost in self.ghosts:
            disk, rod, level, kind = ghost
            under = [d for d, r, height in drawn if r == rod and height < level]
            is_held_up = level == 0 or any(place[1:] == (rod, level - 1) for place in drawn)
            is_forbidden = any(d <= disk for d in under)
            is_hidden = any(place[1:] == (rod, level) and place[0] < disk for place in drawn)
            is_meant = (disk, rod) in self.named or (
                kind in ("goal", "blocked") and self.goal[disk] == rod
            )
            as_drawn = (is_forbidden, is_hidden) == (kind == "refused", kind == "blocked")
            if not (is_held_up and as_drawn and is_meant):
                false.append(ghost)
        return false

    def draws(self, disk, rod, *kinds):
        self.named.append((disk, rod))
        place = disk, rod, self.at[disk + 1 :].count(rod)
        return any((*place, kind) in self.ghosts for kind in kinds)

    def after_move_of(self, disk):
        return next_moves_of(self.variant, self.tower, self.at, disk)

    def is_shortest(self, move):
        return move in shortest(self.variant, self.tower, self.at)

    def is_clear(self, disk, rod):
        after = moves(self.variant, self.at).get((self.at[disk], rod))
        return after is not None and after[disk] == rod

    def is_next(self, disk, rod):
        move = self.at[disk], rod
        is_shown = self.draws(disk, rod, "now") and self.pointed in (None, move)
        return is_shown and self.is_clear(disk, rod) and self.is_shortest(move)

    def will_go(self, disk, rod):
        goes_there = any(after[disk] == rod for after in self.after_move_of(disk))
        is_largest_left = self.at[disk + 1 :] == self.goal[disk + 1 :]
        return self.draws(disk, rod, "later", "blocked") and goes_there and is_largest_left

    def clears_way(self, waiting, disk, rod):
        """The disk is in the way of the waiting errand now, and will not be on that rod."""
        way = self.at[waiting[0]], waiting[1]
        return disk < waiting[0] and self.at[disk] in way and rod not in way

    def must_go(self, waiting, disk, rod):
        is_forced = all(after[disk] == rod for after in self.after_move_of(waiting[0]))
        is_drawn = self.draws(disk, rod, "later", "blocked")
        return is_drawn and is_forced and self.clears_way(waiting, disk, rod)

    def waiting(self, disk):
        """The errand of a disk that is only named, as its ghost shows it."""
        [rod] = [g[1] for g in self.ghosts if g[0] == disk and g[3] in ("later", "blocked")]
        self.named.append((disk, rod))
        if not any(after[disk] == rod for after in self.after_move_of(disk)):
            raise ValueError
        return disk, rod

    def begins_way_of(self, errand, disk, rod):
        """The move is the first of the shortest way to bring the errand's pile to its rod."""
        pile = self.at[: errand[0] + 1]
        way = shortest(self.variant, (errand[1],) * len(pile), pile)
        return disk < errand[0] and (self.at[disk], rod) in way

    def stops_over(self, rod):
        (disk, there), _ = self.named[-2:]
        routes = ROUTES[self.variant]
        return (rod + 1, there + 1) in routes and (self.at[disk] + 1, there + 1) not in routes

    def played(self, disk, rod):
        return self.tried == (self.at[disk], rod) and self.is_clear(disk, rod)

    def longer_moves(self):
        far = distances(self.variant, self.goal)
        return sum(far[after] >= far[before] for before, after in pairwise(self.game))

    def wants(self, pile, big):
        """The goal, whose ghosts are drawn from the base up."""
        goal = (pile,) * self.big + (big,)
        is_drawn = any(ghost[:3] == (self.big, big, 0) for ghost in self.ghosts)
        return self.goal == goal != self.at and is_drawn

    def wants_tower(self):
        return self.wants(FLAG, FLAG)

    def asks_for_pile(self, rod):
        """Only the pile has to move."""
        return self.big > 1 and self.wants(rod, self.at[-1])

    def is_tower_on(self, rod):
        return set(self.at) == {rod}

    def smallest_moves(self):
        """Where the smallest disk goes from here on, as (source, target), and None for others."""
        here, found = self.at, []
        while here != self.goal:
            [(move, after)] = shortest(self.variant, self.goal, here).items()
            found.append(move if after[0] != here[0] else None)
            here = after
        return found

    def smallest_turns(self, step):
        return all((b - a) % 3 == step % 3 for a, b in filter(None, self.smallest_moves()))

    def only_other_move(self):
        [move] = [move for move in moves(self.variant, self.at) if move[0] != self.at[0]]
        return self.is_next(self.at.index(move[0]), move[1])

    def refuses_big(self):
        source, target = self.tried
        disk = self.at.index(source)
        self.named.append((disk, target))
        crossed = disk, target, self.at.count(target), "refused"
        return self.at.index(target) < disk and list(self.ghosts) == [crossed]

    def mentions(self, disk, rod):
        self.named.append((disk, rod))
        return True


def _clear(r, disk):
    [rod] = [ghost[1] for ghost in r.ghosts]
    is_largest_left = r.at[disk + 1 :] == r.goal[disk + 1 :]
    return r.mentions(disk, rod) and r.is_clear(disk, rod) and is_largest_left


def _right_move(r):
    source, target = r.tried
    return r.is_next(r.at.index(source), target)


# D stands for a disk's number, R for a rod's name and N for a count.
CLAIMS = {
    # Hints
    "D numaranın yolu açık.": _clear,
    "Onu R çubuğa taşı.": lambda r, rod: r.is_next(r.named[-1][0], rod),
    "D numara R çubuğa gidecek.": Reader.will_go,
    "Ama yolu kapalı.": lambda r: not r.is_clear(*r.named[-1]),
    "Ona yol aç: D numarayı R çubuğa taşı.": (
        lambda r, *errand: r.clears_way(r.named[-1], *errand) and r.is_next(*errand)
    ),
    "Önce D numara R çubuğa gitmeli.": lambda r, *errand: r.must_go(r.named[-1], *errand),
    "Bunun için D numarayı R çubuğa taşı.": (
        lambda r, *errand: r.begins_way_of(r.named[-1], *errand) and r.is_next(*errand)
    ),
    "Onu şimdilik R çubuğa taşı.": lambda r, rod: (
        r.is_next(r.named[-1][0], rod) and r.stops_over(rod)
    ),
    "D numarayı şimdilik R çubuğa taşı.": (
        lambda r, disk, rod: (
            r.is_next(disk, rod) and (rod != r.goal[disk] or r.at[disk + 1 :] != r.goal[disk + 1 :])
        )
    ),
    # Reviews
    "D numara R çubuğa gidiyor.": Reader.played,
    "Doğru hamle!": _right_move,
    "Burada D numara R çubuğa gitti.": Reader.played,
    "Yol uzadı.": lambda r: r.tried and not r.is_shortest(r.tried),
    "Daha iyisi: D numara R çubuğa.": (
        lambda r, disk, rod: r.is_next(disk, rod) and r.tried != (r.at[disk], rod)
    ),
    "Kule hedefe ulaştı.": lambda r: r.at == r.goal,
    "Yol N kez uzadı.": lambda r, count: r.longer_moves() == count > 0,
    "Her hamle en kısa yoldaydı.": lambda r: r.longer_moves() == 0,
    # Lessons: what a task asks for
    "Diske dokun.": lambda r: r.big == 0,
    "Sonra bayraklı çubuğa dokun.": lambda r: r.wants_tower() and r.pointed == (r.at[0], FLAG),
    "Diski bayraklı çubuğa taşı.": lambda r: r.big == 0 and r.wants_tower(),
    "İstersen sürükle.": lambda r: r.is_clear(0, FLAG),
    "Küçük diski büyük diskin üstüne koy.": (
        lambda r: r.big == 1 and r.is_shortest((r.at[0], r.at[1])) and r.wants(r.at[1], r.at[1])
    ),
    "Kuleyi bayraklı çubukta kur.": lambda r: r.big > 0 and r.wants_tower(),
    "Büyük disk altta olsun.": lambda r: r.big > 0 and r.wants_tower(),
    "Büyük diske yol aç.": lambda r: r.at[-1] != FLAG and not r.is_clear(r.big, FLAG),
    "Küçük diski orta çubuğa taşı.": lambda r: r.big == 1 and r.pointed == (r.at[0], MIDDLE),
    "Sıra sende!": lambda r: r.at != r.goal and not r.game[1:],
    "Bütün diskleri bayraklı çubuğa taşı.": lambda r: r.big > 0 and r.wants_tower(),
    "Bu kez kule orta çubukta.": lambda r: r.is_tower_on(MIDDLE),
    "Onu bayraklı çubuğa taşı.": Reader.wants_tower,
    "Üç diski bayraklı çubuğa taşı.": lambda r: r.big == 2 and r.wants_tower(),
    "Elin gösterdiği yere dokun.": lambda r: r.is_shortest(r.pointed),
    "Büyük diskin üstündekilere yığın diyelim.": lambda r: r.as_pile and r.is_tower_on(r.at[-1]),
    "Oyunda diskler birer birer taşınır.": lambda r: not r.as_pile,
    "Yığını orta çubuğa taşı.": lambda r: r.asks_for_pile(MIDDLE),
    "Yol açıldı.": lambda r: r.is_clear(r.big, FLAG),
    "Büyük diski bayraklı çubuğa taşı.": lambda r: r.is_shortest((r.at[-1], FLAG)),
    "Yığını büyük diskin üstüne taşı.": lambda r: r.asks_for_pile(r.at[-1]),
    "Önce yığını, sonra büyük diski, sonra yine yığını taşı.": (
        lambda r: r.as_pile and r.is_tower_on(LEFT) and r.wants_tower()
    ),
    "Yığın orta çubukta, büyük disk sol çubukta olsun.": lambda r: r.wants(MIDDLE, LEFT),
    "Yığın orta çubukta, büyük disk bayraklı çubukta olsun.": lambda r: r.wants(MIDDLE, FLAG),
    "Diskler dağılmış.": lambda r: len(set(r.at)) == 3,
    "Hepsini bayraklı çubuğa taşı.": Reader.wants_tower,
    "Önce en büyüğü düşün.": lambda r: r.at[-1] != FLAG,
    "Bayraklı çubukta olmayan en büyük diski bul.": lambda r: set(r.at) != {FLAG} and not r.ghosts,
    "En kısa yolun sıradaki hamlesi hangisi?": (
        lambda r: len(shortest(r.variant, r.goal, r.at)) == 1 and not r.ghosts
    ),
    "O hamleyi yap.": lambda r: not r.game[1:],
    # Lessons: reasons
    "D numaraya yol açmak için D numara R çubuğa gitmeli.": (
        lambda r, waiting, *errand: r.must_go(r.waiting(waiting), *errand)
    ),
    "D numaraya yol aç: D numarayı R çubuğa taşı.": (
        lambda r, waiting, *errand: r.clears_way(r.waiting(waiting), *errand) and r.is_next(*errand)
    ),
    "O hamle yolu uzatır.": lambda r: (
        r.tried in moves(r.variant, r.at) and not r.is_shortest(r.tried)
    ),
    "Büyük disk küçüğün üstüne konmaz.": Reader.refuses_big,
    "O çubuk boş.": lambda r: r.tried[0] not in r.at,
    "Önce bir diske dokun.": lambda r: not r.ghosts,
    # Lessons: the rhythm
    "Bir kez en küçük diski, bir kez başka bir diski taşı.": (
        lambda r: all(r.smallest_moves()[::2]) and not any(r.smallest_moves()[1::2])
    ),
    "Disk sayısı tek.": lambda r: len(r.at) % 2 == 1,
    "Disk sayısı çift.": lambda r: len(r.at) % 2 == 0,
    "En küçük disk hep sola gider.": lambda r: r.smallest_turns(-1),
    "En küçük disk hep sağa gider.": lambda r: r.smallest_turns(1),
    "Sol uçtan sağ uca atlar.": lambda r: (LEFT, MIDDLE) not in r.smallest_moves(),
    "Sağ uçtan sol uca atlar.": lambda r: (FLAG, MIDDLE) not in r.smallest_moves(),
    "Sıra en küçük diskte.": lambda r: r.smallest_moves()[0],
    "Onu bir çubuk sola taşı.": lambda r: r.is_next(0, r.at[0] - 1),
    "Onu bir çubuk sağa taşı.": lambda r: r.is_next(0, r.at[0] + 1),
    "Onu bu uçtan öbür uca taşı.": lambda r: r.at[0] != MIDDLE and r.is_next(0, FLAG - r.at[0]),
    "Sıra başka bir diskte.": lambda r: not r.smallest_moves()[0],
    "Yalnızca biri taşınabilir.": Reader.only_other_move,
}


@cache
def _claim_of(sentence, rods):
    """Its claim, and the disks, rods and counts that it names."""
    names = ROD_WORDS[rods]
    blanks = {"D": r"(\d)", "N": r"(\d+)", "R": f"({'|'.join(names)})"}
    read = {"D": lambda digit: int(digit) - 1, "N": int, "R": names.index}
    for wording, claim in CLAIMS.items():
        pattern = re.sub(r"\b[DNR]\b", lambda blank: blanks[blank[0]], re.escape(wording))
        if match := re.fullmatch(pattern, sentence):
            kinds = re.findall(r"\b[DNR]\b", wording)
            return claim, [read[k](word) for k, word in zip(kinds, match.groups(), strict=True)]
    raise AssertionError(f"no claim for: {sentence}")


# Keşfet


class Worked(NamedTuple):
    """A question's screen, and what the pupil has written."""

    table: dict
    """The second row's numbers, under the first's."""
    tiles: list
    """The number of the disk on each."""
    written: tuple
    guess: int | None = None


def fewest(disks):
    if disks > 6:
        return 2 * fewest(disks - 1) + 1
    return distances("classic", (FLAG,) * disks)[(LEFT,) * disks]


def _splits(w, before, after, total):
    """Her own moves part so at the largest disk, or else they are each part of the next tower's."""
    if total != len(w.tiles):
        return before == after == len(w.tiles) and total == fewest(max(w.tiles) + 1)
    return (w.tiles.index(max(w.tiles)), w.tiles[::-1].index(max(w.tiles))) == (before, after)


def _has_row(w, disks, count):
    return w.table[disks] == count == fewest(disks) == len(w.tiles)


def _moves_smaller_tower_twice(w, disks):
    middle = w.tiles.index(disks + 1)
    return w.tiles[:middle] == w.tiles[middle + 1 :] and middle == fewest(disks)


# N stands for any number. Questions and orders claim nothing.
DISCOVERY_CLAIMS = {
    "Tablona yazdın: N disk, N hamle.": _has_row,
    "Tahminin tuttu: N disk, N hamle.": lambda w, *row: _has_row(w, *row) and w.guess == row[1],
    "Tahminin N, bulduğun N.": lambda w, guess, found: w.guess == guess != found == len(w.tiles),
    "Tahminin N.": lambda w, guess: w.written == (guess,),
    "Her pul bir hamle.": lambda w: len(w.tiles) == fewest(max(w.tiles)),
    "En büyük disk bir kez oynadı.": lambda w: w.tiles.count(max(w.tiles)) == 1,
    "N + 1 + N = N.": _splits,
    "Oynamadan buldun: N + 1 + N = N.": _splits,
    "N diskli kuleyi iki kez taşımışsın!": _moves_smaller_tower_twice,
    "Önce N diski taşırsın.": lambda w, disks: disks == max(w.tiles),
    "Sonra en büyüğü, sonra yine N diski.": lambda w, disks: disks == max(w.tiles),
    "Evet, N numarayı N kez taşıdın.": lambda w, disk, n: w.tiles.count(disk) == n == w.table[disk],
    "Her disk, bir büyüğünün iki katı kadar oynuyor!": lambda w: all(
        w.tiles.count(disk) == 2 * w.tiles.count(disk + 1) for disk in range(1, max(w.tiles))
    ),
    "Kuralın bütün tabloya uyuyor: iki katının bir fazlası.": lambda w: (
        w.written == (2, 1) and all(b == 2 * a + 1 for a, b in pairwise(w.table.values()))
    ),
    "Bu kuralla N disk için N çıkıyor.": lambda w, disks, gives: (
        gives != fewest(disks)
        and gives
        in (w.written[0] ** disks - w.written[1], w.written[0] * fewest(disks - 1) + w.written[1])
    ),
    "Tablonda N yazıyor.": lambda w, count: count in w.table.values(),
    "Disk sayısı kadar!": lambda w: w.written == (max(w.table),),
    "N tane 2’nin çarpımı kısaca 2⁵ yazılır.": lambda w, twos: twos == 5,
    "Formülü kendin buldun: n disk, 2ⁿ − 1 hamle.": lambda w: (
        w.written == (2, 1) and all(count == 2**n - 1 for n, count in w.table.items())
    ),
    "Evet: N − 1 = N.": lambda w, power, count: w.written == (count,) == (power - 1,),
    "Yaklaşık N milyar yıl sürer!": lambda w, billions: (
        round(fewest(64) / 31_556_952 / 1e9) == billions
    ),
}


def judge_discovery(text, worked):
    """For each sentence of the text that has a claim, its wording and whether it holds."""
    for sentence in re.split(r"(?<=[.!?]) ", text):
        for wording, claim in DISCOVERY_CLAIMS.items():
            pattern = re.sub(r"\bN\b", lambda _: r"(-?[\d.]*\d)", re.escape(wording))
            if match := re.fullmatch(pattern, sentence):
                yield wording, claim(worked, *(int(n.replace(".", "")) for n in match.groups()))
