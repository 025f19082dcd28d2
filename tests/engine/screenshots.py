"""Screenshots of imaginary games, each in a style of its own. No font is used."""

from colorsys import hls_to_rgb
from io import BytesIO
from math import cos, dist, pi, sin
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from kuleyildiz.stars.formats.screenshots.screenshot import Screenshot, reading_size

STYLES = ["colours and walls", "colours", "tiles", "bare colours", "walls", "dashes", "few colours"]


class DrawnBoard(NamedTuple):
    image: Image.Image
    region_of: tuple[int, ...]
    stars: int
    dots: int
    style: str


def as_screenshot(image):
    """What the browser hands over."""
    scaled = image.convert("RGBA").resize(reading_size(*image.size), Image.Resampling.BILINEAR)
    return Screenshot(*scaled.size, scaled.tobytes())


def neighbours(cell, size):
    row, column = divmod(cell, size)
    around = ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
    return [r * size + c for r, c in around if 0 <= r < size and 0 <= c < size]


def grown_regions(size, random):
    owner = {cell: n for n, cell in enumerate(random.sample(range(size * size), size))}
    edge = list(owner)
    while edge:
        cell = edge.pop(random.randrange(len(edge)))
        for near in neighbours(cell, size):
            if near not in owner:
                owner[near] = owner[cell]
                edge.append(near)
    numbers = {}
    return tuple(numbers.setdefault(owner[cell], len(numbers)) for cell in range(size * size))


def palette(count, random, lightness):
    """Colours that a person could tell apart."""
    colours = []
    while len(colours) < count:
        shade = hls_to_rgb(random.random(), random.uniform(*lightness), random.uniform(0.2, 0.95))
        colour = tuple(round(255 * channel) for channel in shade)
        if all(dist(colour, other) > 32 for other in colours):
            colours.append(colour)
    return colours


def grey(value):
    return (value,) * 3


def draw_mark(pen, shape, x, y, pitch, ink):
    def at(points):
        return [(x + across * pitch, y + down * pitch) for across, down in points]

    if shape in ("star", "gold star"):
        radii = [0.36, 0.17] * 5
        points = at((r * sin(n * pi / 5), -r * cos(n * pi / 5)) for n, r in enumerate(radii))
        pen.polygon(points, ink if shape == "star" else "#fc3", ink, max(1, round(pitch / 22)))
    elif shape == "crown":
        top = [(-0.28, -0.14), (-0.12, 0), (0, -0.24), (0.12, 0), (0.28, -0.14)]
        pen.polygon(at([*top, (0.2, 0.22), (-0.2, 0.22)]), ink)
    elif shape in ("disc", "dot"):
        pen.circle((x, y), pitch * (0.3 if shape == "disc" else 0.08), ink)
    else:
        arm = 0.11 if shape == "small cross" else 0.24
        for slope in (1, -1):
            pen.line(at([(-arm, -arm * slope), (arm, arm * slope)]), ink, round(pitch / 16))


