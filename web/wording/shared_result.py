"""Results as they are shared: a small picture in text, which names no card and no move."""

import datetime
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.daily.deals import daily_series
from game.daily.stars import MOST_STARS
from game.deal import Deal
from game.moves import Move
from game.results.result import SHOWN, Result
from game.text.claims import Claim
from game.wording.language import say, say_count

from .names import date_name, duration, moves_count, side_by_side

_STAR = "⭐"
_SQUARES = "⬜🟨🟩"
_ROW_LENGTH = 10


class SharedWin(NamedTuple):
    deal: Deal
    claim: Claim
    line: Sequence[Move]
    """Empty once the game's moves are no longer stored."""


def squares(line: Sequence[Move]) -> str:
    """One for each tenth of the game: green where cards flowed, white where it was mostly draws."""
    length = min(_ROW_LENGTH, len(line))
    ends = [len(line) * (at + 1) // length for at in range(length)]
    parts = (line[start:end] for start, end in pairwise([0, *ends]))
    shares = (sum(move.card is not None for move in part) / len(part) for part in parts)
    return "".join(_SQUARES[(share > 1 / 3) + (share > 2 / 3)] for share in shares)


def shared_win(win: SharedWin, run: int) -> str:
    deal, claim = win.deal, win.claim
    streak = say("streak of {count}", count=claim.longest) if deal.game.has_streaks else ""
    figures = side_by_side(_time(claim), moves_count(claim.moves), streak)
    return _lines(_heading(deal.date), _game(win), squares(win.line), figures, _run(run))


def shared_day(day: datetime.date, wins: Sequence[SharedWin], run: int) -> str:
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


def shared_attempt(deal: Deal, result: Result) -> str:
    moves = moves_count(result.moves)
    if result.ending == SHOWN:
        outcome = say("Solved after seeing a winning line: {moves}", moves=moves)
    else:
        outcome = say("Not won yet, after {moves}. Can you do it?", moves=moves)
    return _lines(_heading(deal.date), deal.game.full_title, outcome)


def _heading(day: datetime.date | None) -> str:
    return say("Fair Deal daily · {date}", date=date_name(day)) if day else say("Fair Deal")


def _game(win: SharedWin) -> str:
    stars = _STAR * win.claim.stars if win.deal.date else ""
    return f"{win.deal.game.full_title} {stars}".strip()


def _time(claim: Claim) -> str:
    return duration(claim.seconds) if claim.seconds else ""


def _run(days: int) -> str:
    return say_count("{count} day in a row", "{count} days in a row", days) if days > 1 else ""


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))
