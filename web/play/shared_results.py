"""What Share hands over for a deal, or for a whole day."""

import datetime
from typing import NamedTuple

from game.deal import Deal
from game.results.result import Result
from game.text.claims import claim_of, encode_claims
from game.text.links import Link, link_to
from web.saves.saved_data import SavedData
from web.wording.shared_result import SharedWin, shared_attempt, shared_day, shared_win

from .daily_record import DailyRecord, dailies_of
from .game_in_hand import GameInHand


class Shared(NamedTuple):
    link: Link
    text: str = ""


def deal_to_share(saved: SavedData, deal: Deal, play: GameInHand) -> Shared:
    """A win goes with its result. A daily without one goes with how its game stands."""
    if deal.companion:
        return Shared(link_to(play.session) if deal == play.session.deal else Link(deal))
    result = saved.histories.of(deal).result
    if result and result.won:
        win = _win(saved, deal, result)
        link = Link(deal, to_beat=encode_claims({deal.game.name: win.claim}))
        record = DailyRecord(saved)
        return Shared(link, shared_win(win, record.run.current * (deal.date == record.today)))
    if not result and play.is_unfinished and deal == play.session.deal:
        result = play.result(saved.settings.scheme(deal.game).name)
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
