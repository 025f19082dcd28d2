"""Every letter comes from the typeface that the site ships, whatever fonts the machine has."""

import json

from tools.build.files import PACKAGE

SHOW = """async ([letters, weight]) => {
  const sample = Object.assign(document.createElement("p"), { id: "sample", textContent: letters });
  sample.style.fontWeight = weight;
  document.getElementById("sample")?.remove();
  document.body.append(sample);
  sample.getBoundingClientRect();
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
}"""


def test_the_texts_and_a_turkish_title_need_no_other_font(open_page):
    texts = [json.loads(path.read_bytes()) for path in PACKAGE.glob("text/*/*.json")]
    letters = set(json.dumps(texts, ensure_ascii=False) + "4/B’nin ÂÎÛ âîû ĞÜŞİÖÇ (#1) & %50!")
    page = open_page(wait=False)
    page.wait_for_selector("h1")
    session = page.context.new_cdp_session(page)
    session.send("DOM.enable")
    session.send("CSS.enable")
    for weight, name in ((400, "Yildiz"), (700, "Yildiz-Bold")):
        page.evaluate(SHOW, ["".join(sorted(letters)), weight])
        root = session.send("DOM.getDocument")["root"]["nodeId"]
        sample = session.send("DOM.querySelector", {"nodeId": root, "selector": "#sample"})
        fonts = session.send("CSS.getPlatformFontsForNode", sample)["fonts"]
        assert [(font["postScriptName"], font["isCustomFont"]) for font in fonts] == [(name, True)]


def test_nothing_on_the_home_screen_moves_while_it_loads(open_page):
    watch = """window.shifts = [];
    new PerformanceObserver((list) => shifts.push(...list.getEntries().map(({ value }) => value)))
      .observe({ type: "layout-shift", buffered: true });"""
    assert sum(open_page(init_script=watch).evaluate("shifts")) < 0.001
