"""What is read aloud, when, and in which voice."""

import pytest

from engine.device import Device, Tab
from engine.pupil import Pupil
from kuleyildiz.core.timers import IDLE_WAIT_MS
from kuleyildiz.presenters.course.lesson import PRAISE_MS
from kuleyildiz.presenters.replay import Replay
from kuleyildiz.presenters.speech import Speech, Voice
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.spoken import spoken

TURKISH = Voice("Turkish", "tr_TR", is_local=True)
ENGLISH = Voice("English", "en-GB", is_local=True)
REMOTE = Voice("Remote", "tr-TR", is_local=False, is_default=True)


class Synthesizer:
    """Speaks until a test clears `busy`."""

    def __init__(self, *voices):
        self.listed, self.said, self.busy, self.voice = list(voices), [], False, None

    def voices(self):
        return self.listed

    def speak(self, text, voice):
        assert not self.busy, "this would wait in a queue"
        self.said.append(text)
        self.busy, self.voice = True, voice

    def cancel(self):
        self.busy = False


def speaking(tab, *, read_aloud=False):
    tab.context.change_setting("read_aloud", read_aloud)
    synthesizer = Synthesizer(TURKISH)
    return Speech(tab.context, synthesizer), synthesizer


def test_only_a_local_voice_of_the_pages_language_is_used_even_if_it_comes_late():
    context = Tab(Device()).context
    synthesizer = Synthesizer(REMOTE, ENGLISH, Voice("Another", "trv-TW", is_local=True))
    speech = Speech(context, synthesizer)
    speech.say("Aferin!")
    assert not speech.has_voice and synthesizer.said == []
    preferred = Voice("Preferred", "tr-TR", is_local=True, is_default=True)
    synthesizer.listed += [TURKISH, preferred]
    speech.list_voices()
    speech.say("Aferin!")
    assert synthesizer.voice == preferred
    context.words = Words("en")
    speech.say("6×6")
    assert (synthesizer.said[-1], synthesizer.voice) == ("6 by 6", ENGLISH)


def test_a_line_is_said_when_asked_and_stops_when_it_goes():
    speech, synthesizer = speaking(Tab(Device()))
    speech.follow(["Bir."])
    assert synthesizer.said == []
    speech.say("Bir.")
    speech.say("Bir.")
    speech.follow(["Bir.", "İki."])
    assert synthesizer.busy
    speech.follow(["İki."])
    assert not synthesizer.busy and synthesizer.said == ["Bir.", "Bir."]


def test_the_setting_reads_each_line_once_as_it_appears():
    speech, synthesizer = speaking(Tab(Device()), read_aloud=True)
    for lines in (["A."], ["A."], ["A.", "B."], ["A."], ["Düşünüyorum…"], ["A.", "C."]):
        speech.follow(lines)
    assert synthesizer.said == ["A.", "B.", "A. C."]


def test_the_sound_switch_silences_the_voice_at_once():
    tab = Tab(Device())
    speech, synthesizer = speaking(tab, read_aloud=True)
    speech.follow(["A."])
    tab.context.change_setting("sound", False)
    speech.follow(["A."])
    assert not synthesizer.busy
    speech.follow(["B."])
    speech.say("B.")
    assert synthesizer.said == ["A."]
    tab.context.change_setting("sound", True)
    speech.follow(["B."])
    assert synthesizer.said == ["A.", "B."]


@pytest.mark.parametrize("finishes", [True, False])
def test_a_lesson_waits_for_the_voice_but_not_for_ever(finishes):
    pupil = Pupil("stage=row").finish_task()
    speech, synthesizer = speaking(pupil.tab)
    task = pupil.lesson.task
    speech.say(pupil.line)
    pupil.tab.run(2 * PRAISE_MS)
    assert pupil.lesson.task is task
    synthesizer.busy = not finishes
    pupil.tab.run(IDLE_WAIT_MS if finishes else 10_000)
    assert pupil.lesson.task is not task


def test_a_replay_waits_for_its_caption():
    tab = Tab(Device())
    speech, synthesizer = speaking(tab)
    replay = Replay(tab, last=5, pace_ms=500)
    replay.keep_pace_with(tab.context.line_timer())
    replay.toggle()
    speech.say("Doğru hamle!")
    tab.run(2000)
    assert replay.playing and replay.index == 1
    synthesizer.busy = False
    tab.run(IDLE_WAIT_MS)
    assert replay.index == 2


@pytest.mark.parametrize(
    ("language", "written", "said"),
    [
        ("tr", "10×10 · Kolay", "10 çarpı 10, Kolay"),
        ("tr", "6. satır, 12. sütuna", "altıncı satır, on ikinci sütuna"),
        ("tr", "1., 2. ve 3. satırlar", "birinci, ikinci ve üçüncü satırlar"),
        ("tr", "Bu bulmaca 5×5. Rekor 3. İyi!", "Bu bulmaca 5 çarpı 5. Rekor 3. İyi!"),
        ("tr", "sol → orta → sağ", "sol, orta, sağ"),
        ("tr", "1.002. gün, 40. bulmaca", "1.002. gün, 40. bulmaca"),
        ("en", "Look at row 3. It has 2 / 4", "Look at row 3. It has 2 of 4"),
    ],
)
def test_signs_and_numbers_are_put_into_words(language, written, said):
    assert spoken(Words(language), written) == said
