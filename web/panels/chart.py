"""A line of shares from 0 to 1, drawn into the SVG of chart.html."""

from collections.abc import Sequence

from web.browser.dom import Element, part


def draw_line(chart: Element, shares: Sequence[float | None]) -> None:
    """Evenly spaced from edge to edge. A share that is not known is left out."""
    spread = list(shares) * 2 if len(shares) == 1 else shares
    points = [
        (100 * index / (len(spread) - 1), 100 * (1 - share))
        for index, share in enumerate(spread)
        if share is not None
    ]
    floor = [(points[-1][0], 110), (points[0][0], 110)] if points else []
    for name, corners in (("line", points), ("area", [*points, *floor])):
        part(chart, name).setAttribute("points", " ".join(f"{x:.2f},{y:.2f}" for x, y in corners))
