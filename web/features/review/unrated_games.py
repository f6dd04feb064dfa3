"""Finished games that the coach has yet to go through, and what is kept once it has."""

from typing import NamedTuple

from game.coach.report import GameRating
from game.deal import Dealt
from game.results.rating import RatedGame, result_key
from game.results.result import SHOWN, Result
from game.session import Session
from web.saves.puzzle_box import MOST_MOVES, StoredPuzzle, has_a_choice
from web.saves.saved_data import SavedData

_PUZZLES_A_GAME = 2


class FinishedGame(NamedTuple):
    result: Result
    session: Session
    dealt: Dealt
    unaided: str


def next_unrated(saved: SavedData, but_for: set[str]) -> FinishedGame | None:
    """The latest whose moves are still stored as they were when it ended."""
    for games in (saved.games.recent, saved.games.unfinished):
        touched = {one.id: one.touched for one in games.records() if one.id not in but_for}
        for result in reversed(saved.log.near(*touched)):
            stands_so = touched.get(result.id) == result.ended
            is_due = stands_so and not saved.ratings.has(result)
            if is_due and (game := games.open(result.id)) and game.session.cursor == result.moves:
                return FinishedGame(result, game.session, game.record.dealt, game.record.unaided)
    return None


def keep_rating(saved: SavedData, game: FinishedGame, found: GameRating) -> None:
    """Unless another tab was quicker, or the result has gone meanwhile."""
    result, card = game.result, found.card
    if saved.ratings.has(result) or result not in saved.log.near(result.id):
        return
    saved.ratings.add(_as_stored(result, found))
    if result.ending != SHOWN:  # The solution's moves are no mistakes of the player's.
        early = (one for one in card.mistakes if one.move <= MOST_MOVES)
        worst = [one for one in early if has_a_choice(game.session, one.move - 1)][:_PUZZLES_A_GAME]
        saved.puzzles.add(StoredPuzzle.at(game.session, one.move - 1, one.theme) for one in worst)
    saved.rated.send(None)


def _as_stored(result: Result, found: GameRating) -> RatedGame:
    card, standing, abandoned = found
    costs = {
        theme: points
        for theme, cost in card.theme_costs.items()
        if (points := round(100 * cost)) > 0
    }
    luck = round(100 * card.luck)
    return RatedGame(
        result_key(result),
        card.accuracy,
        luck,
        card.choices,
        costs,
        card.dealt,
        standing,
        abandoned,
    )
