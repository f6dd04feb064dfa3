"""The coach's review: asks for it, and steps through the game and its key moments."""

from functools import partial

from game.coach.report import Review
from game.deal import Deal, Dealt
from game.phrase import NOTHING, Words, paragraph, say
from game.rules import AnyGame
from game.session import Session
from game.text.links import REPLAY_LIMIT, Link
from web.browser.dom import Element, bring_into_view, by_id, part, set_text, stamp_choice
from web.browser.events import listen, on_choice, on_press
from web.features.share.sheet import Share
from web.features.stuck.check import WinningLinePanel
from web.page import Page
from web.play.live_stars import goal_is_left
from web.play.notices import Message
from web.play.table_state import Mark, PlanAhead, Reviewing
from web.worker.questions import HowWasItPlayed
from web.worker_client import Topic

from .charts import draw_books, draw_graph, draw_place, draw_verdict
from .key_moments import KeyMoment, key_moments
from .lesson import LessonCard, moment_title


class ReviewPanel:
    def __init__(self, page: Page) -> None:
        state = page.state
        self._state, self._notices = state, page.notices
        self._share, self._winning_line, self._lesson = (
            page.part(Share),
            page.part(WinningLinePanel),
            page.part(LessonCard),
        )
        self._topic = Topic(page.worker)
        self._mode = Reviewing(state.session, is_replay=False)
        self._is_own, self._is_helped = True, False
        self._review = Review(NOTHING, ())
        self._items: dict[KeyMoment, Element] = {}
        self._slider = by_id("review-slider")
        state.switched.connect(lambda _: self._stop_if_closed())
        page.part(LessonCard).told.connect(lambda _: self._go_to(self._session.cursor))
        listen(self._slider, "input", lambda _: self._go_to(int(self._slider.value)))
        on_choice("review-steps", self._step)
        on_choice("review-notes", self._choose_note)
        on_press("review-cancel", lambda: self._stop(say("Stopped.")))
        on_press("review-retry", lambda: page.part(Retry).offer(self._session, self._review))
        on_press("review-watch", self._watch)
        on_press("review-share", self._hand_over)

    @property
    def _session(self) -> Session:
        return self._mode.session

    def open(self) -> None:
        session = self._state.runner.session
        so_far, dealt = Session(session.deal, session.moves), self._how_dealt(session.deal)
        mode = Reviewing(so_far, is_replay=False, dealt=dealt)
        self._begin(mode, is_own=True, is_helped=self._state.runner.in_hand.is_helped)

    def open_replay(
        self,
        session: Session,
        dealt: Dealt = Dealt.RANDOM,
        *,
        is_own: bool = False,
        is_helped: bool = False,
    ) -> None:
        if dealt is Dealt.RANDOM:
            dealt = self._how_dealt(session.deal)
        self._begin(
            Reviewing(session, is_replay=True, dealt=dealt), is_own=is_own, is_helped=is_helped
        )

    def _begin(self, mode: Reviewing, *, is_own: bool, is_helped: bool) -> None:
        by_id("review-whose").hidden = is_own
        self._lesson.keep_answers_back()
        self._state.runner.note_help(mode.session.deal)
        self._state.show(mode)
        self._mode, self._is_own, self._is_helped = mode, is_own, is_helped
        by_id("review").scrollTop = 0
        self._slider.max = len(self._session.line)
        self._take(Review(say("Going through the game…"), (), progress=0))
        question = HowWasItPlayed(self._session, dealt=mode.dealt)
        self._topic.ask(question, self._done, self._failed, self._take)

    def _how_dealt(self, deal: Deal) -> Dealt:
        """How the deal was chosen, as far as the player's own game of it says."""
        runner = self._state.runner
        if deal == runner.session.deal and runner.in_hand.dealt is not Dealt.RANDOM:
            return runner.in_hand.dealt
        return runner.saved.games.how_dealt(deal)

    def _stop_if_closed(self) -> None:
        if self._state.review is not self._mode:
            self._topic.cancel()

    def _step(self, by: str) -> None:
        self._go_to(min(max(self._session.cursor + int(by), 0), len(self._session.line)))
        self._notices.announce(self._slider.ariaValueText)

    def _choose_note(self, move: str) -> None:
        self._go_to(int(move) - 1)
        self._bring_up_the_lesson()

    def _bring_up_the_lesson(self) -> None:
        by_id("review").scrollTop = 0
        bring_into_view(by_id("lesson-text"))

    def _failed(self, failure: Message) -> None:
        self._stop(failure.in_one_line)

    def _stop(self, why: Words) -> None:
        self._topic.cancel()
        by_id("review-busy").hidden = True
        self._go_to(self._session.cursor)
        by_id("side").focus()
        by_id("review-verdict").hidden = True
        so_far = say("This is what the coach had found so far.")
        self._say(paragraph([why, so_far]) if self._review.progress else why)

    def _watch(self) -> None:
        moves = self._session.line[: self._review.winnable_until or 0]
        self._winning_line.offer(Session(self._session.deal, moves))

    def _hand_over(self) -> None:
        deal, line = self._session.deal, tuple(self._session.line)
        if len(line) > REPLAY_LIMIT:
            self._say(
                say(
                    "This game is too long for a link, which holds {most:,} moves.",
                    most=REPLAY_LIMIT,
                )
            )
        else:
            link = Link(deal, line, dealt=self._mode.dealt)
            self._share.link(link, copied=lambda: self._say(say("Link copied.")))

    def _say(self, text: Words) -> None:
        set_text(by_id("review-status"), text)
        if text:
            bring_into_view(by_id("review-status"))

    def _done(self, review: Review) -> None:
        self._take(review)
        if review.opens_on and not (self._session.can_redo or self._gives_the_deal_away):
            self._go_to(review.opens_on - 1)
            self._bring_up_the_lesson()
        verdict = say("{verdict:sentence}", verdict=review.verdict_phrase)
        self._notices.announce(paragraph([verdict, review.credit_phrase, review.summary_phrase]))

    def _take(self, review: Review) -> None:
        self._review, session = review, self._session
        is_won = session.game.is_won(session.stages[-1].position)
        if is_won and self._is_helped:
            review = review._replace(rating=None)  # It would rate the hint's moves too.
        draw_verdict(review)
        draw_books(review, session)
        self._say("")
        by_id("review-busy").hidden = review.progress >= 1
        by_id("review-progress").value = review.progress
        by_id("review-watch").hidden = review.winnable_until is None or is_won
        moments = key_moments(review)
        draw_graph(review, moments, session)
        by_id("review-moments").hidden = not moments
        if moments != list(self._items):
            self._items = {one: self._items.get(one) or _item(one) for one in moments}
            by_id("review-notes").replaceChildren(*self._items.values())
        self._go_to(session.cursor)

    @property
    def _gives_the_deal_away(self) -> bool:
        """Somebody else's win is a winning line too. Its last position alone tells nothing."""
        session, saved = self._session, self._state.runner.saved
        if not session.game.is_won(session.stages[-1].position):
            return False
        costs_the_goal = not self._is_own and goal_is_left(saved, session.deal)
        return costs_the_goal or saved.histories.line_would_cost_a_win(session.deal)

    def _step_into_the_line(self, cursor: int) -> None:
        self._state.runner.note_line_shown(self._session.deal)
        self._go_to(cursor)

    def _go_to(self, cursor: int) -> None:
        session = self._session
        if cursor != session.cursor and self._gives_the_deal_away:
            self._winning_line.ask_first(session.deal, partial(self._step_into_the_line, cursor))
            cursor = session.cursor
        session.seek(cursor)
        chosen = next((one for one in self._items if one.move == cursor + 1), None)
        marks = {Mark.PLAYED: session.line[cursor]} if session.can_redo else {}
        note = chosen.note if chosen and self._lesson.is_told(chosen) else None
        if better := note.line if note else ():
            marks[Mark.HINT] = better[0]
        self._state.point_out(self._mode, marks, PlanAhead(better))
        draw_place(self._review, session)
        self._lesson.show(session, chosen)
        for moment, item in self._items.items():
            part(item, "choose").ariaPressed = str(moment == chosen).lower()
        # Until the coach has stopped, it is not known whether a win is left from here.
        can_go_on = bool(session.line and session.game.legal_moves(session.position))
        can_retry = by_id("review-busy").hidden and can_go_on
        by_id("review-share").hidden = not session.line
        by_id("review-retry").hidden = not can_retry
        by_id("review-daily").hidden = not (can_retry and self._has_stars_to_win)

    @property
    def _has_stars_to_win(self) -> bool:
        deal = self._session.deal
        return bool(deal.date) and self._state.runner.saved.histories.line_would_cost_a_win(deal)


