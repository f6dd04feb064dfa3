"""What the result card says. The rating arrives a moment later."""

from collections.abc import Iterator

from game.deal import Deal
from game.phrase import Words, paragraph, say
from game.results.dailies import Month, month_of, stars_of
from game.results.result import CAUGHT_UP, Result
from game.results.stats import Bests, bests_set_by
from web.browser.dom import Element, by_id, set_label, set_text, stamp
from web.features.daily.awards import (
    Award,
    award_item,
    medal_award,
    picture_of,
    star_row,
    stars_of_the_day,
)
from web.features.share.wins import against, days_in_a_row, game_to_compare
from web.features.stats.ratings import show_rating_line
from web.games import tabletop_of
from web.names import capitalised, day_name, side_by_side
from web.page import Page
from web.play.clock import today
from web.play.daily_record import DailyRecord
from web.play.game_in_hand import GameInHand, Stake
from web.play.game_kind import kind_of
from web.play.live_stars import goal_is_left
from web.play.notices import Action, Message

_MOST_FRIENDS = 3
_SHARE, _SHARE_THE_DAY = Action(say("Share"), "share"), Action(say("Share the day"), "share-day")


class ResultDetails:
    def __init__(self, page: Page) -> None:
        state = page.state
        self._runner, self._saved, self._counters = state.runner, state.runner.saved, page.counters
        state.changed.connect(lambda _: self._refresh())
        self._saved.rated.connect(lambda _: self._refresh_figures())
        self._saved.settings.changed.connect(lambda _: self._refresh())

    def show(self) -> Message:
        """The answer is the gist, for a screen reader."""
        in_hand, deal, win = self._runner.in_hand, self._deal, self._win
        record = DailyRecord(self._saved) if deal.date else None
        bests = self._show_figures()
        gist = _gist(in_hand, deal, win, bests)
        day = _gist_of_the_day(record, deal) if record and in_hand.stake is Stake.SETTLED else None
        gist = day or gist
        set_text(by_id("result-title"), gist.title)
        set_text(by_id("result-remark"), gist.text)
        by_id("result").toggleAttribute("data-day-done", bool(day))
        by_id("result").toggleAttribute("data-daily", bool(record))
        by_id("result-dailies").replaceChildren(*(_dailies(record, deal) if record and day else ()))
        by_id("result-stars").replaceChildren(
            *(_stars(record, in_hand) if record and not day else ())
        )
        by_id("result-awards").replaceChildren(*map(award_item, _medals(record, deal, win)))
        self._add_a_best_rating()
        notes = [*self._notes(deal), *(_today(record) if record and not day else ())]
        by_id("result-notes").replaceChildren(*notes)
        has_friend = bool(in_hand.history.result and self._saved.friends_games(deal))
        has_next = bool(record and record.next_daily(deal))
        _show_ways_on(has_next=has_next, has_friend=has_friend, is_day_done=bool(day))
        return gist

    @property
    def _win(self) -> Result | None:
        """None for practice, and for a deal that was only solved."""
        in_hand = self._runner.in_hand
        result = in_hand.history.result
        return result if result and result.won and in_hand.stake is Stake.SETTLED else None

    @property
    def _deal(self) -> Deal:
        """With its date, also if the daily was dealt by its number."""
        return self._runner.session.deal._replace(date=self._runner.in_hand.day)

    def _refresh(self) -> None:
        if not by_id("result").hidden:
            self.show()

    def _refresh_figures(self) -> None:
        if not by_id("result").hidden:
            self._show_figures()
            self._add_a_best_rating()

    def _add_a_best_rating(self) -> None:
        awards, win = by_id("result-awards"), self._win
        rating = self._saved.rating_after(win) if win else None
        if rating and rating.is_best and not awards.querySelector("[data-part=rating]"):
            title = say("A new best rating")
            detail = say("{value} in {game}", value=rating.value, game=self._deal.game.title)
            awards.append(award_item(Award("rating", title, detail)))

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

    def _notes(self, deal: Deal) -> Iterator[Element]:
        runner = self._runner
        result, goal = runner.in_hand.history.result, runner.in_hand.goal
        if tell := tabletop_of(deal.game).traditional_result:
            yield _note("", tell(runner.session.position))
        if goal and goal_is_left(self._saved, runner.session.deal):
            text = paragraph([goal.sentence, say("You can still earn its star.")])
            yield _note("", text, Action(say("Play again"), "play-again"))
        if result and runner.in_hand.stake is Stake.SETTLED:
            _, compared = game_to_compare(runner) or (None, None)
            for friend in self._saved.friends_games(deal)[:_MOST_FRIENDS]:
                title, text = against(self._saved, deal, result, friend)
                action = Action(say("Compare"), "compare") if friend == compared else None
                yield _note(say("{title:sentence}", title=title), text, action)


