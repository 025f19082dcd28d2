"""The players' screen, with the form of one player."""

from functools import partial

from kuleyildiz.presenters.players import PlayerForm, PlayersPresenter
from kuleyildiz.saves.players import ANIMALS, COLOURS, MOST_NICKNAME_CHARACTERS, Player
from kuleyildiz.text.catalog import Words
from kuleyildiz.text.players import animal_name, colour_name, player_label
from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.platform import dom
from kuleyildiz.web.ui.animals import animal
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.player_badge import portrait
from kuleyildiz.web.ui.view import View
from kuleyildiz.web.ui.widgets import bullets, button, choices, icon_and_label, panel


def show_players(page: Page) -> View:
    context, words, presenter = page.context, page.words, PlayersPresenter(page.context)
    title = words("players.title")
    buttons = (button("add", words("players.add"), "plus"), button("edit", ""))
    view = page.show_screen(
        "page players",
        title,
        page.top_bar(title, shows_player=False),
        tag("h2.question"),
        tag("ul.player-tiles"),
        tag("div.buttons", buttons),
        tag("p.feedback", role="status"),
        tag("p.why", words("players.why")),
        tag("div.removed"),
    )

    def add() -> None:
        if form := presenter.new_form():
            _open_form(page, presenter, form)

    def edit(player: Player) -> None:
        _open_form(page, presenter, presenter.form(player))

    def start_editing() -> None:
        if context.has_several_players:
            presenter.toggle_editing()
        else:
            edit(context.player)

    def tap(player: Player) -> None:
        (edit if presenter.is_editing else presenter.choose)(player)

    def bring_back(moment: str) -> None:
        view.control("edit").focus()  # The button that was pressed is about to go.
        presenter.bring_back(moment)

    def draw() -> None:
        players, removed = presenter.roster.players, presenter.roster.removed()
        editing = presenter.is_editing
        view.set_text(".question", words("players.edit_whom" if editing else "players.who"))
        view.set_attribute(".player-tiles", "data-editing", editing)
        view.fill(".player-tiles", join(_tile(words, p, context.player) for p in players))
        view.fill(".removed", join(_removed(words, removed)))
        mode = ("check", "players.done") if editing else ("pencil", "players.edit")
        view.relabel("edit", mode[0], words(mode[1]))
        view.feedback(presenter.feedback)
        view.actions |= {f"player-{player.name}": partial(tap, player) for player in players}
        view.actions |= {f"bring-back-{at}": partial(bring_back, at) for at in removed}

    view.actions |= {"add": add, "edit": start_editing}
    view.refreshed.connect(draw)
    return view


def _tile(words: Words, player: Player, present: Player) -> Markup:
    tile = tag(
        "button.button",
        portrait(words, player),
        icon("check") if player.name == present.name else None,
        icon("pencil"),
        type="button",
        data_action=f"player-{player.name}",
        data_player=player.name,
        aria_current="true" if player.name == present.name else None,
    )
    return tag("li", tile)


def _removed(words: Words, removed: dict[str, Player]) -> Content:
    def row(moment: str, player: Player) -> Markup:
        undo = tag(
            "button.button",
            icon_and_label("undo", words("players.bring_back")),
            type="button",
            data_action=f"bring-back-{moment}",
            aria_label=words("common.undelete", game=player_label(words, player)),
        )
        return tag("li", portrait(words, player), undo)

    if not removed:
        return None
    rows = tag("ul", (row(*item) for item in removed.items()))
    return panel(words("players.removed_title"), tag("p", words("players.a_week")), rows)


def _open_form(page: Page, presenter: PlayersPresenter, form: PlayerForm) -> None:
    words, player = page.words, form.player
    nickname = tag(
        "input",
        name="nickname",
        value=player.nickname,
        maxlength=MOST_NICKNAME_CHARACTERS,
        autocomplete="off",
        spellcheck="false",
        enterkeyhint="done",
    )
    animals = {
        name: (animal(name), tag("span.unseen", animal_name(words, name))) for name in ANIMALS
    }
    colours = {
        name: (tag("i", data_colour=name), tag("span.unseen", colour_name(words, name)))
        for name in COLOURS
    }
    can_remove = page.context.has_several_players and not form.is_new
    dialog = page.open_dialog(
        words("players.new" if form.is_new else "players.edit"),
        tag(
            "div.player-form",
            tag("div.preview"),
            tag("label.field", tag("span", words("players.nickname")), nickname),
            choices("animal", words("players.animal"), animals, player.animal, style="animals"),
            choices("colour", words("players.colour"), colours, player.colour, style="colours"),
        ),
        foot=(
            button("remove", words("players.remove"), "bin", style="danger")
            if can_remove
            else None,
            button(
                "save", words("players.add" if form.is_new else "players.save"), style="primary"
            ),
        ),
    )

    def draw() -> None:
        form.choose(*map(dialog.value, ("animal", "colour", "nickname")))
        chosen = form.player
        dialog.fill(".preview", animal(chosen.animal, chosen.colour))
        placeholder = player_label(words, chosen._replace(nickname=""))
        dialog.set_attribute('[name="nickname"]', "placeholder", placeholder)
        for field, options, free, instead in (
            ("animal", ANIMALS, form.free_animals, chosen.animal),
            ("colour", COLOURS, form.free_colours, chosen.colour),
        ):
            for option in options:
                dialog.offer_option(field, option, offered=option in free, instead=instead)

    def save() -> None:
        presenter.save(form)
        # The list has been drawn anew, perhaps with the button that opened this form.
        for tile in dom.ROOT.querySelectorAll(f'[data-player="{player.name}"]'):
            tile.focus()

    dialog.on_input = lambda _: draw()
    dialog.actions["save"] = page.closing(save)
    dialog.actions["remove"] = page.closing(partial(_ask_to_remove, page, presenter, player))
    draw()


def _ask_to_remove(page: Page, presenter: PlayersPresenter, player: Player) -> None:
    words = page.words
    dialog = page.open_dialog(
        words("players.remove_ask", player=player_label(words, player)),
        tag("p", words("players.remove_warning")),
        bullets(words("players.remove_erases")),
        tag("p", words("players.remove_keeps")),
        foot=(
            button("close", words("common.cancel"), style="primary"),
            button("erase", words("players.remove_confirm"), style="danger"),
        ),
    )
    dialog.actions["erase"] = page.closing(partial(presenter.remove, player))
