"""The title, what kind of game this is, and the counters."""

import re

from game.phrase import Words, say
from web.browser.dom import ElementState, root
from web.browser.events import Timer
from web.names import DEALT_NAMES, capitalised, deal_name, side_by_side
from web.page import Page
from web.play.clock import today
from web.play.game_in_hand import GameInHand, Stake
from web.play.live_stars import Star, live_stars
from web.play.table_state import AwaitingDeal
from web.signal import Signal
from web.table.counters import Counters, counters_of_line

_TIMER_SLACK_MILLISECONDS = 5
_STARS = {
    "star-win": say("Star for winning"),
    "star-unaided": say("Star for no undo or hint"),
    "star-goal": say("Star for the goal"),
}


class Header:
    def __init__(self, page: Page) -> None:
        self._state, self._counters, self._writer = page.state, page.counters, page.writer
        self._ticker = Timer(self._count)
        self.counted: Signal[Counters] = Signal()
        page.state.changed.connect(lambda _: self._refresh())
        page.settings.changed.connect(lambda _: self._count())

    def _refresh(self) -> None:
        state, session, in_hand = self._state, self._state.session, self._state.runner.in_hand
        root.dataset.outcome = str(
            state.runner.outcome if state.shows_the_game else session.outcome
        )
        root.toggleAttribute("data-awaiting-deal", isinstance(state.mode, AwaitingDeal))
        is_replay = state.review and state.review.is_replay
        is_in_hand = session.deal == in_hand.session.deal and not is_replay
        name = say("Daily") if session.deal.date == today() else deal_name(session.deal, today())
        facts = map(_unbroken, (name, _standing(in_hand) if is_in_hand else ""))
        subtitle = side_by_side(capitalised(session.game.variant), *facts)
        self._writer.put("game-title", ElementState(text=str(session.game.title)))
        self._writer.put("game-subtitle", ElementState(text=str(subtitle)))
        self._show_stars(live_stars(state.runner) if is_in_hand else ())
        self._count()

    def _show_stars(self, stars: tuple[Star, ...]) -> None:
        goal = self._state.runner.in_hand.goal if stars else None
        self._writer.put("game-goal", ElementState(text=str(goal.label) if goal else ""))
        for (name, what), star in zip(_STARS.items(), stars, strict=False):
            attributes = {"data-star": star.value, "aria-label": str(_star_label(what, star))}
            self._writer.put(name, ElementState(attributes))

    def _count(self) -> None:
        state = self._state
        counters = self._counters() if state.shows_the_game else counters_of_line(state.session)
        for name, text in counters._asdict().items():
            self._writer.put(name, ElementState(text=str(text)))
        self.counted.send(counters)
        wait = state.runner.in_hand.clock.until_next_second
        self._ticker.start(wait * 1000 + _TIMER_SLACK_MILLISECONDS)


def _unbroken(fact: Words) -> str:
    """A narrow header may break its line between two facts, but not inside a short one."""
    return re.sub("(?<!·) ", "\N{NO-BREAK SPACE}", str(fact))


def _standing(in_hand: GameInHand) -> Words:
    if in_hand.stake is Stake.PRACTICE:
        is_won_daily = in_hand.goal and in_hand.history.result
        return say("Playing again") if is_won_daily else say("Does not count")
    return say("Solution seen") if in_hand.peeked else DEALT_NAMES.get(in_hand.dealt, "")


def _star_label(what: Words, star: Star) -> Words:
    if star is Star.EARNED:
        return say("{star}: earned", star=what)
    if star is Star.OPEN:
        return say("{star}: still to earn", star=what)
    return say("{star}: missed", star=what)
