"""The review's headline, and its account of the deal, the choices and the luck."""

from game.coach.report import Review
from game.wording.language import say
from web.browser.dom import by_id, set_text, stamp


def draw_books(review: Review) -> None:
    is_known = review.accuracy is not None
    by_id("review-accuracy").hidden = by_id("review-books").hidden = not is_known
    set_text(by_id("review-takeaway"), review.takeaway or review.summary)
    if not is_known:
        return
    set_text(by_id("review-accuracy-figure"), str(review.accuracy))
    by_id("review-accuracy").style.cssText = f"--share:{review.accuracy}%"
    set_text(by_id("review-books-text"), review.books)

    start, cost, luck, end = review.points
    # Luck comes first where the cost alone would go below nothing, as in the sentence above.
    changes = [(say("Your choices"), -cost), (say("Luck"), luck)][:: -1 if cost > start else 1]
    rows, level = [(say("The deal"), str(start), 0, start, "level")], start
    for name, change in changes:
        rows.append((name, _signed(change), level, level + change, "up" if change > 0 else "down"))
        level += change
    rows.append((say("The end"), str(end), 0, end, "level"))
    highest = max(100, *(row[3] for row in rows))
    entries = []
    for name, value, before, after, kind in rows:
        entries.append(entry := stamp("book-entry", name=name, value=value))
        entry.dataset.kind = kind
        entry.style.cssText = (
            f"--from:{min(before, after) / highest};--by:{abs(after - before) / highest}"
        )
    by_id("review-points").replaceChildren(*entries)


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
