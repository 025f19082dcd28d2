"""What surrounds the wall's games: the rules and the countdown above, and the bar below."""

from functools import partial

from kuleyildiz.core.timers import Timer
from kuleyildiz.presenters.panel import Action
from kuleyildiz.presenters.wall.side import Side
from kuleyildiz.presenters.wall.wall import Wall
from kuleyildiz.sets.duel import Team
from kuleyildiz.web.game.frame import GameFrame, Layout
from kuleyildiz.web.markup import Content, Markup, join, tag
from kuleyildiz.web.platform import browser, dom
from kuleyildiz.web.ui.icons import icon
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.widgets import button, icon_button, icon_link
from kuleyildiz.web.wall import dialogs
from kuleyildiz.web.wall.remote import BACK_KEYS, FORWARD_KEYS, WALKTHROUGH_KEYS

GAME_BUTTONS = ("undo", "hint", "again", "keep", "drop")


class WallFrame:
    """The wall's screen. Each side is a part of it, with a game's own frame."""

    def __init__(self, page: Page, wall: Wall) -> None:
        self._page = page
        self._wall = wall
        self._heading = page.words("sets.puzzle", number=wall.number)
        self.view = page.show_screen(
            "wall duel" if wall.is_duel else "wall",
            f"{self._heading} · {wall.title}",
            self._head() if wall.is_duel else None,
            tag("div.wall-sides", data_numbers=True),
            self._bar(),
        )

    def add_side(self, side: Side, usual: Layout) -> GameFrame:
        team = side.team
        side.flow.changed.connect(self._draw_way_on)
        markup = tag(
            "div", role="group", aria_label=self._name(team), data_team=team and team.value
        )
        part = self.view.add_part(dom.append(self.view.find(".wall-sides"), markup))
        layout = usual._replace(
            buttons=GAME_BUTTONS,
            quiet_buttons=(),
            top_bar=self._team_head(team) if team else self._head(),
        )
        return GameFrame(self._page, side, layout, part)

    def say_instead(self, text: str) -> None:
        """In place of a puzzle that cannot be played."""
        head = None if self._wall.is_duel else self._head()
        self.view.fill(".wall-sides", tag("div.wall-refusal", head, tag("p", text, role="alert")))

    def connect(self, open_walkthrough: Action | None) -> None:
        page, wall, view = self._page, self._wall, self.view
        view.actions |= {
            "previous": partial(wall.turn, -1),
            "following": partial(wall.turn, 1),
            "duel": wall.switch_duel,
            "countdown": partial(dialogs.open_countdown, page, wall.countdown),
            "code": self._open_codes,
            "afresh": partial(dialogs.ask_afresh, page, wall),
        }
        view.keys |= dict.fromkeys(BACK_KEYS, view.actions["previous"])
        view.keys |= dict.fromkeys(FORWARD_KEYS, view.actions["following"])
        view.enable("previous", wall.can_turn(-1))
        view.enable("following", wall.can_turn(1))
        view.enable("walkthrough", open_walkthrough is not None)
        view.set_attribute('[data-action="duel"]', "aria-pressed", str(wall.is_duel).lower())
        if open_walkthrough:
            self._connect_walkthrough(partial(self._walk_through, open_walkthrough))
        view.refreshed.connect(wall.refresh)
        view.refreshed.connect(self._draw_score)
        view.left.connect(wall.leave)
        wall.scored.connect(self._draw_score)
        wall.countdown.changed.connect(self._draw_countdown)

    def _connect_walkthrough(self, show: Action) -> None:
        page, wall, view = self._page, self._wall, self.view

        def ask_or_show() -> None:
            if question := wall.question_before_walkthrough():
                dialog = dialogs.ask_to_show(page, question, show)
                dialog.keys |= dict.fromkeys(WALKTHROUGH_KEYS, dialog.actions["show"])
            else:
                show()

        view.actions["walkthrough"] = ask_or_show
        view.keys |= dict.fromkeys(WALKTHROUGH_KEYS, ask_or_show)
        if wall.opens_walkthrough:
            # A dialog needs its screen to be open first.
            soon = Timer(page.context.time)
            soon.set(0, show)
            view.left.connect(soon.cancel)

    def _walk_through(self, open_walkthrough: Action) -> None:
        self._wall.give_point(None)
        open_walkthrough()
        dialog = self._page.dialogs[-1]
        dom.set_attribute(dialog.root, "data-numbers", True)
        dialog.keys |= dict.fromkeys(WALKTHROUGH_KEYS, dialog.actions["close"])
        dialog.keys |= {"arrowup": dialog.keys["pageup"], "arrowdown": dialog.keys["pagedown"]}

    def _open_codes(self) -> None:
        from kuleyildiz.web.wall.codes import open_codes

        open_codes(self._page, self._wall)

    def _name(self, team: Team | None) -> str:
        return self._page.words(f"wall.team.{team.value}") if team else self._heading

    def _head(self) -> Markup:
        wall = self._wall
        rules = (tag("li", icon(name), tag("span", text)) for name, text in wall.rules().items())
        heading = tag("h1", self._heading, tabindex=-1), tag("p.wall-title", wall.title)
        return tag(
            "header.wall-head",
            tag("div.heading", heading, None if wall.is_duel else tag("p.subtitle")),
            tag("ul.wall-rules", rules),
            tag("p.wall-clock", role="timer"),
        )

    def _team_head(self, team: Team) -> Markup:
        name = tag("h2", icon(team.value), tag("span", self._name(team)))
        return tag("div.wall-team", name, tag("p.wall-score"), tag("p.subtitle", hidden=True))

    def _bar(self) -> Markup:
        wall, words = self._wall, self._page.words
        pager = (
            icon_button("previous", words("sets.previous_puzzle"), "left"),
            tag("span", f"{wall.number} / {wall.numbers[-1]}"),
            icon_button("following", words("sets.following_puzzle"), "right"),
        )
        tools = (
            button("walkthrough", words("wall.solution"), "book"),
            button("duel", words("wall.duel"), "duel"),
            button("countdown", words("wall.countdown"), "timer"),
            button("code", words("wall.code"), "qr"),
            button("afresh", words("wall.afresh"), "bin"),
        )
        full_screen = icon_button("full-screen", words("common.full_screen"), "full_screen")
        return tag(
            "div.wall-bar",
            self._way_out(),
            tag("div.wall-pager", pager),
            tag("div.wall-tools", tools),
            full_screen if browser.has_full_screen() else None,
        )

    def _way_out(self) -> Content:
        context = self._page.context
        if context.trail:
            return icon_button("way-back", context.words("common.way_back"), "close")
        return None if context.embedded else icon_link("#/", context.words("common.home"), "home")

    def _draw_score(self) -> None:
        wall, words = self._wall, self._page.words
        for team, part in zip(wall.teams, self.view.parts, strict=False):
            if team:
                score = wall.score(team)
                unit = tag("small", words("wall.points", count=score))
                cup = icon("trophy") if wall.winner is team else None
                part.fill(
                    ".wall-score", join(cup, tag("b", score, data_score=team.value), " ", unit)
                )

    def _draw_way_on(self) -> None:
        wall = self._wall
        self.view.set_attribute(".wall-pager", "data-done", wall.is_done and wall.can_turn(1))

    def _draw_countdown(self) -> None:
        dialogs.draw_countdown(self.view, self._wall.countdown)