def draw_board(region_of, size, style, random, is_dark):
    """The board at twice its size, with its rim, and its stars and dots."""
    pitch = 2 * random.randint(max(26, 240 // size), 1000 // size)
    thin = random.randint(2, max(2, pitch // 36))
    thick = random.randint(max(thin * 2 + 1, pitch // 22), max(thin * 2 + 2, pitch // 8))
    is_night = is_dark and random.random() < 0.5
    ink = grey(random.randint(215, 255) if is_night else random.randint(0, 50))
    colours = palette(max(region_of) + 1, random, (0.15, 0.42) if is_night else (0.55, 0.88))
    if style in ("walls", "dashes"):
        colours = [grey(random.randint(15, 50) if is_night else random.randint(232, 255))] * 26
    elif style == "few colours":
        colours = [colours[region % 3] for region in range(size)]
    has_rim = style != "bare colours" and (random.random() < 0.85 or style == "dashes")
    rim = thick if has_rim else 0
    gutter = grey(20 if is_dark else 255)
    image = Image.new("RGB", (size * pitch + 2 * rim,) * 2, gutter if style == "tiles" else ink)
    pen = ImageDraw.Draw(image, "RGBA")
    corners = [(rim + cell % size * pitch, rim + cell // size * pitch) for cell in range(size**2)]

    gap, radius = (thick // 2, random.randint(0, pitch // 6)) if style == "tiles" else (0, 0)
    for (x, y), region in zip(corners, region_of, strict=True):
        box = (x + gap, y + gap, x + pitch - 1 - gap, y + pitch - 1 - gap)
        pen.rounded_rectangle(box, radius, colours[region])
    if style not in ("tiles", "bare colours"):
        faded = (*ink, random.choice([60, 110, 255]))
        for line in range(rim + pitch, rim + size * pitch, pitch):
            dash = pitch // 10 if style == "dashes" else image.width
            for start in range(0, image.width, 2 * dash):
                pen.line((line, start, line, start + dash), faded, thin)
                pen.line((start, line, start + dash, line), faded, thin)
    if style in ("colours and walls", "walls", "dashes", "few colours"):
        for cell, (x, y) in enumerate(corners):
            if cell % size and region_of[cell] != region_of[cell - 1]:
                pen.line((x, y - thick // 2, x, y + pitch + thick // 2), ink, thick)
            if cell >= size and region_of[cell] != region_of[cell - size]:
                pen.line((x - thick // 2, y, x + pitch + thick // 2, y), ink, thick)

    star = random.choice(["star", "gold star", "crown", "disc"])
    dot = random.choice(["dot", "small cross", "large cross"])
    share, stars, dots = random.choice([0, 0.1, 0.4, 0.9]), 0, 0
    for cell, (x, y) in enumerate(corners):
        if cell // size % 2 == cell % size % 2 == 0 and random.random() < share * 2 / size:
            stars |= 1 << cell
        elif random.random() < share:
            dots |= 1 << cell
        if (stars | dots) >> cell & 1:
            shape = star if stars >> cell & 1 else dot
            draw_mark(pen, shape, x + pitch / 2, y + pitch / 2, pitch, ink)
    return image.reduce(2), stars, dots


def heavy_board(region_of, size, random):
    """Small cells between black lines of several widths, each a little out of its place."""
    pitch, colours = random.randint(30, 44), palette(size, random, (0.55, 0.88))
    xs, ys = ([n * pitch + random.randint(2, 5) for n in range(size + 1)] for _ in range(2))
    image = Image.new("RGB", (xs[-1] + 4, ys[-1] + 4))
    pen = ImageDraw.Draw(image)
    for cell, region in enumerate(region_of):
        row, column = divmod(cell, size)
        pen.rectangle((xs[column], ys[row], xs[column + 1], ys[row + 1]), colours[region])
    for x, y in zip(xs, ys, strict=True):
        pen.line((x, 0, x, image.height), "black", random.choice([3, 6, 7]))
        pen.line((0, y, image.width, y), "black", random.choice([3, 6, 7]))
    return image


def glowing_board(region_of, size, stars, random):
    """Pale colours with faint lines, and stars whose glow reaches over most of their cells."""
    pitch, colours = 64, palette(size, random, (0.78, 0.9))
    image = Image.new("RGB", (size * pitch,) * 2)
    glow, pen = Image.new("L", image.size), ImageDraw.Draw(image)
    centres = [((cell % size + 0.5) * pitch, (cell // size + 0.5) * pitch) for cell in stars]
    for cell, region in enumerate(region_of):
        x, y = cell % size * pitch, cell // size * pitch
        pen.rectangle((x, y, x + pitch, y + pitch), colours[region], grey(170))
    for centre in centres:
        ImageDraw.Draw(glow).circle(centre, 0.36 * pitch, 200)
    image.paste("crimson", mask=glow.filter(ImageFilter.GaussianBlur(pitch / 11)))
    for centre in centres:
        draw_mark(pen, "disc", *centre, pitch, "darkred")
    return image


def draw_clutter(pen, box, random, ink):
    """Buttons, rules and lines of something like text."""
    left, y, right, bottom = box
    while (height := random.randint(14, 90)) < bottom - y - 10 and right - left > 120:
        kind = random.choice(["buttons", "text", "text", "rule", "space"])
        if kind == "buttons":
            width = (right - left) // random.randint(1, 5)
            for x in range(left, right - width + 1, width):
                pen.rounded_rectangle((x + 5, y, x + width - 5, y + height), 7, None, ink, 2)
        elif kind == "text":
            letter = min(height, 34)
            for x in range(left, random.randint(left, right - letter), letter * 2 // 3):
                shape = random.choice([pen.ellipse, pen.rectangle, pen.line])
                shape((x, y, x + letter // 2, y + letter), ink)
        elif kind == "rule":
            pen.line((left, y, right, y), ink, 2)
        y += height + random.randint(8, 40)


def screenshot(seed):
    random = Random(seed)
    size, style, is_dark = random.randint(4, 15), random.choice(STYLES), random.random() < 0.4
    region_of = grown_regions(size, random)
    board, stars, dots = draw_board(region_of, size, style, random, is_dark)

    side, pitch = board.width, board.width // size
    left, top, right, bottom = random.choice(
        [
            [random.randint(0, 4) for _ in range(4)],
            [random.randint(0, 2 * pitch) for _ in range(4)],
            [pitch] * 4,  # A margin that looks like a ring of cells.
            [side // 20, random.randint(side // 4, side // 2), side // 20, side * 3 // 4],
            [random.randint(side // 4, side), side // 6, side // 2, side // 10],
        ]
    )
    page = palette(1, random, (0.04, 0.12) if is_dark else (0.95, 1))[0]
    image = Image.new("RGB", (left + side + right, top + side + bottom), page)
    pen, ink = ImageDraw.Draw(image), grey(200 if is_dark else 70)
    draw_clutter(pen, (left, 5, left + side, top - 8), random, ink)
    draw_clutter(pen, (left, top + side + 12, left + side, image.height), random, ink)
    draw_clutter(pen, (left + side + 20, 5, image.width - 5, image.height), random, ink)
    image.paste(board, (left, top))

    scale = random.uniform(max(0.6, 24 / pitch), 1.3)
    image = image.resize((round(image.width * scale), round(image.height * scale)))
    if random.random() < 0.6:
        image.save(file := BytesIO(), "JPEG", quality=random.randint(45, 95))
        image = Image.open(file)
    return DrawnBoard(image, region_of, stars, dots, style)
