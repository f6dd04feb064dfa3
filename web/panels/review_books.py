"""The review's headline, and its account of the deal, the choices and the luck."""

from game.coach.report import Review
from game.wording.language import say
from web.browser.dom import by_id, set_text, stamp


def draw_books(review: Review) -> None:
    by_id("review-accuracy").hidden = review.accuracy is None
    by_id("review-books").hidden = not review.books
    set_text(by_id("review-takeaway"), review.takeaway or review.summary)
    if review.books:
        set_text(by_id("review-accuracy-figure"), str(review.accuracy or 0))
        by_id("review-accuracy").style.cssText = f"--share:{review.accuracy or 0}%"
        by_id("review-accuracy-note").hidden = review.accuracy is None
        set_text(by_id("review-books-text"), review.books)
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
