"""The editor in the page: drawing by finger and by keys, and screenshots by every way in."""

import re
from io import BytesIO
from random import Random

from PIL import Image
from playwright.sync_api import expect

from browser.editor_tour import screenshot_file
from browser.opener import START_TIMEOUT_MS
from browser.players import Stars, address_of, follow_link
from browser.tour import press
from engine.screenshots import as_screenshot, draw_board
from engine.stars_boards import EASY, HARD, MEDIUM
from kuleyildiz.core.work import finish
from kuleyildiz.stars.board import Board, cells_of
from kuleyildiz.stars.formats.screenshots import read_screenshot

TRANSFER = """([kind, hex, text]) => {
  const data = new DataTransfer();
  if (text) data.setData("text/plain", text);
  else data.items.add(new File([Uint8Array.fromHex(hex)], "shot.png", { type: "image/png" }));
  const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
  const event = kind === "paste" ? new ClipboardEvent(kind, options) : new DragEvent(kind, options);
  return !document.activeElement.dispatchEvent(event);
}"""
# What the system does when the player shares to the app: it posts the form that the manifest gives.
SHARE_FORM = """async () => {
  const manifest = document.querySelector("link[rel=manifest]").href;
  const { action, method, enctype, params } = (await (await fetch(manifest)).json()).share_target;
  const make = (name, fields) => Object.assign(document.createElement(name), fields);
  const form = make("form", { action: new URL(action, manifest), method, enctype });
  form.append(make("input", { type: "file", name: params.files[0].name }));
  document.body.append(form);
}"""


def transfer(page, kind, content):
    """Paste or drop a text or a screenshot's bytes. Whether the page took it."""
    is_text = isinstance(content, str)
    return page.evaluate(TRANSFER, [kind, "" if is_text else content.hex(), is_text and content])


def expect_editor_with(stars, board):
    expect(stars.page.locator(".editor [data-cell]")).to_have_count(board.size**2)
    expect(stars.message).to_contain_text("Tek çözümü var")
    assert stars.board() == board.letter_rows()


def test_a_board_is_drawn_made_unique_and_won_from_its_link_in_another_profile(open_page):
    page = open_page("#/tasarla", size=(360, 640), touch=True)
    editor = Stars(page)
    press(page, "setup")
    editor.choose(size=5)
    press(page, "apply")
    for row, letter in enumerate("ABCD"):
        press(page, f"colour-{letter}")
        editor.drag((row, 0), (row, 4))
    page.locator("[data-cell='4,0']").focus()
    page.keyboard.type("eeeedz")
    expect(editor.message).to_contain_text("1 kare kaldı")
    press(page, "colour-E")
    editor.tap((4, 4))
    expect(editor.message).to_contain_text("Birden çok çözümü var")
    assert len(editor.cells_with("[data-differs]")) >= 4

    press(page, "suggest")
    expect(editor.message).to_contain_text("Tek çözümü var")
    drawn = editor.board()
    open_page.reload(page)
    expect(editor.message).to_contain_text("Tek çözümü var")
    assert editor.board() == drawn
    press(page, "more", "clear", "more", "drawings", "resume-0")
    expect(editor.message).to_contain_text("Tek çözümü var")
    assert editor.board() == drawn
    press(page, *["undo"] * 4, "more")
    expect(page.locator("[data-action='share']")).to_be_disabled()
    # A verdict that comes while the menu is open: here another tab paints the last cell.
    other = open_page("#/tasarla", context=page.context)
    other.locator("[data-cell='4,4']").focus()
    other.keyboard.type("e")
    expect(page.locator("[data-action='share']")).to_be_enabled()
    press(other, "suggest")
    expect(editor.message).to_contain_text("Tek çözümü var")
    press(page, "share")
    link = editor.dialog.get_by_role("textbox").input_value()

    friend = Stars(open_page(link[link.index("#") :]))
    assert len(friend.solution()) == 5
    friend.win()
    expect(friend.page.locator("dialog[data-result]")).to_be_visible()


def test_screenshots_and_texts_come_in_by_chooser_paste_and_drop(open_page):
    page = open_page(address_of(EASY))
    stars = Stars(page)
    stars.tap((0, 0))
    press(page, "more", "import")
    huge = Image.new("1", (9000, 6000))
    for file, cause in (
        ({"name": "notes.png", "mimeType": "image/png", "buffer": b"notes"}, "bir resim değil"),
        (screenshot_file(Image.new("RGB", (300, 500), "teal")), "kâğıt fotoğrafı"),
        (screenshot_file(huge), "50 megapiksel"),
    ):
        with page.expect_file_chooser() as chooser:
            press(page, "screenshot")
        chooser.value.set_files(file)
        expect(stars.dialog.get_by_role("alert")).to_contain_text(cause)
    assert (stars.board(), stars.stars()) == (EASY.letter_rows(), {(0, 0)})

    image, starred, dotted = draw_board(HARD.region_of, 8, "tiles", Random(5), is_dark=False)
    assert transfer(page, "paste", screenshot_file(image)["buffer"])
    expect_editor_with(stars, HARD)
    page.locator(".source").click()
    expect(page.locator("[data-laid-over] .overlay img")).to_be_visible()
    press(page, "play")
    expect(page.locator("[data-action='hint']")).to_be_visible()
    marks = [{divmod(cell, 8) for cell in cells_of(cells)} for cells in (starred, dotted)]
    assert all(marks) and [stars.stars(), stars.dots()] == marks

    page.go_back()
    expect_editor_with(stars, HARD)
    expect(page.locator(".source img")).to_be_visible()
    assert [stars.stars(), stars.dots()] == marks
    image, _, _ = draw_board(MEDIUM.region_of, 6, "walls", Random(2), is_dark=True)
    assert transfer(page, "drop", screenshot_file(image)["buffer"])
    expect_editor_with(stars, MEDIUM)
    assert transfer(page, "paste", "\n".join(HARD.letter_rows()))
    expect_editor_with(stars, HARD)

    follow_link(page, address_of(EASY))
    assert stars.stars() == {(0, 0)}
    press(page, "more", "import")
    stars.dialog.get_by_role("textbox").fill("G" + "\n".join(EASY.letter_rows())[1:])
    press(page, "open", "mend")
    expect(stars.message).to_contain_text("1 bölge fazla")


