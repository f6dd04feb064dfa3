"""Tells of a new best rating that no result card shows: of a loss, or of a win already left."""

from game.catalog import FAMILIES
from game.phrase import say
from game.results.rating import Rating
from web.browser.dom import by_id
from web.page import Page
from web.play.clock import timestamp
from web.play.notices import Message


class BestRatingNews:
    def __init__(self, page: Page) -> None:
        self._saved, self._runner, self._notices = page.saved, page.runner, page.notices
        self._told_until = timestamp()
        page.saved.rated.connect(lambda _: self._look())

    def _look(self) -> None:
        for family, history in self._saved.rating_histories().items():
            for rating in history:
                if rating.is_best and rating.ended > self._told_until:
                    self._told_until = rating.ended
                    self._tell(rating, family)

    def _tell(self, rating: Rating, family: str) -> None:
        game = FAMILIES[family].title
        text = say(
            "{value} in {game}. It stands on your shelf, under Daily.",
            value=rating.value,
            game=game,
        )
        news = Message(say("A new best rating"), text, is_brief=True)
        if rating.game_id == self._runner.in_hand.id and not by_id("result").hidden:
            self._notices.announce(news.in_one_line)
        else:
            self._notices.show(news)
