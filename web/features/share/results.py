"""What Share hands over for a deal or a whole day: a link, and a text that gives no card away."""

import datetime
from collections.abc import Mapping
from typing import NamedTuple

from game.daily import daily_goal
from game.deal import Deal
from game.phrase import Phrase, Words, joined, paragraph, say
from game.results.dailies import MOST_STARS, day_of_result, stars_of
from game.results.result import SHOWN, Result
from game.rules import Outcome
from game.text.claims import LOSS, Claim, encode_claims, encode_line
from game.text.links import Link
from web.names import date_name, duration, moves_count, side_by_side
from web.play.daily_record import DailyRecord
from web.play.game_runner import GameRunner
from web.saves.saved_data import SavedData
from web.saves.wins_to_beat import FriendsGame

from .wins import Lead, days_in_a_row, lead_over, own_claim, score_with

_STAR, _NO_STAR = "★", "☆"


class Shared(NamedTuple):
    link: Link
    text: Words = ""


def deal_to_share(runner: GameRunner, deal: Deal) -> Shared:
    """A win goes with its result, and so does a loss to a friend. A daily says how it stands."""
    saved, in_hand = runner.saved, runner.in_hand
    result = saved.histories.of(deal).result
    friend = next(iter(saved.friends_games(deal)), None)
    if result and result.won:
        link = _link(saved, deal, {deal.game.name: _claim(saved, result)})
        return Shared(link, _text_of_a_win(saved, deal, result, friend))
    is_over = bool(result)
    if not result and in_hand.is_unfinished and deal == in_hand.session.deal:
        result = in_hand.result(saved.settings.scheme(deal.game).name)
        is_over = runner.outcome is Outcome.LOST
    heading = (_heading(deal.date), deal.game.full_title)
    if friend and is_over:
        link = _link(saved, deal, {deal.game.name: LOSS})
        return Shared(link, _lines(*heading, say("I did not win this one.")))
    return Shared(Link(deal), _lines(*heading, _attempt(result)) if deal.date and result else "")


def day_to_share(saved: SavedData, day: datetime.date) -> Shared | None:
    """None for a day without a win."""
    record = DailyRecord(saved)
    deals = record.deals_on(day)
    wins = {deal: win for deal in deals if (win := record.win_of(deal))}
    if not wins:
        return None
    claims = {deal.game.name: _claim(saved, win) for deal, win in wins.items()}
    games = (
        side_by_side(paragraph([_stars(record, win), deal.game.full_title]), _took(saved, win))
        for deal, win in wins.items()
    )
    total = say(
        "I got {stars} of {most} stars.", stars=record.stars_on(day), most=MOST_STARS * len(deals)
    )
    friend = next((one for deal in wins for one in saved.friends_games(deal)), None)
    ending = _running_score(saved, friend) or say("Can you beat that?")
    text = _lines(_heading(day), *games, paragraph([total, _in_a_row(record, day)]), ending)
    return Shared(_link(saved, next(iter(wins)), claims), text)


def _link(saved: SavedData, deal: Deal, claims: Mapping[str, Claim]) -> Link:
    return Link(deal, to_beat=encode_claims(claims, saved.wins_to_beat.sender()))


def _claim(saved: SavedData, win: Result) -> Claim:
    """With its moves, for as long as they are stored."""
    game = saved.games.recent.open(win.id)
    return own_claim(saved, win)._replace(line=encode_line(game.session) if game else "")


def _text_of_a_win(saved: SavedData, deal: Deal, win: Result, friend: FriendsGame | None) -> Phrase:
    record, day, took = DailyRecord(saved), day_of_result(win), _took(saved, win)
    if win.helped:
        how = say("I won in {took}.", took=took)
    else:
        how = say("I won in {took}, with no undo or hint.", took=took)
    game = deal.game.full_title
    if day:
        stars = sum(record.stars_of(win))
        count = say("{stars} of {most} stars", stars=stars, most=MOST_STARS)
        game = paragraph([game, _stars(record, win), count])
    if friend:
        ending = paragraph([_reply(lead_over(saved, win, friend)), _running_score(saved, friend)])
    else:
        ending = say("Can you beat that?")
    story = paragraph([how, _goal(record, deal, win), _in_a_row(record, day)])
    return _lines(_heading(day), game, story, ending)


def _goal(record: DailyRecord, deal: Deal, win: Result) -> Words:
    goal = daily_goal(deal.game, day_of_result(win))
    if not (goal and record.stars_of(win).reached_goal):
        return ""
    if stars_of(win).reached_goal:
        return paragraph([goal.sentence, say("I did that too.")])
    return paragraph([goal.sentence, say("I did that on a later try.")])


def _reply(lead: Lead) -> Phrase:
    if not lead.sign:
        return say("This one is a tie.")
    if lead.sign < 0:
        return say("You beat me by {margin}.", margin=lead.margin)
    if lead.margin:
        return say("I beat you by {margin}.", margin=lead.margin)
    return say("This one goes to me.")


def _running_score(saved: SavedData, friend: FriendsGame | None) -> Words:
    if not (score := friend and score_with(saved, friend.name)):
        return ""
    if score.mine > score.theirs:
        return say("I lead {more}–{fewer}.", more=score.mine, fewer=score.theirs)
    return score.in_words


def _attempt(result: Result) -> Phrase:
    if result.ending == SHOWN:
        return say("I needed the solution for this one. Can you win it?")
    moves = moves_count(result.moves)
    return say("I have not won it yet, after {moves}. Can you?", moves=moves)


def _heading(day: datetime.date | None) -> Phrase:
    if day:
        return say("Fair Deal solitaire · {date}", date=date_name(day))
    return say("Fair Deal solitaire")


def _stars(record: DailyRecord, win: Result) -> str:
    return (_STAR * sum(record.stars_of(win))).ljust(MOST_STARS, _NO_STAR)


def _took(saved: SavedData, win: Result) -> Words:
    seconds = own_claim(saved, win).seconds
    return duration(seconds) if seconds else moves_count(win.moves)


def _in_a_row(record: DailyRecord, day: datetime.date | None) -> Words:
    days = days_in_a_row(record.in_a_row.current) if day == record.today else ""
    return say("That makes {days}.", days=days) if days else ""


def _lines(*lines: Words) -> Phrase:
    return joined("\n", lines)
