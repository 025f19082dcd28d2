"""What each line of the stages on boxes asserts, judged by the rules and not by the engine."""

from engine.lesson_claims import CLAIMS as OTHER_CLAIMS
from engine.lesson_claims import Showing
from engine.stars_checker import cells

CLAIMS = dict(OTHER_CLAIMS)


class BoxShowing(Showing):
    """With the boxes and the tool. `touched` has the cells of the move that the line answers."""

    def __init__(self, sight, picture, boxes, is_tool_on, wants_boxes, touched):
        super().__init__(sight, picture, "group", min(touched, default=None))
        self.is_tool_on, self.wants_boxes, self.touched = is_tool_on, wants_boxes, touched
        self.boxes = [(cells(area, sight.size), stars) for area, stars in boxes]
        [self.solution] = sight.solutions()

    @property
    def wrong_boxes(self):
        return [(area, n) for area, n in self.boxes if len(area & self.solution) != n]

    @property
    def red_boxes(self):
        return [
            (area, n) for area, n in self.boxes if not area & (self.sight.free | self.sight.stars)
        ]

    @property
    def only_box(self):
        [(area, _)] = self.boxes
        return area

    def left_by(self, star):
        return self.sight.open_beside({star}) | {star}

    @property
    def ruled_out_by_box(self):
        return self.sight.one.cells.difference(*map(self.left_by, self.only_box))

    def frames_a_new_region(self):
        return self.frames_are(1, "region") and (self.framed, 1) not in self.boxes


def claim(line, turkish, english, holds):
    CLAIMS[f"course.say.{line}"] = ({"tr": turkish, "en": english}, holds)


def _is_a_strip(s):
    is_straight = any(len(set(side)) == 1 for side in zip(*s.framed, strict=True))
    return s.frames_a_new_region() and is_straight and s.is_tool_on


def _tries_a_place(s):
    return s.trial in s.only_box & s.sight.free and s.crosses and not s.crosses & s.left_by(s.trial)


def _holds_two_regions(s):
    area = s.boxes[0][0]
    inside = [region for region in s.sight.units["region"] if region <= area]
    return len(inside) == 2 and set().union(*inside) == area


def _a_lone_cell_shrinks_a_box(s):
    [(cell,)] = (region for region in s.sight.lacking("region") if len(region) == 1)
    return any(area - s.left_by(cell) for area, _ in s.boxes)


# The tool
claim("box_tool_on", "düğmesine bas", "press the Box", lambda s: s.wants_boxes and not s.is_tool_on)
claim("box_tool_off", "kapansın", "turn it off", lambda s: s.is_tool_on and not s.wants_boxes)

# Drawing
claim(
    "meet_box",
    "yeri belli değil",
    "cannot tell where",
    lambda s: s.frames_a_new_region() and not s.framed & s.sight.last_cells(),
)
claim("box_slide", "öbür ucuna kaydır", "Slide from", _is_a_strip)
claim("box_by_keys", "Shift", "Shift", _is_a_strip)
claim("box_one", "Bu bölgeyi", "this region", lambda s: s.frames_a_new_region())
claim(
    "box_each", "her bölgeye", "each", lambda s: s.frames and s.frames_are(len(s.frames), "region")
)
claim("box_drawn", "bir yıldız var", "one star", lambda s: s.boxes and not s.wrong_boxes)
claim("box_other", "orada da bir", "there too", lambda s: s.touched in s.sight.one.units)
claim("box_no_tap", "yetmez", "not enough", lambda s: _is_a_strip(s) and len(s.touched) == 1)
claim(
    "box_too_big",
    "yalnızca bu bölgenin",
    "Only this region",
    lambda s: s.frames_a_new_region() and s.red == s.touched - s.framed != set(),
)
claim(
    "box_too_small",
    "küçük kaldı",
    "too small",
    lambda s: s.frames_a_new_region() and s.touched < s.framed == s.rings | s.touched,
)
claim(
    "box_no_new", "Bu kutuya dokun", "Tap this", lambda s: s.framed in [a for a, _ in s.wrong_boxes]
)
claim(
    "box_is_right",
    "içinde bir yıldız",
    "holds one star",
    lambda s: (s.framed, 1) in s.boxes and s.framed == s.touched in s.sight.one.units,
)

# Shrinking and settling
claim("meet_settle", "bir yıldız saklı", "hides one", lambda s: s.boxes and not s.wrong_boxes)
claim("settle", "İki kutu", "both boxes", lambda s: len(s.boxes) == 2 and not s.wrong_boxes)
claim("box_watch", "Tek kareli", "of one cell", _a_lone_cell_shrinks_a_box)
claim(
    "box_shrunk",
    "Tek karesi kaldı",
    "one cell left",
    lambda s: any(len(area & s.sight.free) == 1 < len(area) for area, _ in s.boxes),
)
claim(
    "box_settled",
    "tamamlanır",
    "complete",
    lambda s: all(len(area & s.sight.stars) == n for area, n in s.boxes),
)

# Ruling out
claim("meet_rule_out", "nokta bulabilirsin", "find dots", lambda s: s.ruled_out_by_box)
claim("rule_out", "Hepsine", "Dot them all", lambda s: s.ruled_out_by_box - s.sight.dots)
claim("box_try", "burada olursa", "is here", _tries_a_place)
claim("box_try_too", "olursa da", "either", _tries_a_place)
claim(
    "box_ruled_out",
    "beş kareye",
    "five cells",
    lambda s: len(s.ruled_out_by_box & s.sight.dots) == 5,
)
claim("box_own_cell", "içinde", "inside", lambda s: s.touched & s.rings & s.only_box)
claim(
    "box_spares",
    "yıldız gelebilir",
    "can still go",
    lambda s: s.trial in s.only_box and set() < s.rings <= s.touched & s.left_by(s.trial),
)

# Tapping
claim("meet_box_of_two", "iki bölge", "two regions", _holds_two_regions)
claim("box_tap", "2 olur", "becomes 2", lambda s: _holds_two_regions(s) and s.boxes[0][1] == 1)
claim("box_of_two", "iki yıldız", "two stars", lambda s: s.boxes[0][1] == 2 and not s.wrong_boxes)
claim("meet_red_box", "yer yok", "no room", lambda s: len(s.red_boxes) == 1)
claim("box_tap_red", "önce 2", "first it", lambda s: [n for _, n in s.red_boxes] == [1])
claim("box_tap_again", "silinir", "it goes", lambda s: [n for _, n in s.red_boxes] == [2])
