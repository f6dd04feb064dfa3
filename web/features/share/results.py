"""What Share hands over for a deal or a whole day: a link, and a text that gives no card away."""

import datetime
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.daily import daily_series
from game.deal import Deal
from game.moves import Move
from game.phrase import Phrase, Words, joined, paragraph, say, say_count
from game.results.dailies import MOST_STARS
from game.results.result import SHOWN, Result
from game.text.claims import Claim, claim_of, encode_claims
from game.text.links import Link
from web.names import date_name, duration, moves_count, side_by_side
from web.play.daily_record import DailyRecord, dailies_of
from web.play.game_in_hand import GameInHand
from web.saves.saved_data import SavedData

_STAR = "⭐"
_SQUARES = "⬜🟨🟩"
_ROW_LENGTH = 10


class Shared(NamedTuple):
    link: Link
    text: Words = ""


class SharedWin(NamedTuple):
    deal: Deal
    claim: Claim
    line: Sequence[Move]
    """Empty once the game's moves are no longer stored."""


def deal_to_share(saved: SavedData, deal: Deal, in_hand: GameInHand) -> Shared:
    """A win goes with its result. A daily without one goes with how its game stands."""
    result = saved.histories.of(deal).result
    if result and result.won:
        win = _win(saved, deal, result)
        link = Link(deal, to_beat=encode_claims({deal.game.name: win.claim}))
        record = DailyRecord(saved)
        return Shared(link, shared_win(win, record.run.current * (deal.date == record.today)))
    if not result and in_hand.is_unfinished and deal == in_hand.session.deal:
        result = in_hand.result(saved.settings.scheme(deal.game).name)
    return Shared(Link(deal), shared_attempt(deal, result) if deal.date and result else "")


def day_to_share(saved: SavedData, day: datetime.date) -> Shared | None:
    """None for a day without a win."""
    record = DailyRecord(saved)
    wins = [_win(saved, deal, won) for deal in dailies_of(day) if (won := record.win_of(deal))]
    if not wins:
        return None
    claims = encode_claims({win.deal.game.name: win.claim for win in wins})
    text = shared_day(day, wins, record.run.current * (day == record.today))
    return Shared(Link(wins[0].deal, to_beat=claims), text)


def _win(saved: SavedData, deal: Deal, result: Result) -> SharedWin:
    game = saved.games.recent.open(result.id)
    claim = claim_of(result, with_time=saved.settings.is_on("clock"))
    return SharedWin(deal, claim, game.session.moves if game else ())


def squares(line: Sequence[Move]) -> str:
    """One for each tenth of the game: green where cards flowed, white where it was mostly draws."""
    length = min(_ROW_LENGTH, len(line))
    ends = [len(line) * (at + 1) // length for at in range(length)]
    parts = (line[start:end] for start, end in pairwise([0, *ends]))
    shares = (sum(move.card is not None for move in part) / len(part) for part in parts)
    return "".join(_SQUARES[(share > 1 / 3) + (share > 2 / 3)] for share in shares)


def shared_win(win: SharedWin, run: int) -> Phrase:
    deal, claim = win.deal, win.claim
    streak = say("streak of {count}", count=claim.longest) if deal.game.has_streaks else ""
    figures = side_by_side(_time(claim), moves_count(claim.moves), streak)
    return _lines(_heading(deal.date), _game(win), squares(win.line), figures, _run(run))


def shared_day(day: datetime.date, wins: Sequence[SharedWin], run: int) -> Phrase:
    total = say(
        "{stars} of {most} stars",
        stars=sum(win.claim.stars for win in wins),
        most=MOST_STARS * len(daily_series()),
    )
    games = (
        _lines(
            side_by_side(_game(win), _time(win.claim) or moves_count(win.claim.moves)),
            squares(win.line),
        )
        for win in wins
    )
    return _lines(_heading(day), *games, side_by_side(total, _run(run)))


def shared_attempt(deal: Deal, result: Result) -> Phrase:
    moves = moves_count(result.moves)
    if result.ending == SHOWN:
        outcome = say("Solved after seeing a winning line: {moves}", moves=moves)
    else:
        outcome = say("Not won yet, after {moves}. Can you do it?", moves=moves)
    return _lines(_heading(deal.date), deal.game.full_title, outcome)


def _heading(day: datetime.date | None) -> Phrase:
    return say("Fair Deal daily · {date}", date=date_name(day)) if day else say("Fair Deal")


def _game(win: SharedWin) -> Phrase:
    stars = _STAR * win.claim.stars if win.deal.date else ""
    return paragraph([win.deal.game.full_title, stars])


def _time(claim: Claim) -> str:
    return duration(claim.seconds) if claim.seconds else ""


def _run(days: int) -> Words:
    return say_count("{count} day in a row", "{count} days in a row", days) if days > 1 else ""


def _lines(*lines: Words) -> Phrase:
    return joined("\n", lines)
