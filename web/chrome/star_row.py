"""A daily's three stars, small, as an element."""

from web.browser.dom import Element, stamp
from web.wording.wins import stars_count


def star_row(earned: int) -> Element:
    row = stamp("stars")
    row.ariaLabel, row.dataset.earned = stars_count(earned), earned
    return row
