"""The rule for several copies of a game: which goes on, which are kept beside it, which may go.

Time cannot tell an old copy from one that went another way, and length cannot tell it from one
that the player has restarted. So each copy says what it came from: its *sittings*, with the number
of changes that it has of each. A sitting is one stretch of play in one tab. (This is a version
vector.) A copy may go only if another comes from it or has all its moves, or if it was closed.
"""

import zlib
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.results.result import LOST, Result

from .game_record import GameRecord, Sittings, is_within, united


class Copies(NamedTuple):
    going_on: Sequence[GameRecord] = ()
    aside: Sequence[GameRecord] = ()
    ended: Sequence[GameRecord] = ()

    @property
    def open(self) -> list[GameRecord]:
        return [*self.going_on, *self.aside]


def sorted_out(
    here: Copies, arriving: Copies, results: Sequence[Result], closed: Sittings, latest_end: int
) -> Copies:
    """The copies of one deal, or of one companion game. Whatever arrives again changes nothing."""
    every, ended = [*here.open, *arriving.open], [*here.ended, *arriving.ended]
    live = [one for one in every if not _has_ended(one, ended, closed)]
    news = [one for one in arriving.open if not any(old.comes_from(one) for old in here.open)]
    lines = _latest(live)
    if any(one in live for one in news):
        lines = _latest(_folded(sorted(lines, key=_progress), GameRecord.has_moves_of))

    if any(result.ending != LOST for result in results):
        # More play would be practice. They end now, so that they are among the latest to have.
        cut_short = [one._replace(touched=max(one.touched, latest_end - 1)) for one in lines]
        return Copies(ended=_endings(ended, cut_short, results))
    endings = _endings(ended, [], results)
    if not lines:
        return Copies(ended=endings)
    claims = [*here.going_on, *(one for one in arriving.going_on if one in news)]
    heirs = [one for one in lines if any(one.comes_from(claim) for claim in claims)]
    game = max(heirs or lines, key=_progress)
    aside = [one for one in lines if one is not game]
    for other in aside:
        game = game.with_counts_of(other)
    return Copies([game], aside, endings)


def short_name(text: str, deal: str) -> str:
    """An id that every device gives to the same copy."""
    return f"{zlib.crc32(deal.encode()) >> 16:04x}{zlib.crc32(text.encode()):08x}"


def _has_ended(copy: GameRecord, ended: Iterable[GameRecord], closed: Sittings) -> bool:
    return is_within(copy.sittings, closed) or any(
        one.comes_from(copy)
        or (one.id == copy.id and one.touched > copy.touched and one.has_moves_of(copy))
        for one in ended
    )


def _progress(copy: GameRecord) -> tuple[int, int, int, str, str]:
    return len(copy.to_line()), copy.cursor, copy.touched, copy.id, copy.moves


def _latest(copies: Iterable[GameRecord]) -> list[GameRecord]:
    by_age = sorted(copies, key=lambda one: (sum(one.sittings.values()), _progress(one)))
    return _folded(by_age, GameRecord.comes_from)


def _folded(
    rising: list[GameRecord], covers: Callable[[GameRecord, GameRecord], bool]
) -> list[GameRecord]:
    """Each copy goes into a later one that covers it, and so can never come back."""
    kept: list[GameRecord] = []
    for one in reversed(rising):
        for at, later in enumerate(kept):
            if covers(later, one):
                sittings = united(later.sittings, one.sittings)
                kept[at] = later.with_counts_of(one)._replace(sittings=sittings)
                break
        else:
            kept.append(one)
    return kept


def _endings(
    ended: Iterable[GameRecord], cut_short: Iterable[GameRecord], results: Iterable[Result]
) -> list[GameRecord]:
    """A game's id goes to the ending that counts. Any other line is kept under one of its own."""
    counted = {(result.id, result.ended) for result in results}

    def rank(one: GameRecord) -> tuple[object, ...]:
        return (one.id, one.touched) in counted, _progress(one)

    ranked = sorted(ended, key=rank, reverse=True)
    kept: dict[str, GameRecord] = {}
    for one in ranked:
        kept.setdefault(one.id, one)
    for one in (*ranked, *cut_short):
        if not any(other.comes_from(one) or other.has_moves_of(one) for other in kept.values()):
            name = short_name(one.moves, one.deal)
            kept[name] = one._replace(id=name, counts=False)
    return list(kept.values())
