"""What must hold on whatever the page shows. Each inspection returns the faults that it finds."""

import json
import re
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path

from opener import UNPAINTED, adding_style

from tools.build.files import NODE_MODULES

USUAL = (390, 844)
PHONES = [(360, 640), (844, 390), USUAL]
ZOOMED = [(720, 450), (195, 422)]
# The usual size comes last, so that a round of them all leaves the page as it was.
SIZES = [*ZOOMED, (768, 1024), (1440, 900), (1920, 1080), *PHONES]
NOTCHES = {USUAL: {"top": 47, "bottom": 34}, (844, 390): {"left": 47, "right": 47, "bottom": 21}}

LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
# Spacing makes our typeface as wide as the widest that a device might put in its place.
WIDER_TYPE = "body *:not(svg *) { letter-spacing: 0.06em }"

# Best practices and the rules that are off by default too. Contrast is held to AA, not AAA.
AXE_VIOLATIONS = """async (tags) => {
  const values = axe.getRules(tags).map(({ ruleId }) => ruleId)
    .filter(rule => rule !== "color-contrast-enhanced");
  const runOnly = { type: "rule", values };
  const options = { runOnly, resultTypes: ["violations"], preload: false };
  const { violations } = await axe.run({ exclude: "main[hidden] .sky-pane" }, options);
  return violations.flatMap(rule => rule.nodes.map(node => `${rule.id} at ${node.target}`));
}"""

# Most of the page's elements are the strokes of home's sky. While home is hidden no rule applies to
# them, yet each rule would look at them all. What has a name or a role stays.
SET_STROKES_ASIDE = """() => {
  const matters = name => /^(id|role|tabindex|style|aria-.*)$/.test(name);
  const strokes = [...document.querySelectorAll("main[hidden] :is(path, rect, circle):empty")]
    .filter(stroke => !stroke.getAttributeNames().some(matters))
    .map(stroke => [stroke, stroke.parentNode, stroke.nextSibling]);
  for (const [stroke] of strokes) stroke.remove();
  window.putStrokesBack = () =>
    strokes.reverse().forEach(([stroke, parent, next]) => parent.insertBefore(stroke, next));
}"""

ALL_TEXT = """() => {
  const names = [...document.querySelectorAll("[aria-label], [title], textarea")]
    .filter(element => element.checkVisibility())
    .flatMap(element => [element.ariaLabel, element.title, element.value]);
  const spoken = document.querySelector("#announcer").textContent;
  return [document.title, document.body.innerText, spoken, ...names].join(" ");
}"""
NAMES = re.compile(r"Kule ve Yıldız|Türkçe|http\S+")


def add_style(page, *rules):
    page.evaluate(adding_style("".join(rules)))


@contextmanager
def styled(page, *rules):
    add_style(page, *rules)
    yield
    page.evaluate("void document.adoptedStyleSheets.pop()")


class Layout:
    """Gives the page each screen's size and notch, and finds what does not fit it."""

    def __init__(self, page):
        self._page = page
        self._session = page.context.new_cdp_session(page)
        self._size, self._notch = None, {}

    def resize(self, size):
        self._size, notch = size, NOTCHES.get(size, {})
        if notch != self._notch:
            self._notch = notch
            insets = dict.fromkeys(("top", "right", "bottom", "left"), 0) | notch
            self._session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        self._page.set_viewport_size({"width": size[0], "height": size[1]})

    def faults(self):
        screen = {"zoomed": self._size in ZOOMED, "notch": self._notch}
        found = self._page.evaluate(LAYOUT_FAULTS, screen)
        return ["{}×{}: {}".format(*self._size, fault) for fault in found]

    def faults_at_every_size_in_wider_type(self):
        found = []
        with styled(self._page, WIDER_TYPE, UNPAINTED):
            for size in SIZES:
                self.resize(size)
                found += self.faults()
        return found


def axe_violations(page):
    """In the light theme, and again in the dark one, which changes nothing but colours."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text())
        page.evaluate("axe.configure({ noHtml: true })")
    page.evaluate(SET_STROKES_ASIDE)
    found = []
    for theme, tags in (("dark", ["cat.color"]), ("light", [])):
        page.emulate_media(color_scheme=theme)
        found += [f"{theme}: {violation}" for violation in page.evaluate(AXE_VIOLATIONS, tags)]
    page.evaluate("putStrokesBack()")
    return found


def leftover_turkish(page):
    """Turkish words and decimal commas, and blanks that were not filled in."""
    text = NAMES.sub("", page.evaluate(ALL_TEXT))
    words = _words_in(text) & _vocabulary("tr") - _vocabulary("en")
    return [*re.findall(r"\w*[çğıöşüÇĞİÖŞÜ]\w+|\d,\d\b|[{|}]", text), *words]


def _words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", NAMES.sub("", text).lower()))


@cache
def _vocabulary(language):
    topics = (files("kuleyildiz.text") / language).iterdir()
    texts = (text for topic in topics for text in json.loads(topic.read_bytes()).values())
    return _words_in(" ".join(texts))
