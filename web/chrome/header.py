"""The title, what kind of game this is, and the counters."""

from game.daily import daily_goal
from game.phrase import Words, paragraph, say
from web.browser.dom import ElementState, root
from web.browser.events import Timer
from web.names import DEALT_NAMES, capitalised, deal_name, side_by_side
from web.page import Page
from web.play.clock import today
from web.play.game_in_hand import GameInHand, Stake
from web.play.table_state import AwaitingDeal
from web.signal import Signal
from web.table.counters import Counters, counters_of_line

_TIMER_SLACK_MILLISECONDS = 5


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
        facts = (capitalised(session.game.variant), deal_name(session.deal, today()))
        subtitle = side_by_side(*facts, _standing(in_hand) if is_in_hand else "")
        subtitle = paragraph([subtitle, _goal(in_hand) if is_in_hand else ""])
        self._writer.put("game-title", ElementState(text=str(session.game.title)))
        self._writer.put("game-subtitle", ElementState(text=str(subtitle)))
        self._count()

    def _count(self) -> None:
        state = self._state
        counters = self._counters() if state.shows_the_game else counters_of_line(state.session)
        for name, text in counters._asdict().items():
            self._writer.put(name, ElementState(text=str(text)))
        self.counted.send(counters)
        wait = state.runner.in_hand.clock.until_next_second
        self._ticker.start(wait * 1000 + _TIMER_SLACK_MILLISECONDS)


def _standing(in_hand: GameInHand) -> Words:
    if in_hand.stake is Stake.PRACTICE:
        return say("Practice")
    return say("Solution seen") if in_hand.peeked else DEALT_NAMES.get(in_hand.dealt, "")


def _goal(in_hand: GameInHand) -> str:
    """While its star can be earned. It does not break across lines."""
    goal = daily_goal(in_hand.session.game, in_hand.session.deal.date)
    is_open = in_hand.stake is not Stake.PRACTICE and not in_hand.peeked
    return "\xa0".join(["★", *str(goal.label).split()]) if goal and is_open else ""
