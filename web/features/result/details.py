"""What the result card says. The hint's game and the rating arrive a moment later."""

from collections.abc import Iterator

from game.catalog import CATALOG, family_of
from game.daily import daily_deal, daily_goal
from game.deal import Deal
from game.phrase import NOTHING, Phrase, Words, say, say_count
from game.results.dailies import Month, day_of_result, month_of, stars_of
from game.results.result import CAUGHT_UP, Result
from game.results.stats import Bests, bests_set_by
from game.session import Session
from game.text.claims import claim_of
from web.browser.dom import Element, by_id, part, set_label, set_text, stamp, stamp_choice
from web.browser.events import on_choice
from web.features.daily.awards import medal_earned, star_row
from web.features.share.wins import comparison, win_in_brief
from web.features.stats.ratings import show_rating_line
from web.games import tabletop_of
from web.names import capitalised, day_name, moves_count
from web.page import Page
from web.play.clock import today
from web.play.daily_record import DailyRecord, dailies_of
from web.play.game_in_hand import GameInHand, Stake
from web.play.game_kind import kind_of
from web.play.notices import Message
from web.worker.questions import HintsGame, HowDoesTheHintDo
from web.worker_client import Topic


class ResultDetails:
    def __init__(self, page: Page) -> None:
        state = page.state
        self._runner, self._saved, self._counters = state.runner, state.runner.saved, page.counters
        self._topic = Topic(page.worker)
        self._of_the_hint = NOTHING
        state.switched.connect(lambda _: self._topic.cancel())
        state.changed.connect(lambda _: self._refresh())
        self._saved.rated.connect(lambda _: self._refresh_figures())
        self._saved.settings.changed.connect(lambda _: self._refresh())
        on_choice("result-dailies", self._play_daily)

    def show(self) -> Message:
        """The answer is the gist, for a screen reader."""
        deal = self._deal
        self._of_the_hint = say("The hint is playing the same cards…") if deal.date else NOTHING
        if deal.date:
            question = HowDoesTheHintDo(Session(deal))
            self._topic.ask(question, self._hint_played, lambda _: self._hint_played(None))
        return self._render()

    @property
    def _win(self) -> Result | None:
        """None for practice, and for a deal that was only solved."""
        in_hand = self._runner.in_hand
        result = in_hand.history.result
        return result if result and result.won and in_hand.stake is Stake.SETTLED else None

    @property
    def _deal(self) -> Deal:
        """With its date, also if the daily was dealt by its number."""
        deal, win = self._runner.session.deal, self._win
        return deal._replace(date=day_of_result(win)) if win else deal

    def _refresh(self) -> None:
        if not by_id("result").hidden:
            self._render()

    def _refresh_figures(self) -> None:
        if not by_id("result").hidden:
            self._show_figures()

    def _hint_played(self, game: HintsGame | None) -> None:
        self._of_the_hint = _hints_game(self._deal, game)
        set_text(part(by_id("result-notes").lastElementChild, "text"), self._of_the_hint)

    def _play_daily(self, rules: str) -> None:
        self._runner.deal(daily_deal(CATALOG[rules], DailyRecord(self._saved).latest_day))

    def _render(self) -> Message:
        in_hand, deal, win = self._runner.in_hand, self._deal, self._win
        record = DailyRecord(self._saved) if deal.date else None
        bests = self._show_figures()
        title = say("Solved") if in_hand.peeked else say("You won")
        remark = _remark(in_hand, deal, win, bests)
        set_text(by_id("result-title"), title)
        set_text(by_id("result-remark"), remark)
        by_id("result-stars").replaceChildren(*(_stars(deal, win) if win else ()))
        by_id("result-notes").replaceChildren(*self._notes(deal, win, record))
        show_day(record, deal)
        return Message(title, remark)

    def _show_figures(self) -> Bests:
        counters, win = self._counters(), self._win
        bests = bests_set_by(win, self._saved.log.results()) if win else Bests()
        figures = (
            (say("Time"), counters.time, bests.time),
            (say("Moves"), counters.moves, bests.moves),
            (say("Longest"), counters.longest, bests.streak),
            (say("Score"), counters.score, bests.score),
            (say("Total"), counters.total, False),
        )
        by_id("result-figures").replaceChildren(
            *(
                stamp("result-figure", name=name, value=text, best=say("Best") if is_best else "")
                for name, text, is_best in figures
                if text
            )
        )
        show_rating_line(self._saved, win)
        return bests

    def _notes(
        self, deal: Deal, win: Result | None, record: DailyRecord | None
    ) -> Iterator[Element]:
        if tell := tabletop_of(deal.game).traditional_result:
            yield stamp("result-note", text=tell(self._runner.session.position))
        if win and (theirs := self._saved.win_to_beat(deal)):
            mine = claim_of(win, with_time=self._saved.settings.is_on("clock"))
            text = say("Theirs: {win}.", win=win_in_brief(deal, theirs))
            yield stamp("result-note", lead=comparison(deal, mine, theirs), text=text)
        if win and record and deal.date and len(record.wins.get(deal.date, ())) == 1:
            month = month_of(deal.date, record.wins)
            if month.medal and month.medal != Month(month.days_won - 1, month.length).medal:
                note = stamp("result-note", lead=medal_earned(month.medal, deal.date))
                part(note, "lead").dataset.medal = month.medal.value
                yield note
        if self._of_the_hint:
            yield stamp("result-note", text=self._of_the_hint)


