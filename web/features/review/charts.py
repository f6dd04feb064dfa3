"""The review's pictures: the chance to win, how long the game was winnable, and the books."""

from game.coach.report import Review
from game.phrase import CardsAs, Phrase, paragraph, say, with_commas
from game.session import Session
from web.browser.dom import by_id, set_text, stamp, voice_in
from web.chrome.widgets import draw_line
from web.features.stuck.line_player import coming_move

from .key_moments import KeyMoment


def draw_graph(review: Review, moments: list[KeyMoment], moves: int) -> None:
    draw_line(by_id("review-chart"), review.chances)
    markers = []
    for moment in moments:
        chance = _chance(review, moment.move - 1)
        markers.append(marker := stamp("marker"))
        marker.dataset.label = str(moment.kind)
        marker.style.cssText = f"--at:{(moment.move - 1) / moves};--chance:{chance or 0}"
    by_id("review-markers").replaceChildren(*markers)

    until, lost = review.winnable_until, review.lost_from
    winnable = 0 if until is None else 1 if until == moves else (until + 0.5) / moves
    undecided = 1 if lost is None else max(winnable, (lost - 0.5) / max(1, moves))
    by_id("review-bar").style.cssText = f"--winnable:{winnable};--undecided:{undecided}"
    set_text(
        by_id("review-winnable"),
        say("With every card known: {verdict}", verdict=_winnable(review, moves)),
    )


def _winnable(review: Review, moves: int) -> Phrase:
    until, lost = review.winnable_until, review.lost_from
    if lost == 0:
        return say("never winnable")
    if until == moves:
        return say("winnable throughout")
    if review.lost_at:
        return say("winnable until move {number}", number=review.lost_at)
    known = [] if until is None else [say("winnable before move {number}", number=until + 1)]
    known += [] if lost is None else [say("lost after move {number}", number=lost)]
    undecided = say("the rest undecided") if known else say("undecided")
    return with_commas([*known, say("still working") if review.progress < 1 else undecided])


def draw_place(review: Review, session: Session) -> None:
    cursor, moves = session.cursor, len(session.line)
    where = coming_move(session) or say("After the last move")
    chance = _chance(review, cursor)
    share = "" if chance is None else say("{chance:.0%} chance to win", chance=chance)
    set_text(by_id("review-place"), where)
    set_text(by_id("review-chance"), share)
    slider = by_id("review-slider")
    told = paragraph([say("{place:sentence}", place=where), share])
    slider.value, slider.ariaValueText = cursor, voice_in(slider, CardsAs.NAMES).render(told)
    by_id("review-chart").style.cssText = f"--at:{cursor / max(1, moves)}"


def _chance(review: Review, position: int) -> float | None:
    return review.chances[position] if position < len(review.chances) else None


def draw_books(review: Review) -> None:
    by_id("review-accuracy").hidden = review.accuracy is None
    by_id("review-books").hidden = not review.books_phrase
    set_text(by_id("review-takeaway"), review.takeaway_phrase or review.summary_phrase)
    if review.books_phrase:
        set_text(by_id("review-accuracy-figure"), str(review.accuracy or 0))
        by_id("review-accuracy").style.cssText = f"--share:{review.accuracy or 0}%"
        by_id("review-accuracy-note").hidden = review.accuracy is None
        set_text(by_id("review-books-text"), review.books_phrase)
        _draw_points(review)


def _draw_points(review: Review) -> None:
    start, cost, luck, end, spent_luck = review.points
    title, cards = say("Luck or skill?"), say("Luck kept") if spent_luck else say("Luck")
    if review.dealt.is_by_level:
        title, cards = say("The cards or your choices?"), say("The cards")
    set_text(by_id("review-books-title"), title)
    by_id("review-spent").hidden = not spent_luck
    changes = [(say("Your choices"), -cost), (cards, luck)]
    rows, level = [(say("The deal"), str(start), 0, start, "level")], start
    for name, change in changes:
        rows.append((name, _signed(change), level, level + change, "up" if change > 0 else "down"))
        level += change
    rows.append((say("The end"), str(end), 0, end, "level"))
    entries = []
    for name, value, before, after, kind in rows:
        entries.append(entry := stamp("book-entry", name=name, value=value))
        entry.dataset.kind = kind
        entry.style.cssText = f"--from:{min(before, after) / 100};--by:{abs(after - before) / 100}"
    by_id("review-points").replaceChildren(*entries)


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
