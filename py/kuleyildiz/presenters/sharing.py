"""What the results of both games have in common: the daily, a friend's time, and sharing."""

from typing import Any

from kuleyildiz.presenters.game_link import FRIENDS_SECONDS, GameLink, seconds_of
from kuleyildiz.presenters.panel import SharedResult
from kuleyildiz.saves.streak import load_streak
from kuleyildiz.text.daily import daily_title, dated


def whole_verdict(link: GameLink[Any], verdict: str) -> str:
    """After the daily's number. The outcome of a race takes the place of both."""
    if outcome := link.race_outcome:
        return outcome
    game, words = link.flow.game, link.flow.context.words
    if game.daily and game.solved_by_player:
        verdict = f"{words('sharing.daily_done', title=daily_title(words, game.daily))} {verdict}"
    return verdict


def streak_stat(link: GameLink[Any]) -> dict[str, str]:
    """Empty unless the game is a daily."""
    if link.flow.game.daily is None:
        return {}
    words = link.flow.context.words
    return {words("progress.streak_now"): words("progress.days", count=_streak(link))}


def shared_result(
    link: GameLink[Any], game_name: str, puzzle: str, sign: str, facts: list[str]
) -> SharedResult:
    """`sign` opens the text's line of facts, to which the time and the streak are added."""
    game, context = link.flow.game, link.flow.context
    words, address = context.words, link.share_address
    time = ""
    if context.settings.clock and game.solved_by_player:
        time = words.duration(1000 * (seconds := seconds_of(game)))
        # A time made with help is no more a challenge than it is a record.
        if seconds in FRIENDS_SECONDS and not game.hinted:
            address = address.with_query(time=str(seconds))
    if game.daily and (streak := _streak(link)):
        facts = [*facts, words("daily.streak_of", count=streak)]
    title = daily_title(words, game.daily) if game.daily else game_name
    puzzle = dated(words, puzzle, game.daily, context.time.today())
    lines = (
        f"{title} · {puzzle}",
        f"{sign} {' · '.join(filter(None, (time, *facts)))}".strip(),
        context.shell.link(address),
    )
    site = lines[-1].partition("#")[0].partition("//")[2].removesuffix("index.html").rstrip("/")
    return SharedResult(title, puzzle, time, " · ".join(facts), site, "\n".join(lines))


def _streak(link: GameLink[Any]) -> int:
    context = link.flow.context
    return load_streak(context.saves).current(context.time.today())
