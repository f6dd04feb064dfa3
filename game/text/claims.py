"""The results that a shared link carries. Anybody can write a link, so they are only claims.

    3-134-47-9/from/416e6e-0a1b2c3d/line/5e0f21/golf/2-95-44-7/line/3c9d

After the linked deal's result come pairs: the sender, and the same day's other dailies. Each `line`
belongs to the result before it.
"""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from ..catalog import CATALOG
from ..daily import daily_goal, daily_series, day_served
from ..deal import Deal
from ..moves import Move, Moves
from ..results.dailies import stars_of
from ..results.result import Result
from ..rules import AnyGame
from ..session import Session
from .nicknames import LONGEST_NAME, tidy_name

LONGEST_SECONDS, MOST_MOVES = 99_999, 9_999

_CLAIM = re.compile(r"([1-3])-(\d{1,5})-([1-9]\d{0,3})-([1-4]?\d)", re.ASCII)
_LOST, _FROM, _LINE = "lost", "from", "line"
_SENDER = re.compile(rf"((?:[0-9a-f]{{2}}){{0,{4 * LONGEST_NAME}}})-([0-9a-f]{{12}})")
_LONGEST_LINE = 1_000
_UNBROKEN_DIGITS = 280  # Some chat apps cut a link after 300 in a row.
_LINE_CODE = re.compile(
    rf"(?:[0-9a-f]{{{_UNBROKEN_DIGITS}}}-){{0,5}}[0-9a-f]{{1,{_UNBROKEN_DIGITS}}}"
)


class Claim(NamedTuple):
    """A win, as it is shared; or `LOSS`."""

    stars: int
    seconds: int
    """0 for a player who hides the clock."""
    moves: int
    longest: int
    line: str = ""
    """As `encode_line` writes it. Empty if the moves were not sent."""

    @property
    def won(self) -> bool:
        return self.stars > 0

    def __str__(self) -> str:
        figures = "-".join(map(str, self[:4])) if self.won else _LOST
        return f"{figures}/{_LINE}/{self.line}" if self.line else figures


LOSS = Claim(0, 0, 0, 0)

Claims = Mapping[str, Claim]
"""By rule set: the linked deal's first, and then those of the same day's other dailies."""


class Sender(NamedTuple):
    name: str
    """It may be empty."""
    id: str
    """Random, and only there so that players can tell their own links."""


def claim_of(win: Result, *, with_time: bool) -> Claim:
    seconds = min(max(win.seconds, 1), LONGEST_SECONDS) if with_time else 0
    return Claim(sum(stars_of(win)), seconds, min(win.moves, MOST_MOVES), win.longest)


def parse_claim(text: str) -> Claim | None:
    figures, _, line = text.partition(f"/{_LINE}/")
    if figures == _LOST:
        return LOSS
    if not (found := _CLAIM.fullmatch(figures)):
        return None
    stars, seconds, moves, longest = map(int, found.groups())
    return Claim(stars, seconds, moves, longest, line if _LINE_CODE.fullmatch(line) else "")


def encode_claims(claims: Claims, sender: Sender | None = None) -> str:
    """The first needs no name, since the link has given it. The sender comes early, uncut."""
    words = "/".join(f"{rules}/{claim}" for rules, claim in claims.items()).split("/")[1:]
    if sender:
        words[1:1] = [_FROM, f"{sender.name.encode().hex()}-{sender.id}"]
    return "/".join(words)


def decode_claims(deal: Deal, text: str) -> Claims:
    """What is damaged or cannot be true is left out: the deal is worth playing without it."""
    others = [game.name for game in daily_series()] if deal.date else []
    texts: list[list[str]] = []
    for key, value in _pairs(f"{deal.game.name}/{text}"):
        if key == _LINE:
            texts[-1][1] += f"/{_LINE}/{value}"
        elif key != _FROM:
            texts.append([key, value])
    claims: dict[str, Claim] = {}
    for rules, written in texts[: len(others) + 1]:
        claim = parse_claim(written) if rules in (deal.game.name, *others) else None
        if claim and (claim == LOSS or _can_be_true(claim, CATALOG[rules], deal)):
            claims.setdefault(rules, claim)
    return claims if next(iter(claims), None) == deal.game.name else {}


def decode_sender(text: str) -> Sender | None:
    found = _SENDER.fullmatch(dict(_pairs(f"/{text}")).get(_FROM, ""))
    if not found:
        return None
    return Sender(tidy_name(bytes.fromhex(found[1]).decode(errors="ignore")), found[2])


def _pairs(text: str) -> list[tuple[str, str]]:
    words = text.split("/")
    return list(zip(words[::2], words[1::2], strict=False))


def _can_be_true(claim: Claim, game: AnyGame, linked: Deal) -> bool:
    """Only the star for playing unaided has to be taken on trust."""
    goal = daily_goal(game, linked.date or day_served(linked))
    certain = 2 if goal and goal.is_met(claim) else 1
    return (
        certain <= claim.stars <= certain + 1
        and claim.longest <= claim.moves
        and bool(claim.longest) == game.has_streaks
    )


def encode_line(session: Session) -> str:
    """A game's moves as one number, which names no card. Empty for a game too long to send.

    Each move is a digit: its place among the legal moves, whose count is that digit's base.
    """
    if session.cursor > _LONGEST_LINE:
        return ""
    number = 0
    for cursor in reversed(range(session.cursor)):
        choices = _choices(session.game, session.stages[cursor].position)
        number = number * len(choices) + choices.index(session.line[cursor])
    code = "-".join(re.findall(f".{{1,{_UNBROKEN_DIGITS}}}", f"{number:x}"))
    return code if _LINE_CODE.fullmatch(code) else ""


def decode_line(deal: Deal, claim: Claim) -> Moves:
    """Empty unless the moves are there, and win the deal."""
    if not claim.line or claim.moves > _LONGEST_LINE:
        return ()
    game, position, line = deal.game, deal.start, list[Move]()
    number = int(claim.line.replace("-", ""), 16)
    while len(line) < claim.moves and (choices := _choices(game, position)):
        number, place = divmod(number, len(choices))
        line.append(choices[place])
        position = game.play(position, choices[place])
    return tuple(line) if game.is_won(position) else ()


def _choices(game: AnyGame, position: Any) -> list[Move]:
    """By their notation, so that links outlast any change to the order in which rules list them."""
    return sorted(game.legal_moves(position), key=str)
