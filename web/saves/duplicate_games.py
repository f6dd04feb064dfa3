"""Sorting out several copies of a deal's game, so that one goes on and no play is lost.

The copy that got furthest is the game. Any other is set aside, unless another has all its moves.
"""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from game.results.result import LOST, Result, deal_key

from .game_record import GameRecord


class GameLists(NamedTuple):
    unfinished: list[GameRecord]
    set_aside: list[GameRecord]


def sorted_out(
    lists: GameLists, ended: Sequence[GameRecord], results: Sequence[Result]
) -> GameLists:
    """It comes to the same in any order, and doing it again changes nothing."""
    by_id = {result.id: result for result in results}
    cleared = {(result.rules, result.deal) for result in results if result.ending != LOST}
    kept = GameLists([], [])
    aside, finished = _by_deal(lists.set_aside), _by_deal(ended)
    unfinished = _by_deal(lists.unfinished)
    for name in sorted({*unfinished, *aside}):
        copies, known = unfinished.get(name, []), list(finished.get(name, []))
        deal = (copies or aside[name])[0].to_deal()
        is_cleared = (deal.game.name, deal_key(deal)) in cleared
        going_on = [one for one in copies if not (is_cleared or _is_over(one, by_id, known))]
        if going_on:
            kept.unfinished.append(game := _furthest(going_on, by_id))
            known.append(game)
        others = [one for one in copies if not _is_outdated(one, by_id, known)] + aside.get(
            name, []
        )
        for one in sorted(others, key=_progress, reverse=True):
            if not any(longer.moves.startswith(one.moves) for longer in known):
                kept.set_aside.append(one._replace(id=_id_by_moves(one), logged=0))
                known.append(one)
    return kept


def _by_deal(records: Iterable[GameRecord]) -> dict[str, list[GameRecord]]:
    deal = attrgetter("deal")
    return {name: list(group) for name, group in groupby(sorted(records, key=deal), deal)}


def _is_over(copy: GameRecord, results: Mapping[str, Result], ended: list[GameRecord]) -> bool:
    """A game that was given up goes on only if it was played after that."""
    result = results.get(copy.id)
    if result is None or copy.touched > result.ended:
        return False
    return not copy.logged or any(record.id == copy.id for record in ended)


def _is_outdated(copy: GameRecord, results: Mapping[str, Result], known: list[GameRecord]) -> bool:
    """An early copy of a game that ended so long ago that its moves are no longer kept."""
    return _is_over(copy, results, known) and all(record.id != copy.id for record in known)


def _progress(record: GameRecord) -> tuple[int, int, int, int, str]:
    return len(record.to_line()), record.cursor, record.touched, record.revision, record.id


def _furthest(copies: list[GameRecord], results: Mapping[str, Result]) -> GameRecord:
    """With all the help that any copy had, and no less time than it showed anywhere."""
    best = max(copies, key=_progress)
    same = [copy for copy in copies if copy.id == best.id]
    latest = max(copy.revision for copy in same)
    return best._replace(
        revision=latest + (best.revision < latest),  # so that an open tab takes it over
        daily=any(copy.daily for copy in copies),
        milliseconds=max(copy.milliseconds for copy in same),
        undos=max(copy.undos for copy in same),
        hints=max(copy.hints for copy in copies),
        peeked=any(copy.peeked for copy in copies),
        logged=max(1, best.logged) if best.id in results else 0,
    )


def _id_by_moves(record: GameRecord) -> str:
    """So that the same play, imported twice, is set aside once."""
    deal, moves = zlib.crc32(record.deal.encode()), zlib.crc32(record.moves.encode())
    return f"{deal >> 16:04x}{moves:08x}"
