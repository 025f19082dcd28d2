"""Before Python runs: the first paint, real progress, and a message for each way to fail."""

import json
import re
import threading
from http import HTTPStatus

import pytest
from opener import PageOpener
from playwright.sync_api import expect

from kuleyildiz.text.catalog import Words
from tools import chromium
from tools.build.files import ROOT
from tools.host import Host, Reply

WASM = "pyodide.asm.wasm"
OLD_SAFARI = """
  delete String.prototype.replaceAll;
  MediaQueryList.prototype.addEventListener = undefined;
  window.Function = new Proxy(Function, {
    construct: (real, [source]) => new real(source.replace("static {", "static ? {")),
  });
"""
BARS_MATCH_PAGE = """() => {
  const { style } = document.createElement("p");
  style.color = document.querySelector("meta[name='theme-color']").content;
  return style.color === getComputedStyle(document.documentElement).backgroundColor;
}"""


def tamper_with(host, name, change):
    host.tamper = lambda path, reply: change(reply) if path.endswith(f"/{name}") else reply


def expect_failure(page, reason, language="tr"):
    alert = page.get_by_role("alert")
    expect(alert).to_contain_text(Words(language)(f"start.{reason}"), timeout=60_000)
    expect(alert).to_be_visible()
    return alert


@pytest.fixture
def open_failing(open_page):
    # A failing start logs all sorts of errors. Reaching for another origin must not be among them.
    open_page.expect_error(r"(?s)\A(?!.*Content Security Policy)")
    return lambda address="#/hanoi", **options: open_page(address, wait=False, **options)


@pytest.fixture
def held_runtime(host):
    """The WebAssembly is not sent until this event is set."""
    release = threading.Event()
    tamper_with(host, WASM, lambda reply: release.wait() and reply)
    yield release
    release.set()


def test_a_slow_download_shows_the_rules_and_progress_and_is_no_failure(
    open_page, host, held_runtime
):
    host.compress = True  # the bar must count the files' own bytes
    page = open_page(url=host.url, wait=False)
    expect(page.get_by_text(Words()("page.hanoi_rules"))).to_be_visible()
    page.wait_for_function("document.getElementById('loading-bar').value > 0.05")
    assert page.evaluate("document.getElementById('loading-bar').value") < 0.2
    cards = page.locator(".game-card")
    before = [card.bounding_box() for card in cards.all()]

    held_runtime.set()
    open_page.wait_until_ready(page)
    assert page.evaluate("document.getElementById('loading-bar').value") == 1
    expect(page.locator("#loading")).to_be_hidden()
    assert [card.bounding_box() for card in cards.all()] == before


@pytest.mark.parametrize(
    ("address", "settings", "language", "theme"),
    [
        ("#/", {"language": "en", "theme": "dark"}, "en", "dark"),
        ("#/?lang=tr", {"language": "en", "theme": "light"}, "tr", "light"),
        ("#/?lang=constructor", {"language": "xx", "theme": "system"}, "tr", None),
        ("#/?lang=en", '{"language": ', "en", None),
    ],
)
def test_language_and_theme_are_set_before_python(
    open_page, host, held_runtime, address, settings, language, theme
):
    page = open_page(address, url=host.url, storage={"kuleyildiz:settings": settings}, wait=False)
    expect(page.get_by_text(Words(language)("page.stars_rules"))).to_be_visible()
    assert page.get_attribute("html", "lang") == language
    assert page.get_attribute("html", "data-theme") == theme
    assert page.evaluate("kuleyildiz.languages")[0] == "tr"


def test_the_browsers_bars_take_the_pages_colour_in_every_theme(open_page, host, held_runtime):
    page = open_page(url=host.url, color_scheme="dark", wait=False)
    page.wait_for_selector("h1")

    def paper():
        page.wait_for_function(BARS_MATCH_PAGE)
        return page.get_attribute("meta[name='theme-color']", "content")

    dark = paper()
    page.emulate_media(color_scheme="light")
    light = paper()
    assert light != dark
    page.evaluate("document.documentElement.dataset.theme = 'dark'")
    assert paper() == dark
    page.emulate_media(color_scheme="dark")
    page.evaluate("document.documentElement.dataset.theme = 'light'")
    assert paper() == light


def test_a_game_chosen_while_python_loads_is_the_one_that_opens(open_page, host, held_runtime):
    page = open_page(url=host.url, wait=False)
    page.click("a[href='#/hanoi']")
    expect(page.locator("html")).to_have_attribute("data-opening", "hanoi")
    held_runtime.set()
    open_page.wait_until_ready(page)
    expect(page.locator("[data-disk='1']")).to_be_visible()


@pytest.mark.parametrize(
    "name",
    [
        WASM,
        "python_stdlib.zip",
        "pyodide.asm.mjs",
        "core.js",
        "pyscript.toml",
        "main.py",
        "game.zip",
    ],
)
def test_a_missing_file_is_named(open_failing, host, name):
    tamper_with(host, name, lambda _: Reply(b"", status=HTTPStatus.NOT_FOUND))
    expect(expect_failure(open_failing(url=host.url), "missing")).to_contain_text(name)


@pytest.mark.parametrize("name", [WASM, "pyodide.mjs"])
def test_a_file_of_the_wrong_type_is_named(open_failing, host, name):
    tamper_with(host, name, lambda reply: reply._replace(content_type="text/plain"))
    alert = expect_failure(open_failing("#/?lang=en", url=host.url), "type", "en")
    expect(alert).to_contain_text(name)


