"""How far apart the cards of one of Spider's columns lie. It may hold thirty or more."""

from itertools import pairwise
from typing import NamedTuple

from game.games.spider.rules import Column, goes_on
from web.games.columns import Lane
from web.scene import CARD_HEIGHT

_FINGER_PIXELS = 34


class Spacing(NamedTuple):
    """How much of each kind of card shows, in card widths."""

    back: float
    in_run: float
    """Of one in the middle of a run, which the cards at its ends all but give away."""
    face: float
    last: float = CARD_HEIGHT


_USUAL_TO_TIGHTEST = {
    "large": (
        Spacing(0.14, 0.48, 0.54),
        Spacing(0.06, 0.38, 0.46),
        Spacing(0.05, 0.28, 0.36),
        Spacing(0.04, 0.2, 0.28, last=0.56),
    ),
    "classic": (
        Spacing(0.12, 0.27, 0.34),
        Spacing(0.07, 0.25, 0.28),
        Spacing(0.07, 0.19, 0.22),
        Spacing(0.04, 0.16, 0.19, last=0.4),
    ),
}


def joins(column: Column) -> list[bool]:
    """For each face-up card, whether it lies on the next higher of its own suit."""
    pairs = pairwise(column.up)
    return [False, *(goes_on(card, under) and card.suit == under.suit for under, card in pairs)]


def strips(lane: Lane, column: Column, look: str, unit: float, *, is_open: bool) -> list[float]:
    """How much of each card shows. The last is cut short before any other gets hard to read."""
    if not column.up:
        return []

    def by(spacing: Spacing) -> list[float]:
        down = [spacing.face if is_open else spacing.back] * len(column.down)
        up = [spacing.in_run if all(both) else spacing.face for both in pairwise(joins(column))]
        return [*down, *up, spacing.last]

    usual, *tighter = _USUAL_TO_TIGHTEST[look]
    finger = min(_FINGER_PIXELS / unit, 0.9)
    widest = Spacing(
        max(usual.back, finger / 3), max(usual.in_run, finger * 0.8), max(usual.face, finger)
    )
    if sum(by(usual)) <= lane.depth:
        return _between(by(widest), by(usual), min(lane.depth, lane.easy_depth))
    for loose, tight in pairwise(map(by, (usual, *tighter))):
        if sum(tight) <= lane.depth:
            return _between(loose, tight, lane.depth)
    return _between(tight, [0] * len(tight), lane.depth)


def _between(loose: list[float], tight: list[float], length: float) -> list[float]:
    """The blend of the two that comes closest to that length."""
    if sum(loose) <= length:
        return loose
    if sum(tight) >= length:
        return tight
    share = (length - sum(tight)) / (sum(loose) - sum(tight))
    return [least + share * (most - least) for most, least in zip(loose, tight, strict=True)]
