"""The dialog that replays a won game of Yıldızlar."""

from kuleyildiz.presenters.panel import Action, Control
from kuleyildiz.presenters.stars.review import Review
from kuleyildiz.stars.play.game import StarsGame
from kuleyildiz.web.stars.walkthrough import open_board_replay
from kuleyildiz.web.ui.page import Page
from kuleyildiz.web.ui.widgets import button


def open_review(page: Page, game: StarsGame, open_walkthrough: Action) -> None:
    review = Review(page.context, game, page.closing(open_walkthrough))
    # One button that changes, so that it keeps the focus from one use to the next.
    offer = button("offer", "")
    buttons = button("other-moment", page.words("review.other_moment")), offer
    dialog = open_board_replay(page, page.words("review.title"), game.board, review, buttons)

    def draw_offer() -> None:
        dialog.show_control("offer", Control(review.offer.label, "") if review.offer else None)
        # The second button needs the counter's room, and a step is no move to count.
        dialog.set_attribute(
            '[data-action="other-moment"]', "hidden", not review.offers_other_moment
        )
        dialog.set_attribute(".counter", "hidden", review.offers_other_moment)

    def go_to_other_moment() -> None:
        dialog.control("offer").focus()  # The button that was pressed is about to go.
        review.go_to_next_moment()

    dialog.actions["offer"] = lambda: review.offer and review.offer.action()
    dialog.actions["other-moment"] = go_to_other_moment
    review.replay.changed.connect(draw_offer)
    review.start()
