"""A result goes to the share sheet as a picture, and its link lets a friend race its time."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from browser.players import Hanoi, Stars, open_at

pytestmark = pytest.mark.unpainted

MONDAY = "2027-01-04T12:00:00Z"
SHEET = """() => {
  navigator.canShare = () => true;
  navigator.share = async ({ text, files }) => {
    const { width, height } = await createImageBitmap(files[0]);
    window.sent = { text, picture: [files[0].type, width, height] };
  };
}"""


def test_a_tower_of_the_day_goes_to_the_share_sheet_and_a_friend_sees_its_time(open_page):
    hanoi = Hanoi(open_at(open_page, MONDAY, "#/hanoi?daily=today"))
    page = hanoi.page
    page.evaluate(SHEET)
    expect(hanoi.stat("friend")).to_be_hidden()
    hanoi.win()
    hanoi.press("Paylaş")
    page.wait_for_function("() => window.sent")
    sent = page.evaluate("window.sent")
    heading, _, link = sent["text"].splitlines()
    assert heading == "Günün kulesi #369 · 4 Ocak · Karışık başlangıç · 3 disk"
    assert sent["picture"] == ["image/png", 1080, 1080]
    other_ways = page.locator("[data-sharing]")
    expect(other_ways).to_have_count(0)

    page.evaluate("() => { navigator.share = () => Promise.reject(new Error('closed')); }")
    hanoi.press("Paylaş")
    expect(other_ways.get_by_role("link", name="Resmi indir")).to_be_visible()
    page.evaluate(SHEET)
    hanoi.press("Paylaş")
    expect(other_ways).to_have_count(0)

    page.evaluate("localStorage.clear()")
    hanoi.visit(link[link.index("#") :])
    open_page.reload(page)
    expect(hanoi.stat("friend")).to_be_visible()
    hanoi.win()
    expect(hanoi.result).to_contain_text("Arkadaşının süresi")


def test_with_no_share_sheet_the_picture_is_saved_and_shows_the_board_without_stars(open_page):
    stars = Stars(open_at(open_page, MONDAY, "#/yildizlar?daily=today"))
    stars.page.evaluate("delete Navigator.prototype.canShare")
    rows = stars.board()
    stars.win()
    stars.press("Paylaş")
    with stars.page.expect_download() as saved:
        stars.dialog.get_by_role("link", name="Resmi indir").click()
    picture = Image.open(io.BytesIO(saved.value.path().read_bytes())).convert("RGB")
    corner, side = (295, 250), 490 / len(rows)
    middles = {
        (region, picture.getpixel((corner[0] + (x + 0.5) * side, corner[1] + (y + 0.5) * side)))
        for y, row in enumerate(rows)
        for x, region in enumerate(row)
    }
    assert len(middles) == len({colour for _, colour in middles}) == len(rows)
    title = picture.crop((200, 60, 880, 130))
    assert (255, 255, 255) in {colour for _, colour in title.getcolors(100_000)}
