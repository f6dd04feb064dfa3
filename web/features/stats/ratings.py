"""How a rating is shown: its graph in Stats, and its line on the result card."""

from collections.abc import Sequence

from game.catalog import CATALOG
from game.phrase import Phrase, paragraph, say, say_count
from game.results.rating import HINT, Rating
from game.results.result import Result
from web.browser.dom import by_id, set_text
from web.chrome.widgets import draw_line
from web.names import signed
from web.saves.saved_data import SavedData

_GAMES_DRAWN = 100
_ROUND_FIGURE = 100


def draw_history(history: Sequence[Rating]) -> None:
    by_id("rating-chart").hidden = not history
    if not history:
        set_text(by_id("rating-basis"), say("No rating in this game yet."))
        return
    drawn = history[-_GAMES_DRAWN:]
    values = [drawn[0].value - drawn[0].change, *(rating.value for rating in drawn)]
    bottom = (min(values) - 1) // _ROUND_FIGURE * _ROUND_FIGURE
    top = min((max(values) // _ROUND_FIGURE + 1) * _ROUND_FIGURE, HINT)
    draw_line(by_id("rating-chart"), [(value - bottom) / (top - bottom) for value in values])
    set_text(by_id("rating-top"), str(top))
    set_text(by_id("rating-bottom"), str(bottom))
    set_text(by_id("rating-basis"), _how_sure(history[-1]))


def _how_sure(rating: Rating) -> Phrase:
    margin = round(rating.margin, -1)
    if rating.is_provisional:
        basis = say_count(
            "A first guess, from one game: {rating}, give or take {margin}.",
            "A first guess, from {count:words} games: {rating}, give or take {margin}.",
            rating.games,
            rating=rating.value,
            margin=margin,
        )
    else:
        basis = say_count(
            "After one game your rating is {rating}, give or take {margin}.",
            "After {count:,} games your rating is {rating}, give or take {margin}.",
            rating.games,
            rating=rating.value,
            margin=margin,
        )
    latest = say("Latest game: {change}.", change=signed(rating.change))
    return paragraph([basis, latest if rating.games > 1 else ""])


def show_rating_line(saved: SavedData, win: Result | None) -> None:
    line = by_id("result-rating")
    line.hidden = win is None
    if win:
        set_text(line, _after(saved, win))


def _after(saved: SavedData, win: Result) -> Phrase:
    if not saved.ratings.has(win):
        return say("Working out your rating…")
    rating = saved.rating_after(win)
    if rating is None and win.helped:
        return say("Not rated: only moves before an undo or a hint count.")
    if rating is None:
        return say("Not rated: your choices hardly mattered.")
    game, value, change = CATALOG[win.rules].title, rating.value, signed(rating.change)
    if rating.games == 1:
        return say("Your first {game} rating: {value}", game=game, value=value)
    if win.helped:
        return say(
            "Your {game} rating: {value} ({change} for your own moves)",
            game=game,
            value=value,
            change=change,
        )
    if rating.is_provisional:
        return say(
            "Your {game} rating so far: {value} ({change})", game=game, value=value, change=change
        )
    return say("Your {game} rating: {value} ({change})", game=game, value=value, change=change)
