"""Links may ask for a language, but a language that the player chose is never overwritten."""

import pytest

from engine.device import Device, Tab


def next_visit(device):
    return device.open("#/hanoi").context.words.language


def chose(language):
    tab = Device().open("#/hanoi")
    tab.context.choose_language(language)
    return tab.device


def test_a_links_language_is_remembered_unless_the_game_is_embedded():
    device = Device()
    assert device.open("#/hanoi?lang=en&embed=1").reloaded().context.words.language == "en"
    assert next_visit(device) == "tr"
    for language in ("en", "tr"):
        device.open(f"#/hanoi?lang={language}")
        assert next_visit(device) == language


@pytest.mark.parametrize(("own", "other"), [("tr", "en"), ("en", "tr")])
def test_a_chosen_language_outlasts_a_backup_and_a_link(own, other):
    device = chose(own)
    device.load_backup(chose(other).backup())
    assert next_visit(device) == own
    tab = device.open(f"#/hanoi?lang={other}").open("#/yildizlar")
    assert (tab.context.words.language, next_visit(device)) == (other, own)


def test_going_back_to_a_links_address_does_not_undo_a_later_choice():
    tab = Tab(Device()).open("#/?lang=en")
    in_history = tab.link_in_bar
    tab.open("#/hanoi").context.choose_language("tr")
    assert tab.open(in_history).context.words.language == next_visit(tab.device) == "tr"