def _note(lead: Words, text: Words, action: Action | None = None) -> Element:
    note = stamp("result-note", lead=lead, text=text)
    if action:
        note.append(button := stamp("action", label=action.label))
        button.dataset.command = action.command
    return note


def _gist(in_hand: GameInHand, deal: Deal, win: Result | None, bests: Bests) -> Message:
    title = say("Solved") if in_hand.peeked else say("You won")
    if in_hand.stake is Stake.PRACTICE:
        return Message(title, _of_playing_again(in_hand))
    return Message(title, kind_of(deal).after_a_win or _remark(in_hand, deal, win, bests))


def _of_playing_again(in_hand: GameInHand) -> Words:
    first, goal = in_hand.history.result, in_hand.goal
    if goal and not first:
        return say("This game does not count. The daily itself is still yours to win.")
    could_earn = first and first.won and not (in_hand.peeked or stars_of(first).reached_goal)
    if goal and first and could_earn and goal.is_met(in_hand.result(first.scheme)):
        return say("You reached the goal, so its star is yours.")
    return say("This game does not count in your Stats.")


def _remark(in_hand: GameInHand, deal: Deal, win: Result | None, bests: Bests) -> Words:
    if in_hand.peeked:
        return say("You saw the solution, so this one does not count as your win.")
    if win and deal.date:
        day = day_name(deal.date, today())
        if win.daily == CAUGHT_UP:
            return say("You have caught up on {day}.", day=day)
        return say("The daily of {day}.", day=day)
    if bests.is_first_win:
        return say("Your first win at {game}.", game=deal.game.full_title)
    if in_hand.undos or in_hand.hints:
        return ""  # Whether it was well played is for the review to say.
    return say("With no undo and no hint.")


def _gist_of_the_day(record: DailyRecord, deal: Deal) -> Message | None:
    """If this daily, which has just been cleared, finishes its day."""
    day = deal.date
    if not (day and deal.game in record.games and record.is_finished(day)) or record.left_on(day):
        return None
    stars = stars_of_the_day(record, day)
    if day != record.today:
        return Message(say("{day} is done", day=day_name(day, record.today)), stars)
    return Message(
        say("Your day is done"), side_by_side(stars, days_in_a_row(record.in_a_row.current))
    )


def _dailies(record: DailyRecord, last: Deal) -> Iterator[Element]:
    deals = record.deals_on(last.date or record.today)
    families = [deal.game.family for deal in deals]
    for deal in deals:
        game, win = deal.game, record.win_of(deal)
        name = capitalised(game.variant) if families.count(game.family) > 1 else game.title
        item = stamp("result-daily", name=name)
        item.prepend(picture_of(game))
        item.append(star_row(record.stars_of(win)) if win else stamp("remark", text=say("Solved")))
        yield item


def _stars(record: DailyRecord, in_hand: GameInHand) -> Iterator[Element]:
    win, goal = in_hand.history.result, in_hand.goal
    if win and win.won and goal:
        labels = (say("Won"), say("No undo or hint"), goal.label)
        for label, is_earned in zip(labels, record.stars_of(win), strict=True):
            item = stamp("result-star", label=label)
            item.firstElementChild.dataset.star = "earned" if is_earned else "open"
            set_label(item.firstElementChild, say("Star:") if is_earned else say("No star:"))
            yield item


def _medals(record: DailyRecord | None, deal: Deal, win: Result | None) -> Iterator[Award]:
    """The one that this win has brought, if any."""
    if win and record and deal.date and list(record.wins.get(deal.date, {}).values()) == [win]:
        month = month_of(deal.date, record.wins)
        if month.medal and month.medal != Month(month.days_won - 1, month.length).medal:
            yield medal_award(month.medal, deal.date)


def _today(record: DailyRecord) -> Iterator[Element]:
    dailies, left = len(record.games), len(record.left_on(record.latest_day))
    if left == dailies:
        progress = say("Today’s dailies are waiting")
    elif left:
        progress = say("Today: {done} of {all} done", done=dailies - left, all=dailies)
    else:
        progress = say("All done for today")
    yield _note("", side_by_side(progress, days_in_a_row(record.in_a_row.current)))


def _show_ways_on(*, has_next: bool, has_friend: bool, is_day_done: bool) -> None:
    way = _SHARE_THE_DAY if is_day_done else _SHARE
    share = by_id("result-share")
    set_text(share, say("Send it back") if has_friend else way.label)
    share.dataset.command = way.command
    sharing_leads = (has_friend or is_day_done) and not has_next
    share.classList.toggle("primary", sharing_leads)
    by_id("result-next-deal").classList.toggle("primary", not sharing_leads)
    by_id("result-next-deal").hidden = has_next
    by_id("result-next-daily").hidden = not has_next
