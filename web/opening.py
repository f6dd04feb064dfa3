"""Which game the page opens on, from its address and what is stored."""

from typing import NamedTuple

from game.catalog import DEFAULT
from game.daily.deals import FIRST_DAY, daily_deal, daily_series, last_day
from game.deal import Deal
from game.errors import InputError
from game.session import Session
from game.text.compact import encode_deal
from game.text.links import Link, parse_link

from .clock import today
from .play import Play
from .referee import play_of
from .saves.shelf import Shelf


class Opening(NamedTuple):
    play: Play
    complaint: str = ""


def opening(shelf: Shelf, address: str, *, reloaded: bool) -> Opening:
    if not address:
        return Opening(_where_they_left_off(shelf))
    try:
        link = parse_link(address, today())
        if link.replay is not None:
            return Opening(replay_of(link))
    except InputError as error:
        return Opening(_where_they_left_off(shelf), complaint=str(error))
    last = shelf.games.last_on_table()
    is_same = last and last.deal == encode_deal(link.deal) and last.daily == bool(link.deal.date)
    if last and is_same and (reloaded or last.counts) and (play := _reopen(shelf)):
        return Opening(play)
    return Opening(play_of(shelf, link.deal))


def replay_of(link: Link) -> Play:
    return Play(Session(link.deal, link.replay or ()), counts=False)


def before_the_replay(shelf: Shelf) -> Play:
    return _reopen(shelf) or _where_they_left_off(shelf)


def _reopen(shelf: Shelf) -> Play | None:
    """The game that was last on the table: also an untouched deal, a won game or practice."""
    last = shelf.games.last_on_table()
    if last and last.counts and shelf.games.record(last.id):
        return shelf.games.open(last.id)
    play = shelf.games.open_last()
    if play and play.counts:
        is_over = play.begun or shelf.has_ended(play.id)
        return shelf.games.find(play.session.deal) or (None if is_over else play)
    return play


def _where_they_left_off(shelf: Shelf) -> Play:
    play = _reopen(shelf)
    if play and not play.is_won and (play.begun or play.session.deal.date in (None, today())):
        return play
    daily = _todays_daily(play)
    if play and play.session.deal == daily:
        return play  # just won: its result, with the next deal on offer, beats the same again
    return play_of(shelf, daily)


def _todays_daily(last: Play | None) -> Deal:
    game = last.session.game if last and last.session.game in daily_series() else DEFAULT
    return daily_deal(game, min(max(today(), FIRST_DAY), last_day()))
