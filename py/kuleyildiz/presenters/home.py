"""What the home screen knows of the player."""

from datetime import timedelta
from typing import NamedTuple

from kuleyildiz.core.address import Address
from kuleyildiz.core.signal import Signal
from kuleyildiz.core.timers import Timer
from kuleyildiz.course.outline import PATH, Track
from kuleyildiz.hanoi.play.game import HANOI_GAMES
from kuleyildiz.hanoi.rules import Variant
from kuleyildiz.presenters.context import Context
from kuleyildiz.presenters.course.summary import track_summary
from kuleyildiz.presenters.sky import celebrate, place_of, tally
from kuleyildiz.presenters.today import Dailies, DailyState, Today
from kuleyildiz.saves.saved_games import SavedGames
from kuleyildiz.sky.earned import Sky, load_sky
from kuleyildiz.sky.preview import keep_preview, unseen_news
from kuleyildiz.stars.figures import all_figures
from kuleyildiz.stars.play.game_format import STARS_GAMES
from kuleyildiz.stars.play.links import figure_address
from kuleyildiz.text.figures import figure_name
from kuleyildiz.text.hanoi import describe_tower
from kuleyildiz.text.stars import describe_setup

DAY_CHECK_MS = 1000


class WayOn(NamedTuple):
    """The one thing that home proposes."""

    label: str
    address: Address


class Home(NamedTuple):
    """All that depends on what has been played."""

    hanoi_button: str
    stars_button: str
    today: Today
    way_on: WayOn
    sky: Sky
    sky_note: str


class HomePresenter:
    """Keeps `known` up to date, through midnight too."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._watch = Timer(context.time)
        self.changed = Signal()
        sky = load_sky(context.saves)
        self.arrival = place_of(unseen_news(context.saves), sky)
        """Where the latest win has gone, if home has not shown that before."""
        self.milestone = celebrate(context, sky)
        # Not at each refresh: tabs of two releases would overwrite each other's without end.
        keep_preview(context.saves)

    def refresh(self) -> None:
        self._day = self._context.time.today()
        self.known = home(self._context)
        self._watch.set(DAY_CHECK_MS, self._check_day)
        self.changed.emit()

    def leave(self) -> None:
        self._watch.cancel()

    def _check_day(self) -> None:
        """Not one timer for midnight: a device may sleep through it, or have its clock set."""
        if self._context.time.today() == self._day:
            self._watch.set(DAY_CHECK_MS, self._check_day)
        else:
            self.refresh()


def home(context: Context) -> Home:
    words, sky, dailies = context.words, load_sky(context.saves), Dailies(context)
    today = dailies.today()
    way_on = _keep_streak(context, dailies, today) or _course(context) or _fill_sky(context, sky)
    note = tally(words, sky) or words("sky.invitation")
    return Home(_hanoi_button(context), _stars_button(context), today, way_on, sky, note)


def _hanoi_button(context: Context) -> str:
    words = context.words
    for game in SavedGames(context.saves, HANOI_GAMES, context.time).summaries():
        if game.unfinished and not game.given_up and not game.daily:
            variant, disks = game.setup.variant, len(game.setup.start)
            tower = describe_tower(words, variant, disks)
            if variant is Variant.CLASSIC:
                tower = words("hanoi.disks", count=disks)
            return words("page.go_on", game=tower)
    return words("page.hanoi_play")


def _stars_button(context: Context) -> str:
    words = context.words
    for game in SavedGames(context.saves, STARS_GAMES, context.time).summaries():
        if game.unfinished and not game.given_up and not game.daily:
            return words("page.go_on", game=describe_setup(words, game.setup))
    return words("page.stars_play")


def _keep_streak(context: Context, dailies: Dailies, today: Today) -> WayOn | None:
    """A half-done daily that still counts, or the sort that kept the streak yesterday."""
    if today.yesterdays:
        return WayOn(today.heading, today.yesterdays.address)
    day = context.time.today()
    if dailies.streak.has(day):
        return None
    for listed in today.puzzles:
        if listed.state is DailyState.BEGUN:
            return WayOn(context.words("page.go_on", game=listed.title), listed.address)
    for listed in today.puzzles:
        if dailies.state(listed.daily._replace(day=day - timedelta(1))) is DailyState.ON_TIME:
            return WayOn(listed.title, listed.address)
    return None


def _course(context: Context) -> WayOn | None:
    """The stage to go on with, on the track that is furthest along."""
    tracks = (track_summary(context, track) for track in Track)
    under_way = [track for track in tracks if track.begun and track.done < track.total]
    if not under_way:
        return None
    track = max(under_way, key=lambda track: track.done)
    return WayOn(context.words("page.go_on", game=track.title), track.address)


def _fill_sky(context: Context, sky: Sky) -> WayOn:
    """A newcomer learns first. After that, the nearest dark constellation invites."""
    words = context.words
    if sky == Sky():
        return WayOn(words("page.course_detail"), PATH)
    if dark := sky.figures[len(sky.lit) :]:
        figure = all_figures()[dark[0]]
        return WayOn(words("sky.next", figure=figure_name(words, figure)), figure_address(figure))
    return WayOn(words("page.stars_play"), Address(Track.STARS.value, {}))