def test_our_own_screens_and_worksheets_are_read_and_a_played_board_opens(open_page):
    page = open_page(address_of(HARD), device_scale_factor=2, reduced_motion="reduce")
    stars = Stars(page)
    stars.tap((0, 2), (3, 3), (3, 3))
    shots = [page.screenshot()]
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 1280, "height": 720})
    shots.append(page.screenshot(type="jpeg", quality=70))
    press(page, "more", "edit")
    expect_editor_with(stars, HARD)
    press(page, "more", "print")
    expect(page).to_have_url(re.compile("#/yazdir"))
    printed = page.locator(".worksheet .board-drawing").first
    expect(page.locator("[data-action='print']")).to_be_enabled()
    shots.append(printed.locator("..").screenshot())

    follow_link(page, "#/tasarla")
    played = (HARD, {(0, 2)}, {(3, 3)})
    for shot, (board, *marks) in zip(shots, [played, played, (HARD, set(), set())], strict=True):
        press(page, "more", "clear")
        file = {"name": "ours", "mimeType": "image/png", "buffer": shot}
        page.locator("input[type=file]").set_input_files(file)
        expect_editor_with(stars, board)
        assert [stars.stars(), stars.dots()] == marks


def test_our_own_screens_are_read_with_notes_under_a_hint_and_with_a_mistake(open_page):
    page = open_page(address_of(HARD), device_scale_factor=2, reduced_motion="reduce")
    stars = Stars(page)
    star = stars.solution()[0]
    stars.tap(star)

    def read_in_both_themes():
        for theme in ("light", "dark"):
            page.emulate_media(color_scheme=theme)
            shot = as_screenshot(Image.open(BytesIO(page.screenshot())))
            board = finish(read_screenshot(shot))
            assert Board(board.region_of).letter_rows() == HARD.letter_rows()
            yield board

    for row in (3, 5, 7):
        stars.keys("n")
        stars.drag((row, 1), (row, 3))
    for board in read_in_both_themes():
        assert [divmod(cell, 8) for cell in cells_of(board.stars)] == [star], "a tint is no star"
    stars.keys("Escape", "z", "z", "z", "b")
    for first, last in (((2, 0), (2, 7)), ((1, 4), (7, 4)), ((6, 0), (6, 7))):
        stars.drag(first, last)
    for board in read_in_both_themes():
        assert not board.is_veiled, "a box is no hint"
    stars.keys("Escape", "z", "z", "z")

    for _ in range(2):
        press(page, "hint")
        for board in read_in_both_themes():
            assert board.is_veiled
            assert [divmod(cell, 8) for cell in cells_of(board.stars)] == [star]
    stars.tap((0, 7))
    assert stars.conflicts()
    for board in read_in_both_themes():
        assert board.stars.bit_count() == 2


def test_a_browser_that_hides_a_canvas_is_blamed_and_not_the_screenshot(open_page):
    page = open_page("#/tasarla")
    file = screenshot_file(draw_board(EASY.region_of, 6, "colours", Random(3), is_dark=False)[0])
    page.evaluate("window.read = CanvasRenderingContext2D.prototype.getImageData; 0")
    for meddling, said in (
        ("throw new DOMException('', 'SecurityError')", "gizlilik ayarı"),
        ("data.forEach((value, at) => data[at] ^= at % 7 == 0)", "Tek çözümü var"),
        ("data.fill(255)", "gizlilik ayarı"),
    ):
        page.evaluate(f"""() => {{
          CanvasRenderingContext2D.prototype.getImageData = function (...box) {{
            const image = read.apply(this, box), {{ data }} = image;
            {meddling};
            return image;
          }};
        }}""")
        page.locator("input[type=file]").set_input_files(file)
        expect(Stars(page).message).to_contain_text(said)


def test_the_installed_app_takes_a_shared_screenshot(open_page):
    page = open_page(service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    page.evaluate(SHARE_FORM)
    image, _, _ = draw_board(EASY.region_of, 6, "colours", Random(3), is_dark=False)
    page.locator("form input").set_input_files(screenshot_file(image))
    page.evaluate("document.forms[0].submit()")
    page.wait_for_selector(".source img", timeout=START_TIMEOUT_MS)
    expect_editor_with(Stars(page), EASY)
    assert not page.evaluate("caches.has('kuleyildiz-shared')")
    page.evaluate(SHARE_FORM)
    page.evaluate("document.forms[0].submit()")  # With no file, as Android sometimes does.
    page.get_by_text("buraya ulaşmadı").first.wait_for(timeout=START_TIMEOUT_MS)
