"""The result of a game of Hanoi."""

from functools import partial

from kuleyildiz.hanoi.play.game import HanoiGame
from kuleyildiz.hanoi.rules import RULES, Variant
from kuleyildiz.presenters.hanoi.game import HanoiPresenter
from kuleyildiz.presenters.panel import Choice, Result, SharedResult
from kuleyildiz.presenters.sharing import shared_result, streak_stat, whole_verdict
from kuleyildiz.text.hanoi import describe_tower


def hanoi_result(presenter: HanoiPresenter) -> Result:
    game, context = presenter.flow.game, presenter.flow.context
    words = context.words
    variant, disks = _next_challenge(game)
    harder = words("hanoi.disks", count=disks)
    if variant is not game.variant:
        harder = words(f"hanoi.variant.{variant.value}")
    choices = {
        "next": Choice(
            words("common.next_up", challenge=harder), partial(presenter.start, variant, disks)
        ),
        "again": Choice(words("common.play_again"), presenter.play_again),
    }
    stats = {
        words("hanoi.moves"): str(len(game.history.moves)),
        words("hanoi.minimum"): str(game.minimum),
    }
    if context.settings.clock:
        stats[words("common.time")] = words.duration(game.elapsed_ms, tenths=True)
    return Result(
        words(f"hanoi.result.title_{game.stars}"),
        whole_verdict(presenter.link, words(_verdict(game))),
        stats | streak_stat(presenter.link),
        game.set_record,
        # Whoever has only watched should first try the same tower.
        dict(reversed(choices.items())) if game.solver_used else choices,
        _shared(presenter),
        is_race=bool(presenter.link.race_outcome),
    )


def _shared(presenter: HanoiPresenter) -> SharedResult:
    game, words = presenter.flow.game, presenter.flow.context.words
    facts = [words("common.moves_made", count=len(game.history.moves))]
    if game.solver_used:
        facts.append(words("hanoi.share.solver"))
    elif game.hinted:
        facts.append(words("sharing.hinted"))
    tower = describe_tower(words, game.variant, game.disks)
    return shared_result(presenter.link, words("page.hanoi"), tower, "🏅" * game.stars, facts)


def _next_challenge(game: HanoiGame) -> tuple[Variant, int]:
    """One more disk, or the next variant once the tower is as tall as it gets."""
    if game.disks + 1 in game.rules.disk_counts:
        return game.variant, game.disks + 1
    variants = list(Variant)
    following = variants[(variants.index(game.variant) + 1) % len(variants)]
    return following, RULES[following].disk_counts[0]


def _verdict(game: HanoiGame) -> str:
    if game.solver_used:
        return "hanoi.result.solver"
    if game.hinted:
        return "hanoi.result.hinted"
    return "hanoi.result.perfect" if game.stars == 3 else "hanoi.result.shorter"
