"""Speaks through the Web Speech API."""

from pyscript import window

from kuleyildiz.presenters.speech import Voice


class BrowserSynthesizer:
    """The `Synthesizer` of a browser that has `speechSynthesis`."""

    @property
    def busy(self) -> bool:
        return window.speechSynthesis.speaking or window.speechSynthesis.pending

    def voices(self) -> list[Voice]:
        listed = window.speechSynthesis.getVoices()
        return [Voice(one.name, one.lang, one.localService, one.default) for one in listed]

    def speak(self, text: str, voice: Voice) -> None:
        """Nothing is said if the voice has gone, since the browser might choose a remote one."""
        for one in window.speechSynthesis.getVoices():
            if one.name == voice.name and one.lang == voice.language and one.localService:
                utterance = window.SpeechSynthesisUtterance.new(text)
                utterance.voice, utterance.lang = one, one.lang
                window.speechSynthesis.speak(utterance)
                return

    def cancel(self) -> None:
        window.speechSynthesis.cancel()
