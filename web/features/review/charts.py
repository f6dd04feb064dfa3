"""The review's pictures: the verdict, the chance to win, and the books."""

from game.coach.report import Review
from game.phrase import CardsAs, paragraph, say
from game.session import Session
from web.browser.dom import by_id, set_text, stamp, voice_in
from web.chrome.widgets import draw_line
from web.features.stuck.line_player import coming_move
from web.names import signed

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


def draw_place(review: Review, session: Session) -> None:
    cursor, moves = session.cursor, len(session.line)
    end = say("After the last move") if moves else say("At the start")
    where = coming_move(session) or end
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


def draw_books(review: Review) -> None:
    by_id("review-books").hidden = not review.books_phrase
    if not review.books_phrase:
        return
    title = say("The cards or skill?") if review.dealt.is_by_level else say("Luck or skill?")
    set_text(by_id("review-books-title"), title)
    set_text(by_id("review-books-text"), review.books_phrase)
    by_id("review-facts").replaceChildren(
        *(stamp("fact", text=fact) for fact in review.facts_phrases)
    )
    by_id("review-rating-note").hidden = review.rating is None
    _draw_points(review)


def _draw_points(review: Review) -> None:
    start, choices, luck, end, _ = review.points
    first = say("Ordinary play") if review.tells_skill else say("The hint")
    cards = say("The cards") if review.dealt.is_by_level else say("Luck")
    rows, level = [(first, str(start), 0, start, "level")], start
    for name, change in ((say("Your choices"), choices), (cards, luck)):
        rows.append((name, signed(change), level, level + change, "up" if change > 0 else "down"))
        level += change
    rows.append((say("The end") if review.is_over else say("Now"), str(end), 0, end, "level"))
    entries = []
    for name, value, before, after, kind in rows:
        entries.append(entry := stamp("book-entry", name=name, value=value))
        entry.dataset.kind = kind
        entry.style.cssText = f"--from:{min(before, after) / 100};--by:{abs(after - before) / 100}"
    by_id("review-points").replaceChildren(*entries)
