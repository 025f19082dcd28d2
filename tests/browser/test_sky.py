"""The picture on home: earning it, seeing it before Python, and taking it away."""

from opener import ACTION_TIMEOUT_MS
from playwright.sync_api import expect

from browser.players import Stars, follow_link
from browser.visits import entry, ours

LIT = "[data-constellation][data-lit]"
DRAWN = "document.querySelector('.sky-pane').innerHTML"
SHIFTS = """window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
  .observe({ type: "layout-shift", buffered: true });"""


def held(page):
    """The requests for the runtime, which wait until they are continued."""
    requests = []
    page.route("**/*.wasm", lambda route: requests.append(route))
    return requests


def let_through(page, requests):
    """On home the runtime is asked for only after the first frame."""
    for _ in range(ACTION_TIMEOUT_MS // 20):
        if not requests:
            page.wait_for_timeout(20)
    requests[0].continue_()


def test_a_constellation_is_earned_and_then_shows_before_python_with_no_shift(open_page):
    page = open_page(size=(360, 640), touch=True, init_script=SHIFTS)
    expect(page.locator("[data-constellation]")).to_have_count(72)
    expect(page.locator(LIT)).to_have_count(0)
    expect(page.locator("[data-action='share-sky']")).to_have_attribute("hidden", "")
    page.locator("[data-constellation='sock']").tap()
    expect(page.locator(".subtitle")).to_contain_text("Çorap · 6×6 · Başlangıç")
    Stars(page).win()
    expect(page.get_by_role("img", name="Çorap artık gökyüzünde parlıyor!")).to_be_visible()
    expect(page.locator(".subtitle")).to_have_css("opacity", "0")
    expect(page.locator("dialog .night-sky use[href$='sock']")).to_be_visible()

    # Home has not been opened since the win.
    requests = held(page)
    page.evaluate("history.replaceState(null, '', '#/')")
    page.reload(wait_until="commit")
    expect(page.locator(LIT)).to_have_accessible_name("Çorap")
    expect(page.locator(LIT)).to_be_in_viewport(ratio=1)
    early = page.evaluate(DRAWN)
    assert page.get_attribute("html", "data-ready") is None
    let_through(page, requests)
    open_page.wait_until_ready(page)
    expect(page.locator(".sky-note")).to_have_text("1/72 takımyıldız · 1 yıldız")
    place = page.get_attribute(LIT, "transform")
    expect(page.locator(".sky-arrival")).to_have_attribute("transform", place)
    page.eval_on_selector(".sky-arrival", "ring => ring.removeAttribute('transform')")
    assert (page.evaluate(DRAWN), page.evaluate("shift")) == (early, 0)


def test_a_stored_preview_never_becomes_markup(open_page):
    open_page.expect_error("attribute d")
    preview = entry(lit='cat cat "><img>', layers={"walls": '"><img src=x>', '"]': 1}, news="")
    context = open_page("licenses.txt", storage=ours({"sky-preview": preview}), wait=False).context
    requests = held(context)
    page = open_page(context=context, wait=False)
    expect(page.locator("[data-layer='walls']")).to_have_attribute("d", '"><img src=x>')
    expect(page.locator(LIT)).to_have_count(1)
    expect(page.locator("img")).to_have_count(0)

    # Python then draws what was really earned.
    let_through(page, requests)
    open_page.wait_until_ready(page)
    expect(page.locator(LIT)).to_have_count(0)


def test_a_week_is_celebrated_once_and_the_picture_can_be_printed_and_shared(open_page):
    stored = {"streak": entry(runs="2026-01-01+7"), "figures": entry(ids="cat")}
    page = open_page(storage=ours(stored), init_script="window.print = () => {}")
    expect(page.locator(".sky-note[data-milestone]")).to_contain_text("Yedi gün üst üste")
    follow_link(page, "#/ilerleme")
    totals = page.locator(".poster").get_by_text("1/72 takımyıldız").locator("visible=true")
    expect(totals).to_have_count(1)
    page.get_by_role("button", name="Yazdır").click()
    page.emulate_media(media="print")
    expect(totals).to_have_count(1)
    expect(page.locator(".poster text").last).to_be_visible()
    expect(page.locator(".poster text").first).to_have_text("Kedi")
    expect(page.locator(".progress > :visible")).to_have_count(1)
    page.emulate_media(media="screen")

    follow_link(page, "#/")
    expect(page.locator(".sky-note")).to_have_text("1/72 takımyıldız · 7 yıldız")
    page.locator("[data-constellation='tulip']").focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator("[data-constellation]:focus:not([tabindex='0'])")).to_have_count(1)
    page.get_by_role("button", name="Gökyüzünü paylaş").click()
    page.wait_for_function("document.querySelector('dialog img')?.naturalWidth >= 1200")
