"""The drawings of the picture: what every player has, and how each layer of a preview looks.

Colours are attributes and not styles, so that the picture can leave the page as a file.
"""

from kuleyildiz.sky.layers import Spot, Stamp, scattered, stamp_paths
from kuleyildiz.web.markup import Attribute, Content, Markup, join, tag
from kuleyildiz.web.ui.icons import PATHS

NIGHT = "#12103a"
"""The top of the sky. sky.css repeats this and `GROUND`."""
GROUND = "#151339"
STARLIGHT, GOLD, LAMP = "#fff6d8", "#ffc531", "#ffe28a"
WOOD_LIGHT, WOOD, WOOD_DARK, BARK = "#e8b878", "#c68e4f", "#9a6532", "#5d3720"
TILE, TILE_DARK = "#e2603f", "#b8432f"
DISKS = ("#f7887a", "#fbab55", "#f7d358", "#92cf6e", "#55c9bb", "#6db2f2", "#a999f2", "#ee93c6")
POLE_STAR = Spot(0, -596)
DUST = 260


def _fill(colour: str, d: str, **attributes: Attribute) -> Markup:
    return tag("path", d=d, fill=colour, **attributes)


def _line(colour: str, width: float, d: str, **attributes: Attribute) -> Markup:
    return tag("path", d=d, stroke=colour, stroke_width=width, **attributes)


def _dot(colour: str, radius: float, y: float = 0, **attributes: Attribute) -> Markup:
    return tag("circle", cy=y or None, r=radius, fill=colour, **attributes)


def _sparkle(colour: str, r: float) -> Markup:
    return _fill(colour, f"M0-{r}Q0 0 {r} 0Q0 0 0 {r}Q0 0-{r} 0Q0 0 0-{r}")


def _star(transform: str) -> Markup:
    star = _fill(GOLD, PATHS["star"], stroke=LAMP, stroke_width=1.4, transform="translate(-12 -12)")
    return tag("g", star, transform=transform)


def news_emblems() -> Markup:
    """What flies from a won game that has no figure: a star, or a little tower."""
    tower = (
        _fill(WOOD_LIGHT, "M-13-18h26L16 26h-32z"),
        _fill(TILE, "M-16-20Q-5-30 0-47Q5-30 16-20z"),
        _line(DISKS[0], 6, "M-15-18h30"),
        _line(DISKS[1], 6, "M-18 4h36"),
        _line(DISKS[2], 6, "M-22 26h44"),
        _line(BARK, 7, "M0-8v2M0 15v4"),
    )
    return join(
        tag("g", _star("translate(0 -9) scale(3)"), id="news-star"),
        tag("g", tower, id="news-tower"),
    )