def _item(moment: KeyMoment) -> Element:
    """It gives no answer away, so that a mistake can be looked into unspoilt."""
    item = stamp_choice("note", str(moment.move), title=moment_title(moment))
    item.dataset.label = str(moment.kind)
    return item


class Retry:
    def __init__(self, page: Page) -> None:
        runner = page.runner
        self._runner, self._dialogs = runner, page.dialogs
        self._here = self._earlier = runner.session
        on_press("retry-anyway", lambda: runner.practise(self._here))
        on_press("retry-earlier", lambda: runner.practise(self._earlier))

    def offer(self, session: Session, review: Review) -> None:
        if review.lost_from is None or session.cursor < review.lost_from:
            self._runner.practise(session)
            return
        until = review.winnable_until
        self._here, self._earlier = (
            session.snapshot(),
            Session(session.deal, session.line[: until or 0]),
        )
        set_text(by_id("lost-retry-text"), _why_not(session.game, review.lost_from))
        set_text(by_id("retry-earlier"), say("Try from before move {move}", move=(until or 0) + 1))
        by_id("retry-earlier").hidden = until is None
        self._dialogs.show("lost-retry")


def _why_not(game: AnyGame, lost_from: int) -> Words:
    if not game.has_luck and lost_from:
        return say("No play wins after move {move}.", move=lost_from)
    if not game.has_luck:
        return say("This game could never be won.")
    if lost_from:
        return say("Even with every card known, no play wins after move {move}.", move=lost_from)
    return say("Even with every card known, this game could never be won.")
