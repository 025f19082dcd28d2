"""Message lines are heard, through a stand-in for the device's speech."""

import pytest
from playwright.sync_api import expect

from browser.players import Hanoi

pytestmark = pytest.mark.unpainted

SYNTHESIZER = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", {value: Object.assign(new EventTarget(), {
  speaking: false,
  pending: false,
  asked: false,
  voices: [
    {name: "remote", lang: "tr-TR", localService: false, default: true},
    {name: "English", lang: "en-GB", localService: true, default: false},
  ],
  getVoices() { this.asked = true; return this.voices; },
  speak({text, voice}) { said.push([voice.name, text, this.speaking]); this.speaking = true; },
  cancel() { this.speaking = false; },
})});
window.installVoice = () => {
  speechSynthesis.voices.push({name: "local", lang: "tr-TR", localService: true, default: false});
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
};
"""


def test_lines_are_heard_only_in_a_local_voice_of_the_pages_language(open_page):
    hanoi = Hanoi(open_page("#/hanoi", init_script=SYNTHESIZER))
    page = hanoi.page
    line, setting = page.locator("[data-message]"), page.get_by_role("switch", name="Sesli oku")

    def said():
        return page.evaluate("said.splice(0)")

    def once(element):
        return [["local", element.text_content(), False]]

    page.wait_for_function("speechSynthesis.asked")
    box = line.bounding_box()
    line.click()
    hanoi.press("Ayarlar")
    expect(setting).to_be_hidden()
    assert said() == [] and page.locator("[data-audible]").count() == 0

    page.evaluate("installVoice()")
    expect(setting).to_be_visible()
    hanoi.press("Kapat")
    assert line.evaluate("line => getComputedStyle(line, '::after').maskImage") != "none"
    assert line.bounding_box() == box and said() == []
    line.click()
    assert said() == once(line)
    page.keyboard.press("Shift+Tab")
    hanoi.keys("Tab", "Enter")
    assert said() == once(line)
    hanoi.press("İpucu")
    assert said() == [] and not page.evaluate("speechSynthesis.speaking")

    hanoi.press("Ses")
    expect(line).not_to_have_attribute("data-audible", "")
    hanoi.press("Ayarlar")
    setting.check()
    assert said() == once(line), "the setting switches the sound back on"
    hanoi.press("Kapat")
    assert said() == []

    hanoi.keys("Escape", *"13123213212313")
    verdict = page.locator(".verdict")
    verdict.wait_for()
    assert said()[-1:] == once(verdict)
    page.get_by_role("link", name="Ana sayfa").click()
    page.wait_for_function("!speechSynthesis.speaking")
