"""The network of `game.network`, compiled and in floating point, for self-play.

A position is a row of *counts*: how often each feature holds, site by site and then for the table.
The next position that a search scores differs in only a few, so the scorer keeps its sums.
"""

from typing import Any, NamedTuple

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic

from game.network import SUREST, UNITS, Design

from .compiling import Floats, Integers, inner_loop
from .model import Parameters, strengths

_TO_BLOCKS, _TO_HIDDEN, _BLOCK, _POOLED, _HIDDEN, _ZEROS = _SUMS = range(6)
_WORD, _LINE = 8, 64
_NO_FLOOR = np.finfo(np.float32).min


class Scorer(NamedTuple):
    site_rows: Floats
    table_rows: Floats
    mixing: Floats
    output: Floats
    links: Integers
    link_counts: Integers
    counts: Integers
    """The position that it holds."""
    blocks: Floats
    sums: Floats


def scorer_for(design: Design, parameters: Parameters) -> Scorer:
    """One that holds no features yet."""
    site, table, mixing, output = map(np.array, parameters)
    link_counts = np.array([len(links) for links in design.links])
    links = np.zeros((len(link_counts), link_counts.max(), 2), np.int64)
    for at, count in enumerate(link_counts):
        links[at, :count] = design.links[at]
    of_sites, of_table = strengths(design.site_features), strengths(design.table_features)
    size = len(links) * len(of_sites) + len(of_table)
    return Scorer(
        _aligned(np.tensordot(of_sites, site, 1)),
        _aligned(np.tensordot(of_table, table, 1)),
        _aligned(mixing),
        output,
        links,
        link_counts,
        counts=np.zeros(size + -size % _WORD, np.int8),
        blocks=_aligned(np.zeros((design.blocks, UNITS))),
        sums=_aligned(np.zeros((len(_SUMS), UNITS))),
    )


def twin_of(scorer: Scorer) -> Scorer:
    """One with the same weights, that can hold another position."""
    blocks, sums = _aligned(scorer.blocks), _aligned(scorer.sums)
    return scorer._replace(counts=scorer.counts.copy(), blocks=blocks, sums=sums)


def _aligned(array: Any) -> Floats:
    """A copy that starts on a line of the cache, so that no vector lies across two."""
    room = np.empty(array.size + _LINE, np.float32)
    start = -room.ctypes.data % _LINE // room.itemsize
    copy = room[start : start + array.size].reshape(array.shape)
    copy[:] = array
    return copy


@intrinsic  # type: ignore[untyped-decorator]
def _combine(_typing: Any, into: Any, one: Any, other: Any, _factor: Any, _floor: Any) -> Any:
    """`into[:] = maximum(one + factor * other, floor)`, in a few vector instructions.

    Numba's own loop over UNITS numbers takes several times as long.
    """

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        vector, lane = ir.VectorType(ir.FloatType(), UNITS), ir.IntType(32)

        def start_of(at: int) -> Any:
            array = context.make_array(signature.args[at])(context, builder, args[at])
            return builder.bitcast(array.data, vector.as_pointer())

        def repeated(at: int) -> Any:
            first = builder.insert_element(vector(None), args[at], lane(0))
            return builder.shuffle_vector(first, first, ir.VectorType(lane, UNITS)(None))

        first, second = (builder.load(start_of(at), align=4) for at in (1, 2))
        total, floor = builder.fadd(first, builder.fmul(repeated(3), second)), repeated(4)
        total = builder.select(builder.fcmp_ordered("<", total, floor), floor, total)
        builder.store(total, start_of(0), align=4)

    return numba.void(into, one, other, numba.float32, numba.float32), emit


@inner_loop
def _add(total: Floats, row: Floats, factor: float) -> None:
    _combine(total, total, row, factor, _NO_FLOOR)


@inner_loop
def site_input(scorer: Scorer, feature: int, site: int) -> int:
    """A feature's place among the counts."""
    return site * len(scorer.site_rows) + feature


@inner_loop
def table_input(scorer: Scorer, feature: int) -> int:
    return site_input(scorer, feature, len(scorer.links))


@inner_loop
def add_at_site(scorer: Scorer, feature: int, site: int, count: int) -> None:
    scorer.counts[site_input(scorer, feature, site)] += count
    for at in range(scorer.link_counts[site]):
        block, relation = scorer.links[site, at, 0], scorer.links[site, at, 1]
        _add(scorer.blocks[block], scorer.site_rows[feature, relation], count)


@inner_loop
def add_to_table(scorer: Scorer, feature: int, count: int) -> None:
    scorer.counts[table_input(scorer, feature)] += count
    _add(scorer.sums[_TO_BLOCKS], scorer.table_rows[feature, _TO_BLOCKS], count)
    _add(scorer.sums[_TO_HIDDEN], scorer.table_rows[feature, _TO_HIDDEN], count)


@inner_loop
def hold(scorer: Scorer, counts: Integers) -> None:
    """Takes up another position. The counts are compared a word at a time."""
    held, wanted = scorer.counts.view(np.int64), counts.view(np.int64)
    for word in range(len(held)):
        while held[word] != wanted[word]:
            differing = held[word] ^ wanted[word]
            at = _WORD * word + ((differing & -differing) - 1).bit_count() // 8
            site = min(at // len(scorer.site_rows), len(scorer.links))
            feature, change = at - site_input(scorer, 0, site), counts[at] - scorer.counts[at]
            if site < len(scorer.links):
                add_at_site(scorer, feature, site, change)
            else:
                add_to_table(scorer, feature, change)


@inner_loop
def log_odds(scorer: Scorer) -> float:
    """Of the position that the scorer holds."""
    sums = scorer.sums
    block, pooled, hidden, zeros = sums[_BLOCK], sums[_POOLED], sums[_HIDDEN], sums[_ZEROS]
    _combine(pooled, zeros, zeros, 1, 0)
    for at in range(len(scorer.blocks)):
        _combine(block, scorer.blocks[at], sums[_TO_BLOCKS], 1, 0)
        _add(pooled, block, 1)
    _combine(hidden, sums[_TO_HIDDEN], zeros, 1, _NO_FLOOR)
    for unit in range(UNITS):
        _add(hidden, scorer.mixing[unit], pooled[unit])
    total = np.float32(0)
    for unit in range(len(hidden)):
        total += scorer.output[unit] * max(hidden[unit], np.float32(0))
    return min(max(float(total), -SUREST), SUREST)