class Scenery:
    """`name` begins every id, because two pictures may be in one page."""

    def __init__(self, name: str, layers: dict[str, str]) -> None:
        self._name = name
        self._layers = layers

    def url(self, id: str) -> str:
        return f"url(#{self._name}-{id})"

    def definitions(self) -> Markup:
        def stops(*colours: tuple[float, str, float]) -> Content:
            return [tag("stop", offset=at, stop_color=c, stop_opacity=o) for at, c, o in colours]

        name = self._name
        dusk = (0, NIGHT, 1), (0.45, "#241d66", 1), (0.82, "#3b2a82", 1), (1, "#b2608f", 1)
        glow = (0, LAMP, 0.55), (0.4, GOLD, 0.18), (1, GOLD, 0)
        haze = (0, "#b9acff", 0.2), (1, "#b9acff", 0)
        markers = (
            tag("marker", art, id=f"{name}-{id}", markerUnits="userSpaceOnUse", overflow="visible")
            for id, art in self._stamps().items()
        )
        return tag(
            "defs",
            tag("linearGradient", stops(*dusk), id=f"{name}-dusk", x2=0, y2=1),
            tag("radialGradient", stops(*glow), id=f"{name}-glow"),
            tag("radialGradient", stops(*haze), id=f"{name}-haze"),
            markers,
        )

    def heavens(self) -> Markup:
        """All that lies behind the constellations. It reaches well past the picture's edges."""
        spots = (scattered(index, 1000) for index in range(1, DUST))
        dust = [Stamp("dust", Spot(x * 6 // 5, y * 45 // 100 - 540)) for x, y in spots]
        return join(
            _fill(NIGHT, "M-3000-2000h6000V0h-6000z"),
            _fill(self.url("dusk"), "M-3000-750h6000V0h-6000z"),
            tag(
                "ellipse",
                cy=-330,
                rx=1150,
                ry=190,
                fill=self.url("haze"),
                transform="rotate(-11)",
                opacity=0.6,
            ),
            tag("ellipse", cy=-130, rx=330, ry=330, fill=self.url("glow"), opacity=0.55),
            tag("path", d=stamp_paths(dust)["dust"], marker_mid=self.url("dust")),
            _dot(self.url("glow"), 118, POLE_STAR.y),
            _star(f"translate(0 {POLE_STAR.y}) scale(3.7)"),
            self._stamped("star", "sparkle", "bright-star", "week"),
        )

    def land(self) -> Markup:
        far = "M-3000-20" + "q150-70 300-12t300 12" * 10 + "V200H-3000z"
        near = (
            "M-3000 22H-1500q250-50 500-14t420-6 340 14Q-130-6 0-6"
            "T240 14q150-30 330-10t430-6 500 24H3000V200H-3000z"
        )
        front = "M-3000 60H-1300q300-22 600-4T0 62t650-8 650 6H3000V2000H-3000z"
        groves = (-930, -885, -850, -610, -575, -372, -338, 352, 388, 560, 790, 828, 868, 950)
        pines = [Stamp("pine", Spot(x, 12 + scattered(x, 9).y)) for x in groves]
        return join(
            _fill("#3a2a78", far),
            tag("path", d=stamp_paths(pines)["pine"], marker_mid=self.url("pine")),
            _fill("#221c56", near),
            self._layer("garland", stroke="#8f7bc4", stroke_width=2),
            self._stamped("pennant", "fine-pennant", "bulb", "fine-bulb"),
            _fill(GROUND, front),
            tag("ellipse", cy=14, rx=190, ry=44, fill=self.url("glow"), opacity=0.7),
            self._stamped("house", "telescope", "flag", "firefly", "fine-firefly"),
        )

    def tower(self) -> Markup:
        balconies = (
            self._layer(f"balcony-{number}", stroke=colour, stroke_width=15)
            for number, colour in enumerate(DISKS, start=1)
        )
        return tag(
            "g",
            self._layer("walls", fill=WOOD_LIGHT),
            self._layer("planks", stroke=WOOD, stroke_width=1.6, stroke_linecap="butt"),
            self._layer("shade", fill=WOOD_DARK, opacity=0.42),
            self._layer("gilding", stroke=GOLD, stroke_width=4),
            self._stamped("roof", "window", "fine-window"),
            _fill(BARK, "M-17 2v-24a17 17 0 0 1 34 0V2z"),
            _fill(LAMP, "M-12 2v-24a12 12 0 0 1 24 0V2z"),
            _line(WOOD_DARK, 12, "M-92 7H92"),
            _line(WOOD, 8, "M-26 13h52M-34 21h68"),
            balconies,
            self._stamped("lantern", "fine-lantern", "light", "fine-light"),
        )

    def icon(self) -> Markup:
        """The tower close up, with the star beside it, on a square of 440 around (0, -170)."""
        return join(
            _fill(NIGHT, "M-400-600h800V200h-800z"),
            _fill(self.url("dusk"), "M-400-480h800V36h-800z"),
            tag(
                "g",
                _dot(self.url("glow"), 130),
                _star("scale(6.4)"),
                transform="translate(104 -272)",
            ),
            _fill(GROUND, "M-400 50Q-60-50 400 50V200h-800z"),
            tag("g", self.tower(), transform="translate(-58 0)"),
        )

    def _layer(self, name: str, **attributes: Attribute) -> Markup:
        return tag("path", d=self._layers.get(name), data_layer=name, **attributes)

    def _stamped(self, *names: str) -> Markup:
        return join(self._layer(name, marker_mid=self.url(name)) for name in names)

    def _stamps(self) -> dict[str, Content]:
        def glow(radius: int, y: int = 0) -> Markup:
            return _dot(self.url("glow"), radius, y)

        def lantern(colour: str, heart: str) -> Content:
            body = tag("ellipse", cy=16, rx=7, ry=8.5, fill=colour)
            return (
                _line(BARK, 2, "M0 0v8"),
                body,
                _line(heart, 4, "M0 13v6"),
                _line(colour, 2, "M0 25v5"),
            )

        arch = "M-8 12V-4a8 8 0 0 1 16 0v16z"
        return {
            "dust": _dot("#cfc6ff", 1.2, opacity=0.45),
            "pine": _fill("#1d1850", "M0-74l15 28h-7l15 26h-9L30 8h-60l16-28h-9l15-26h-7z"),
            "star": (glow(7), _dot(STARLIGHT, 2.3)),
            "sparkle": (glow(9), _sparkle(LAMP, 8)),
            "bright-star": (glow(13), _sparkle(STARLIGHT, 11)),
            "week": (
                glow(26),
                _fill("#ff9d4d", "M-5 10L-8-3a8 8 0 0 1 16 0L5 10z"),
                _line(LAMP, 5, "M0 2v5"),
            ),
            "roof": (
                _fill(TILE, "M-58-4Q-18-38 0-112Q18-38 58-4z"),
                _fill(TILE_DARK, "M0-112Q18-38 58-4H24Q8-44 0-112"),
                _dot(GOLD, 6, -112),
                _dot(BARK, 10, -32),
                _dot(LAMP, 6.5, -32),
            ),
            "window": _fill("#f6a95a", "M-7-8H7V9H-7z", stroke=BARK, stroke_width=3),
            "fine-window": (
                glow(22),
                _fill(STARLIGHT, arch),
                _line(BARK, 2.6, arch),
                _line(BARK, 1.4, "M0-11v22M-7 1H7"),
            ),
            "lantern": lantern(TILE, "#ffb067"),
            "fine-lantern": (glow(26, 16), lantern(GOLD, STARLIGHT)),
            "light": _dot("#fff", 2.4),
            "fine-light": (glow(11), _sparkle("#fff", 7)),
            "pennant": _fill(DISKS[4], "M-5 0H5L0 13z"),
            "fine-pennant": _fill(DISKS[0], "M-6 0H6L0 17z", stroke=GOLD, stroke_width=1.2),
            "bulb": _dot("#ffd9a8", 2.6, 2),
            "fine-bulb": (glow(13, 2), _dot(STARLIGHT, 3.2, 2)),
            "firefly": _dot("#b9e58f", 1.5, opacity=0.7),
            "fine-firefly": (glow(8), _dot(LAMP, 1.7)),
            "house": (
                glow(52, -16),
                _fill(WOOD_LIGHT, "M-21 0v-28h42V0z"),
                _fill(TILE, "M-27-27L0-48l27 21z", stroke=TILE, stroke_width=3),
                _fill(BARK, "M4 0v-18h10V0z"),
                _fill(STARLIGHT, "M-14-19h11v10h-11z", stroke=BARK, stroke_width=2),
            ),
            "telescope": (
                glow(46, -30),
                _line(WOOD, 4, "M-14 0L0-32 14 0M0-32V0"),
                _line(WOOD_LIGHT, 7, "M-20-24L4-39"),
                _line(GOLD, 13, "M0-37l20-12", stroke_linecap="butt"),
            ),
            "flag": (
                glow(46, -40),
                _line(WOOD_LIGHT, 4, "M8 0v-62"),
                _fill(GOLD, "M6-62h-36l9 11-9 11H6z"),
            ),
        }
