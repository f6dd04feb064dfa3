"""Which game the page opens on, from its address and what is stored."""

import datetime
from typing import NamedTuple

from game.catalog import DEFAULT
from game.daily import FIRST_DAY, daily_deal, daily_series, last_day
from game.deal import Deal
from game.errors import InputError
from game.moves import Moves
from game.phrase import Words
from game.results.dailies import timeliness
from game.results.result import ON_TIME
from game.session import Session
from game.text.links import parse_link
from web.saves.saved_data import SavedData

from .clock import day_of, local_now, today
from .game_in_hand import GameInHand


class Replay(NamedTuple):
    """Somebody's moves from a link, to be reviewed in front of the player's own game."""

    session: Session
    proof: str
    """How its deal was chosen."""


class Opening(NamedTuple):
    play: GameInHand
    replay: Replay | None = None
    complaint: Words = ""


def opening(saved: SavedData, address: str, *, reloaded: bool) -> Opening:
    if not address:
        return Opening(_where_they_left_off(saved))
    try:
        link = parse_link(address, today())
        if link.replay is not None:
            replay = Replay(Session(link.deal, link.replay), link.proof)
            return Opening(_reopened(saved) or _where_they_left_off(saved), replay)
        if link.deal.companion:  # Its address changes with each card, and may have lagged behind.
            last = _reopened(saved) if reloaded else None
            return Opening(
                last if last and last.is_companion else play_of(saved, link.deal, link.played)
            )
    except InputError as error:
        return Opening(_where_they_left_off(saved), complaint=error.words)
    saved.keep_wins_to_beat(link)
    last = _reopened(saved)
    if last and last.session.deal == link.deal:
        if reloaded:
            return Opening(play_of(saved, todays_daily(last)) if is_overdue(last) else last)
        if last.counts:
            return Opening(last)
    return Opening(play_of(saved, link.deal))


def play_of(saved: SavedData, deal: Deal, moves: Moves = (), proof: str = "") -> GameInHand:
    """The stored game that a link would name so, or else a new one."""
    if game := saved.games.of_deal(deal, moves):
        play = GameInHand.resumed(game)
    else:
        play = GameInHand(Session(deal, moves), proof=proof or saved.games.proof_of(deal))
    if deal.date:
        play.session.deal = deal
    return play


def waits_as_todays(play: GameInHand) -> bool:
    """An untouched daily that was dealt as the day's own, and not chosen from the calendar."""
    date = play.session.deal.date
    return date is not None and not play.begun and day_of(play.touched) <= date


def is_overdue(play: GameInHand) -> bool:
    """Its day has passed, so a win of it would no longer keep a run going."""
    date = play.session.deal.date
    return date is not None and date < min(today(), last_day()) and waits_as_todays(play)


def day_begun(play: GameInHand) -> datetime.date:
    """At its first move. A daily that was dealt before midnight was begun on its own day."""
    return day_of(play.touched) if is_overdue(play) and can_still_be_on_time(play) else today()


def can_still_be_on_time(play: GameInHand) -> bool:
    date = play.session.deal.date
    return date is not None and timeliness(date, date, local_now()) == ON_TIME


def todays_daily(last: GameInHand | None) -> Deal:
    game = last.session.game if last and last.session.game in daily_series() else DEFAULT
    return daily_deal(game, min(max(today(), FIRST_DAY), last_day()))


def _reopened(saved: SavedData) -> GameInHand | None:
    """The game that was last on the table: also an untouched deal, a won game or practice."""
    game = saved.games.reopen_table()
    return GameInHand.resumed(game) if game else None


def _where_they_left_off(saved: SavedData) -> GameInHand:
    play = _reopened(saved)
    if play and not play.is_won and (play.begun or play.session.deal.date in (None, today())):
        return play
    daily = todays_daily(play)
    if play and play.session.deal == daily:
        return play  # just won: its result, with the next deal on offer, beats the same again
    return play_of(saved, daily)
