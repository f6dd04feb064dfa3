"""The results that a shared link carries. Anybody can write a link, so they are only claims."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ..catalog import CATALOG
from ..daily import daily_goal, daily_series, day_served
from ..deal import Deal
from ..results.dailies import stars_of
from ..results.result import Result
from ..rules import AnyGame

LONGEST_SECONDS, MOST_MOVES = 99_999, 9_999

_CLAIM = re.compile(r"([1-3])-(\d{1,5})-([1-9]\d{0,3})-([1-4]?\d)", re.ASCII)


class Claim(NamedTuple):
    """A win, as it is shared."""

    stars: int
    seconds: int
    """0 for a player who hides the clock."""
    moves: int
    longest: int

    def __str__(self) -> str:
        return "-".join(map(str, self))


Claims = Mapping[str, Claim]
"""By rule set: the linked deal's first, and then those of the same day's other dailies."""


def claim_of(win: Result, *, with_time: bool) -> Claim:
    seconds = min(max(win.seconds, 1), LONGEST_SECONDS) if with_time else 0
    return Claim(sum(stars_of(win)), seconds, min(win.moves, MOST_MOVES), win.longest)


def encode_claims(claims: Claims) -> str:
    """The first needs no name, since the link has given it."""
    return "/".join(f"{rules}/{claim}" for rules, claim in claims.items()).partition("/")[2]


def decode_claims(deal: Deal, text: str) -> Claims:
    """What is damaged or cannot be true is left out: the deal is worth playing without it."""
    others = [game.name for game in daily_series()] if deal.date else []
    words = [deal.game.name, *text.split("/")[: 2 * len(others) + 1]]
    claims: dict[str, Claim] = {}
    for rules, figures in zip(words[::2], words[1::2], strict=False):
        if rules in (deal.game.name, *others) and (found := _CLAIM.fullmatch(figures)):
            claim = Claim(*map(int, found.groups()))
            if _can_be_true(claim, CATALOG[rules], deal):
                claims.setdefault(rules, claim)
    return claims if next(iter(claims), None) == deal.game.name else {}


def _can_be_true(claim: Claim, game: AnyGame, linked: Deal) -> bool:
    """Only the star for playing unaided has to be taken on trust."""
    goal = daily_goal(game, linked.date or day_served(linked))
    certain = 2 if goal and goal.is_met(claim) else 1
    return (
        certain <= claim.stars <= certain + 1
        and claim.longest <= claim.moves
        and bool(claim.longest) == game.has_streaks
    )
