"""The review's pictures: the verdict, the graph, and the books."""

from collections.abc import Sequence

from game.coach.report import Review
from game.phrase import CardsAs, Words, paragraph, say, say_count
from game.rules import AnyGame
from game.session import Session
from web.browser.dom import Element, by_id, set_label, set_text, stamp, voice_in
from web.chrome.widgets import draw_line
from web.features.stuck.line_player import coming_move
from web.names import signed

from .key_moments import KeyMoment

_WASTE_HEIGHT, _LEAST_STEPS = 0.7, 12
"""All wasted moves together take at most this share of the graph, and a few of them less."""


def draw_graph(review: Review, moments: list[KeyMoment], session: Session) -> None:
    game, moves = session.game, len(session.line)
    heights = _heights(review, game)
    draw_line(by_id("review-chart"), heights)
    markers = []
    for moment in moments:
        height = heights[moment.move - 1]
        markers.append(marker := stamp("marker"))
        marker.dataset.label = str(moment.kind)
        marker.style.cssText = (
            f"--at:{(moment.move - 1) / moves};--height:{1 if height is None else height}"
        )
    by_id("review-markers").replaceChildren(*markers)


def _heights(review: Review, game: AnyGame) -> Sequence[float | None]:
    """Without luck, the line steps down with each wasted move, and falls to the floor at a loss."""
    if game.has_luck:
        return review.chances
    step = _WASTE_HEIGHT / max((*review.wasted, _LEAST_STEPS))
    counted = [1 - step * wasted for wasted in review.wasted]
    rest = [0.0 if chance == 0 else None for chance in review.chances[len(counted) :]]
    return counted + rest


def draw_place(review: Review, session: Session) -> None:
    cursor, moves = session.cursor, len(session.line)
    end = say("After the last move") if moves else say("At the start")
    where = coming_move(session) or end
    share = _chance(review, cursor) if session.game.has_luck else _waste(review, session)
    set_text(by_id("review-place"), where)
    set_text(by_id("review-chance"), share)
    slider = by_id("review-slider")
    told = paragraph([say("{place:sentence}", place=where), share])
    slider.value, slider.ariaValueText = cursor, voice_in(slider, CardsAs.NAMES).render(told)
    by_id("review-chart").style.cssText = f"--at:{cursor / max(1, moves)}"


def _chance(review: Review, position: int) -> Words:
    chance = review.chances[position] if position < len(review.chances) else None
    return "" if chance is None else say("{chance:.0%} chance to win", chance=chance)


def _waste(review: Review, session: Session) -> Words:
    position = session.cursor
    if review.lost_from is not None and position >= review.lost_from:
        return say("No win left")
    if position >= len(review.wasted):
        return ""
    count = review.wasted[position]
    if session.can_redo:
        return say_count("{count:,} wasted so far", "{count:,} wasted so far", count)
    return say_count("{count:,} move wasted", "{count:,} moves wasted", count)


def draw_verdict(review: Review) -> None:
    """Until there is one, the summary says that the coach is at work."""
    is_done = review.progress >= 1
    set_text(by_id("review-verdict"), review.verdict_phrase or review.summary_phrase)
    by_id("review-verdict").hidden = False
    set_text(by_id("review-credit"), review.credit_phrase)
    by_id("review-rating").hidden = review.rating is None
    set_text(by_id("review-rating-figure"), str(review.rating or 0))
    by_id("review-whole").hidden = not is_done
    set_text(by_id("review-summary"), review.summary_phrase if is_done else "")
    set_text(by_id("review-takeaway"), review.takeaway_phrase if review.takeaway_theme else "")


def draw_books(review: Review, session: Session) -> None:
    by_id("review-books").hidden = not review.books_phrase
    if not review.books_phrase:
        return
    if not session.game.has_luck:
        title, bars = say("How short could it be?"), _bars_of_moves(review, session)
    else:
        title = say("The cards or skill?") if review.dealt.is_by_level else say("Luck or skill?")
        bars = _bars_of_points(review)
    set_text(by_id("review-books-title"), title)
    set_text(by_id("review-books-text"), review.books_phrase)
    by_id("review-facts").replaceChildren(
        *(stamp("fact", text=fact) for fact in review.facts_phrases)
    )
    by_id("review-rating-note").hidden = review.rating is None
    if session.game.has_luck:
        unit, basis = (
            say("Wins in 100"),
            say("The game’s rating is for the moves alone, win or lose."),
        )
    else:
        unit, basis = say("Moves"), say("The game’s rating is for keeping the win, in few moves.")
    set_text(by_id("review-rating-basis"), basis)
    set_label(by_id("review-points"), unit)
    by_id("review-points").hidden = not bars
    by_id("review-points").replaceChildren(*bars)


def _bars_of_moves(review: Review, session: Session) -> list[Element]:
    """Only for a win."""
    if not (review.shortest and session.game.is_won(session.stages[-1].position)):
        return []
    best, moves = review.shortest, len(session.line)
    return [
        _bar(say("Shortest found"), str(best), 0, best / moves, "level"),
        _bar(say("Wasted"), signed(moves - best), best / moves, 1, "down"),
        _bar(say("Your win"), str(moves), 0, 1, "level"),
    ]


def _bars_of_points(review: Review) -> list[Element]:
    start, choices, luck, end, _ = review.points
    first = say("Ordinary play") if review.tells_skill else say("The hint")
    cards = say("The cards") if review.dealt.is_by_level else say("Luck")
    rows, level = [(first, str(start), 0, start, "level")], start
    for name, change in ((say("Your choices"), choices), (cards, luck)):
        rows.append((name, signed(change), level, level + change, "up" if change > 0 else "down"))
        level += change
    rows.append((say("The end") if review.is_over else say("Now"), str(end), 0, end, "level"))
    return [
        _bar(name, value, before / 100, after / 100, kind)
        for name, value, before, after, kind in rows
    ]


def _bar(name: Words, value: str, before: float, after: float, kind: str) -> Element:
    entry = stamp("book-entry", name=name, value=value)
    entry.dataset.kind = kind
    entry.style.cssText = f"--from:{min(before, after):.4g};--by:{abs(after - before):.4g}"
    return entry