@pytest.mark.parametrize(
    ("names", "damage", "reason"),
    [
        (WASM, lambda reply: reply._replace(hang_up_after=100_000), "download"),
        ((".zip", WASM), lambda reply: reply._replace(body=reply.body[:1000]), "download"),
        ((".zip", ".mjs"), lambda _: Reply(b"", status=HTTPStatus.NOT_FOUND), "missing"),
        ("pyodide.asm.mjs", lambda reply: reply._replace(body=reply.body[:1000]), "error"),
    ],
    ids=["connection lost", "half-uploaded files", "cached 404s", "half-uploaded script"],
)
def test_one_retry_is_enough_once_the_host_is_repaired(
    open_page, open_failing, host, names, damage, reason
):
    host.tamper = lambda path, reply: damage(reply) if path.endswith(names) else reply
    page = open_failing(url=host.url)
    alert = expect_failure(page, reason)

    host.tamper = lambda path, reply: reply
    with page.expect_navigation():
        alert.get_by_role("button", name="Yeniden dene").click()
    open_page.wait_until_ready(page)


def test_webassembly_that_the_browser_refuses(open_failing, host):
    tamper_with(host, WASM, lambda reply: reply._replace(body=b"????" + reply.body[4:]))
    expect_failure(open_failing(url=host.url), "engine")


def test_an_exception_in_python_is_shown_with_its_traceback(open_failing, host):
    program = b"import json\njson.loads('<b>')\n"
    tamper_with(host, "main.py", lambda reply: reply._replace(body=program.ljust(len(reply.body))))
    alert = expect_failure(open_failing(url=host.url), "error")
    expect(alert).to_contain_text('json/decoder.py", line')
    expect(alert).to_contain_text("JSONDecodeError")


@pytest.mark.parametrize(
    ("ageing", "reason", "named"),
    [
        ("delete window.WebAssembly", "browser", "WebAssembly"),
        ("CSS.supports = (_, value) => !value.includes('cq')", "old", "container units"),
        (OLD_SAFARI, "old", "static blocks"),
    ],
    ids=["no WebAssembly", "Chrome 104", "Safari 13"],
)
def test_a_browser_that_cannot_play_is_told_why_before_any_download(
    open_failing, host, ageing, reason, named
):
    page = open_failing(url=host.url, init_script=ageing)
    alert = expect_failure(page, reason)
    expect(alert).to_contain_text(named)
    expect(alert.get_by_role("button")).to_have_count(0)
    page.wait_for_load_state()
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert [name for name in fetched if re.search("/(pyodide|pyscript|game)-", name)] == []
    alert.get_by_role("link", name="Hanoi").click()
    expect(page.locator("h1")).to_contain_text("Hanoi Kuleleri")


def test_the_style_sheet_has_nothing_that_chrome_109_would_drop(site):
    style = re.search("<style>(.*?)</style>", (site / "index.html").read_text("utf-8"), re.S)[1]
    assert not re.search(r"[{;}]&|light-dark\(|oklch\(|subgrid|@scope|\dlh\b", style)
    assert style.count("-webkit-mask:") == len(re.findall("[{;]mask:", style))


def test_without_javascript(open_failing):
    alert = open_failing(java_script_enabled=False).get_by_role("alert")
    expect(alert).to_be_visible()
    assert "JavaScript is off" in alert.inner_text()
    expect(alert.get_by_role("link", name="Hanoi")).to_have_count(2)


def test_opened_as_a_file(open_failing, site):
    expect_failure(open_failing(url=(site / "index.html").as_uri()), "file")


def test_an_unbuilt_checkout_served_or_opened_as_a_file(open_failing):
    with Host(ROOT) as checkout:
        for url in (checkout.url, (ROOT / "index.html").as_uri()):
            page = open_failing(url=url)
            page.wait_for_load_state()
            expect(page.get_by_role("alert")).to_contain_text("make play")


def test_the_game_starts_with_site_data_blocked(playwright, open_page, site_url, tmp_path):
    block_all = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(block_all))
    options = chromium.launch_options()  # the headless shell reads no preferences
    with playwright.chromium.launch_persistent_context(
        tmp_path, channel="chromium", **options
    ) as context:
        errors = []
        context.on("weberror", lambda event: errors.append(event.error))
        page = open_page("#/hanoi", context=context)
        assert page.evaluate("try { localStorage; 'allowed' } catch { 'blocked' }") == "blocked"
        page.keyboard.press("1")
        page.keyboard.press("3")
        expect(page.locator("[data-disk='1']")).to_have_attribute("data-on", "3")
        assert errors == []


def test_the_page_may_reach_only_its_own_origin(open_page, host):
    open_page.expect_error("Content Security Policy")
    page = open_page()
    reach = "url => fetch(url, {mode: 'no-cors'}).then(() => 'reached', () => 'refused')"
    assert page.evaluate(reach, page.url) == "reached"
    assert page.evaluate(reach, host.url) == "refused"
    assert host.sent == []


def test_expected_errors_never_excuse_a_request_to_another_origin(browser, site_url, host):
    opener = PageOpener(browser, site_url)
    opener.expect_error("")
    opener("licenses.txt", wait=False).goto(f"{host.url}licenses.txt")
    opener.close()
    assert f"Request to another origin: {host.url}licenses.txt" in opener.unexpected_problems()
