"""axe-core finds nothing on any screen, dialog or notice."""

from pathlib import Path

from browser.tour import start_tour

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# Best practices and the rules that are off by default too. Contrast is held to AA, not AAA.
VIOLATIONS = """async () => {
  const rules = Object.fromEntries(axe.getRules().map(({ ruleId }) =>
    [ruleId, { enabled: ruleId !== "color-contrast-enhanced" }]));
  const { violations } = await axe.run({ rules, resultTypes: ["violations"], preload: false });
  return violations.flatMap(rule => rule.nodes.map(node => `${rule.id} at ${node.target}`));
}"""


def test_axe_finds_nothing_anywhere_in_light_or_dark(open_page):
    page, stops = start_tour(open_page)
    page.evaluate(AXE.read_text())
    found = []
    for stop in stops:
        for theme in ("light", "dark"):
            page.emulate_media(color_scheme=theme)
            found += [f"{stop}, {theme}: {violation}" for violation in page.evaluate(VIOLATIONS)]
    assert not found, "\n".join(found)


def test_axe_finds_nothing_in_a_failure_to_start_until_a_nameless_button_is_added(open_page):
    open_page.expect_error("WebAssembly")
    page = open_page(init_script="delete window.WebAssembly", wait=False)
    failure = page.locator("#failure")
    failure.wait_for()
    page.evaluate(AXE.read_text())
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        assert page.evaluate(VIOLATIONS) == []

    failure.evaluate("failure => failure.append(document.createElement('button'))")
    assert any(violation.startswith("button-name") for violation in page.evaluate(VIOLATIONS))
