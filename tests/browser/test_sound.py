"""Real sounds, and silence before the first gesture and when muted."""

import pytest
from playwright.sync_api import expect

from browser.players import Hanoi, Stars
from kuleyildiz.presenters.sounds import knock

pytestmark = pytest.mark.unpainted

# Everything bound for the loudspeaker also passes a meter.
MICROPHONE = """
window.heard = {contexts: [], notes: 0, peak: 0};
window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    heard.contexts.push(this);
    this.meter = new AnalyserNode(this, {fftSize: 32768});
    const samples = new Float32Array(32768);
    setInterval(() => {
      this.meter.getFloatTimeDomainData(samples);
      heard.peak = Math.max(heard.peak, ...samples);
    }, 200);
  }
};
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target) {
  if (target === this.context.destination) {
    heard.notes += 1;
    connect.call(this, this.context.meter);
  }
  return connect.call(this, target);
};
"""


def wait_for_speaker(page):
    page.wait_for_function("heard.contexts[0]?.state === 'running'")


def notes_of(player, action, *arguments):
    before = player.page.evaluate("heard.notes")
    action(*arguments)
    # Sound follows the next frame on two short timers. These are set later, so they fire later.
    player.page.evaluate(
        "new Promise(done => requestAnimationFrame(() => setTimeout(() => setTimeout(done, 99))))"
    )
    return player.page.evaluate("heard.notes") - before


def test_hanoi_is_heard_after_the_first_touch_until_it_is_muted(open_page):
    hanoi = Hanoi(open_page("#/hanoi", touch=True, init_script=MICROPHONE))
    page = hanoi.page
    hanoi.drag(1, 3, release=False)
    assert notes_of(hanoi, lambda: None) == 0, "a touch that is still down allows no sound"
    hanoi.pointer.up()
    page.wait_for_function("heard.peak > 0.05")
    assert page.evaluate("heard.notes") == len(knock(0)), "the first drag, and nothing queued"
    assert notes_of(hanoi, hanoi.tap, 2) > 0, "a refusal"

    hanoi.press("Ses")
    expect(hanoi.button("Ses")).to_have_attribute("aria-pressed", "false")
    assert notes_of(hanoi, hanoi.tap, 1, 2, 1, 3) == 0
    open_page.reload(page)
    assert notes_of(hanoi, hanoi.tap, 3, 2) == 0
    assert page.evaluate("heard.contexts.length") == 0

    hanoi.press("Çözüm", "Ses")
    page.wait_for_function("heard.peak > 0.05")


def test_stars_dots_and_the_win_are_heard_until_muted(open_page):
    stars = Stars(open_page("#/yildizlar?size=5", init_script=MICROPHONE))
    first, *others = stars.solution()
    assert stars.page.evaluate("heard.notes") == 0
    stars.walk_to(first)
    wait_for_speaker(stars.page)
    assert notes_of(stars, stars.keys, "x") > 0
    star = notes_of(stars, stars.keys, "s")
    assert star > 0
    stars.keys("m")
    assert notes_of(stars, stars.tap, *others[:-1]) == 0
    stars.keys("m")
    assert notes_of(stars, stars.tap, others[-1]) > star
