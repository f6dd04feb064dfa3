"""Which game the page opens on, from its address and what is stored."""

import datetime
import random
from typing import NamedTuple

from game.catalog import DEFAULT, FAMILIES
from game.daily import FIRST_DAY, LAST_DAY, daily_deal, daily_series
from game.deal import Deal, Dealt, numbered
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
    dealt: Dealt


class Opening(NamedTuple):
    in_hand: GameInHand
    replay: Replay | None = None
    complaint: Words = ""


def opening(saved: SavedData, address: str, *, reloaded: bool) -> Opening:
    if not address:
        return Opening(_where_they_left_off(saved))
    try:
        link = parse_link(address, today())
        if link.replay is not None:
            replay = Replay(Session(link.deal, link.replay), link.dealt)
            return Opening(_reopened(saved) or _where_they_left_off(saved), replay)
        if link.deal.companion:  # Its address changes with each card, and may have lagged behind.
            last = _reopened(saved) if reloaded else None
            return Opening(
                last if last and last.is_companion else game_of_deal(saved, link.deal, link.played)
            )
    except InputError as error:
        return Opening(_where_they_left_off(saved), complaint=error.words)
    saved.keep_wins_to_beat(link)
    last = _reopened(saved)
    if last and last.session.deal == link.deal:
        if reloaded:
            return Opening(game_of_deal(saved, todays_daily(last)) if is_overdue(last) else last)
        if last.counts:
            return Opening(last)
    return Opening(game_of_deal(saved, link.deal))


def game_of_deal(
    saved: SavedData, deal: Deal, moves: Moves = (), dealt: Dealt = Dealt.RANDOM
) -> GameInHand:
    """The stored game that a link would name so, or else a new one."""
    if game := saved.games.of_deal(deal, moves):
        in_hand = GameInHand.resumed(game)
    else:
        if dealt is Dealt.RANDOM:
            dealt = saved.games.how_dealt(deal)
        in_hand = GameInHand(Session(deal, moves), dealt=dealt)
    if deal.date:
        in_hand.session.deal = deal
    return in_hand


def waits_as_todays(in_hand: GameInHand) -> bool:
    """An untouched daily that was dealt as the day's own, and not chosen from the calendar."""
    date = in_hand.session.deal.date
    return date is not None and not in_hand.begun and day_of(in_hand.touched) <= date


def is_overdue(in_hand: GameInHand) -> bool:
    """Its day has passed, so a win of it would no longer keep a run going."""
    date = in_hand.session.deal.date
    return date is not None and date < min(today(), LAST_DAY) and waits_as_todays(in_hand)


def day_begun(in_hand: GameInHand) -> datetime.date:
    """At its first move. A daily that was dealt before midnight was begun on its own day."""
    return (
        day_of(in_hand.touched)
        if is_overdue(in_hand) and can_still_be_on_time(in_hand)
        else today()
    )


def can_still_be_on_time(in_hand: GameInHand) -> bool:
    date = in_hand.session.deal.date
    return date is not None and timeliness(date, date, local_now()) == ON_TIME


def todays_daily(last: GameInHand | None) -> Deal:
    game = last.session.game if last and last.session.game in daily_series() else DEFAULT
    return daily_deal(game, min(max(today(), FIRST_DAY), LAST_DAY))


def easy_deal(family: str) -> Deal:
    """A newcomer's first. It is one of the spares, so it takes no search."""
    from game.dealer import spare_numbers  # Late: only a first visit needs it this early.

    game = FAMILIES[family].default
    return numbered(game, random.choice(spare_numbers(game, Dealt.EASY)))


def _reopened(saved: SavedData) -> GameInHand | None:
    """The game that was last on the table: also an untouched deal, a won game or practice."""
    game = saved.games.reopen_table()
    return GameInHand.resumed(game) if game else None


def _where_they_left_off(saved: SavedData) -> GameInHand:
    in_hand = _reopened(saved)
    if (
        in_hand
        and not in_hand.is_won
        and (in_hand.begun or in_hand.session.deal.date in (None, today()))
    ):
        return in_hand
    daily = todays_daily(in_hand)
    if in_hand and in_hand.session.deal == daily:
        return in_hand  # just won: its result, with the next deal on offer, beats the same again
    return game_of_deal(saved, daily)