def _remark(in_hand: GameInHand, deal: Deal, win: Result | None, bests: Bests) -> Words:
    if remark := kind_of(deal).after_a_win:
        return remark
    if in_hand.stake is Stake.PRACTICE and deal.date and not in_hand.history.result:
        return say("This was practice. The daily itself is still yours to win.")
    if in_hand.stake is Stake.PRACTICE:
        return say("This was practice, so your statistics stay as they were.")
    if in_hand.peeked:
        return say("You saw the winning line, so this one is not counted as your win.")
    if win and deal.date:
        day = day_name(deal.date, today())
        if win.daily == CAUGHT_UP:
            return say("You have caught up on {day}.", day=day)
        return say("The daily of {day}.", day=day)
    if bests.is_first_win:
        return say("Your first at {game}.", game=deal.game.full_title)
    return (
        say("Well played.") if in_hand.undos or in_hand.hints else say("With no undo and no hint.")
    )


def _stars(deal: Deal, win: Result) -> Iterator[Element]:
    if goal := daily_goal(deal.game, deal.date):
        labels = (say("Won"), say("No undo or hint"), goal.label)
        for label, is_earned in zip(labels, stars_of(win), strict=True):
            item = stamp("result-star", label=label)
            item.toggleAttribute("data-earned", is_earned)
            set_label(item.firstElementChild, say("Star:") if is_earned else say("No star:"))
            yield item


def _hints_game(deal: Deal, game: HintsGame | None) -> Phrase:
    if game is None:
        return say("The hint could not play just now.")
    if not game.won:
        return say("The hint lost with the same cards.")
    goal = daily_goal(deal.game, deal.date)
    if goal and goal.is_met(game):
        return say("The hint won in {moves}, goal and all.", moves=moves_count(game.moves))
    return say("The hint won in {moves}, missing the goal.", moves=moves_count(game.moves))


def show_day(record: DailyRecord | None, deal: Deal) -> None:
    """No record for a deal that is no daily."""
    has_next = bool(record and record.next_daily(deal))
    has_day = bool(
        record and not has_next and deal.date and len(record.wins.get(deal.date, ())) > 1
    )
    by_id("result-day").hidden = record is None
    by_id("result-next-daily").hidden = not has_next
    by_id("result-share-day").hidden = not has_day
    by_id("result-share").hidden = has_day
    by_id("result-next-deal").hidden = has_next
    by_id("result-next-deal").classList.toggle("primary", not has_day)
    if record:
        dailies, left = dailies_of(record.latest_day), record.left_on(record.latest_day)
        set_text(by_id("result-today"), _today(len(dailies), len(left)))
        run = say_count("{count} day in a row", "{count} days in a row", record.run.current)
        set_text(by_id("result-run"), run if record.run.current else "")
        by_id("result-best-run").hidden = not record.run_is_a_record
        ticks = (_tick(record, one, is_left=one in left) for one in dailies)
        by_id("result-dailies").replaceChildren(*ticks)


def _today(dailies: int, left: int) -> Phrase:
    if not left:
        return say("All done for today")
    if left == dailies:
        return say("Today’s are waiting")
    return say("Today: {done} of {all}", done=dailies - left, all=dailies)


def _tick(record: DailyRecord, deal: Deal, *, is_left: bool) -> Element:
    game, win = deal.game, record.win_of(deal)
    name = capitalised(game.variant) if len(family_of(game).dailies) > 1 else game.title
    status = "" if win else say("Play") if is_left else say("Done")
    tick = stamp_choice("result-daily", game.name, name=name, status=status)
    tick.toggleAttribute("data-won", bool(win))
    if win:
        part(tick, "status").append(star_row(sum(stars_of(win))))
    return tick
