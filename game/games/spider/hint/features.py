"""Which of the network's features hold in a position. The trainer compiles this module.

A card is its byte, and a set of cards has a bit for each. A *sequence* goes down in any suits, from
its *head* to its *tail*. A *joint* is a card in it that lies on another suit.

In the *playout*, each sequence that can go to a parent does so. That tells how many cards can be
turned, and how many columns emptied, whatever turns up.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ....cards import ACE, KING
from .design import (
    AS_SEEN,
    DEEPEST,
    DEEPEST_DRAWN_ON,
    DRAWN,
    DRAWN_ON,
    FACE_DOWN,
    HEAD,
    JOINS,
    JOINT,
    KINGS,
    LATER_JOINS,
    LEFT,
    NEXT_HEAD,
    NEXT_TAIL,
    ON_CLOSED_COLUMN,
    ON_FLOOR,
    ON_HIDDEN,
    ON_OPEN_COLUMN,
    OVER_PARENT,
    PLAYOUT,
    RANK,
    REACH,
    RUN,
    SEQUENCE,
    SHAPE,
    STAGE,
    SUIT,
    TAIL,
    TOP_HEAD,
    TURNED,
    UNSEEN_COUNT,
    UNSEEN_SHARE,
)

TABLE_INPUTS = 13
"""How many `survey` writes."""

_RANK = 15
_SUIT_SET = 0xFFFF
_ONE_OF_EACH = 0x111111111111110
"""A *tally* has four bits for each rank."""


class Facts(NamedTuple):
    """What the playout and the table's features need to know of a column."""

    order: int
    """The columns that are nearest to empty have the first pick of parents."""
    size: int
    hidden: int
    parent: int
    """A tally of the rank that its top sequence goes on. Like the next two, 0 if there is none."""
    waits: int
    """A tally of the ranks on which that one's joints could wait."""
    tail: int
    top_cards: int
    """From here on, sets of cards: first in its top sequence, and then in all that is face up."""
    top_head: int
    top_joints: int
    top_ends: int
    """The last card of each run."""
    cards: int
    starts: int
    """The first card of each run."""
    ends: int
    links: int
    """Those that lie on their own suit."""


def sequence_start(up: Sequence[int], end: int) -> int:
    """Of the sequence that ends just before this place."""
    start = end - 1
    while start > 0 and up[start] and up[start - 1] & _RANK == (up[start] & _RANK) + 1:
        start -= 1
    return start


def _count_sequences(up: Sequence[int]) -> int:
    count, end = 0, len(up)
    while end:
        count += up[end - 1] > 0
        end = sequence_start(up, end)
    return count


def _base(hidden: int, start: int) -> int:
    if start:
        return ON_CLOSED_COLUMN if hidden else ON_OPEN_COLUMN
    return ON_HIDDEN if hidden else ON_FLOOR


def facts_of(hidden: int, up: Sequence[int]) -> Facts:
    top, last = sequence_start(up, len(up)), len(up) - 1
    head = parent = waits = tail = top_cards = top_head = top_joints = top_ends = 0
    cards = starts = ends = links = 0
    for at in range(len(up)):
        card = up[at]
        if not card:
            continue
        bit, rank = 1 << card, card & _RANK
        is_link = at > 0 and up[at - 1] == card + 1
        end = 0 if at < last and up[at + 1] == card - 1 else bit
        cards, ends = cards | bit, ends | end
        if is_link:
            links |= bit
        else:
            starts |= bit
        if at >= top:
            top_cards, top_ends, tail = top_cards | bit, top_ends | end, 1 << 4 * rank
            if at == top:
                head, top_head, parent = card, bit, 16 << 4 * rank
            elif not is_link:
                top_joints, waits = top_joints | bit, waits | 16 << 4 * rank
    order = ((hidden + _count_sequences(up)) * 64 + hidden) * 64 + head
    return Facts(
        order, hidden + len(up), hidden, parent, waits, tail,
        top_cards, top_head, top_joints, top_ends, cards, starts, ends, links,
    )  # fmt: skip


def column_inputs(hidden: int, up: Sequence[int], is_drawn: int) -> list[int]:
    """Of a column as it lies, or with an unseen card drawn onto it."""
    inputs = []
    level, deepest = (DRAWN_ON, DEEPEST_DRAWN_ON) if is_drawn else (0, DEEPEST)
    sequences = joints = raised = is_founded = heads_above = 0
    end = len(up)
    while end:
        start = sequence_start(up, end)
        if up[start]:
            head, base = up[start] & _RANK, _base(hidden, start)
            inputs.append(HEAD[level][base] + head)
            tail = up[end - 1] & _RANK
            inputs.append(TAIL[level] + tail)
            if heads_above >> tail - 1 & 1:
                inputs.append(OVER_PARENT + tail - 1)
            heads_above |= 1 << head
            if end - start > 1:
                inputs.append(SEQUENCE[level][int(head == KING)][end - start])
            first = start
            for at in range(start + 1, end + 1):
                if at == end or up[at - 1] != up[at] + 1:
                    if at - first > 1:
                        inputs.append(RUN[level][int(up[first] & _RANK == KING)][at - first])
                    if at < end:
                        inputs.append(JOINT[level] + (up[at] & _RANK))
                        joints += 1
                    first = at
            sequences += 1
            raised += head == KING and base != ON_FLOOR
            is_founded += head == KING and base == ON_FLOOR
        end, level = start, min(level + 1, deepest)
    top = DRAWN if is_drawn else TURNED if len(up) and not up[-1] else AS_SEEN
    inputs.append(SHAPE[top][min(hidden, 5)][min(sequences, 6)][min(joints, 3)])
    if raised or is_founded:
        by_sequences = KINGS[is_drawn][min(hidden, 5)][min(raised, 2)][is_founded]
        inputs.append(by_sequences[min(sequences, 4) - 1])
    return inputs


def left_inputs(hidden: int, up: Sequence[int]) -> list[int]:
    """Of what the playout leaves of a column."""
    has_king = 0
    for card in up:
        has_king |= card & _RANK == KING
    is_turned = int(len(up) > 0 and not up[-1])
    inputs = [LEFT[is_turned][min(hidden, 5)][min(_count_sequences(up), 4)][has_king]]
    if len(up) and not is_turned:
        start = sequence_start(up, len(up))
        is_mixed = 0
        for at in range(start + 1, len(up)):
            is_mixed |= up[at - 1] != up[at] + 1
        inputs.append(TOP_HEAD[_base(hidden, start)][is_mixed] + (up[start] & _RANK))
        if start and up[start - 1]:
            below = sequence_start(up, start)
            inputs.append(NEXT_TAIL + (up[start - 1] & _RANK))
            inputs.append(NEXT_HEAD[_base(hidden, below)] + (up[below] & _RANK))
    return inputs


def unseen_inputs(by_rank: Sequence[int]) -> list[int]:
    """From how many cards are unseen of each rank, the aces first."""
    inputs, total = [], max(sum(by_rank), 1)
    for site in range(KING):
        count, rank = by_rank[site], site + ACE
        inputs.append(RANK[site] + rank)
        inputs.append(UNSEEN_COUNT[count] + rank)
        inputs.append(UNSEEN_SHARE[min((4 * KING * count + total // 2) // total, 12)] + rank)
    return inputs


def survey(known: Any, under: Any, columns: Any, draws: int, is_drawn: int, inputs: Any) -> int:
    """Makes the playout, and writes the table's inputs. Gives the tally of free tails after it.

    `known` has each column's facts, and `under` what is left of it without its top sequence. The
    `columns` come sorted by their `order`, and become what the playout leaves of them. There is no
    playout under a draw.
    """
    size = hidden = gaps = tails = cards = starts = ends = links = 0
    reached = heads = joints = top_ends = 0
    for column in columns:
        facts = known[column]
        size += facts.size
        hidden += facts.hidden
        gaps += not facts.size
        tails += facts.tail
        cards |= facts.cards
        starts |= facts.starts
        ends |= facts.ends
        links |= facts.links
        reached |= facts.top_cards
        heads |= facts.top_head
        joints |= facts.top_joints
        top_ends |= facts.top_ends

    gaps_after, turns, moved, is_over = gaps, 0, 0, is_drawn > 0
    while not is_over:
        is_over = True
        for at in range(len(columns)):
            facts = known[columns[at]]
            while tails & 15 * facts.parent:
                if facts.waits:
                    free = (tails | tails >> 1 | tails >> 2 | tails >> 3) & _ONE_OF_EACH
                    if (facts.waits & ~free).bit_count() >> gaps_after:
                        break
                tails -= facts.parent
                turns += facts.hidden
                columns[at] = under[columns[at]]
                facts = known[columns[at]]
                turns -= facts.hidden
                tails += facts.tail
                gaps_after += not facts.size
                reached |= facts.top_cards
                heads |= facts.top_head
                joints |= facts.top_joints
                top_ends |= facts.top_ends
                moved, is_over = moved + 1, False

    near, near_starts, near_ends = reached, heads | joints, top_ends
    for column in columns:
        facts = known[under[column]]
        near |= facts.top_cards
        near_starts |= facts.top_head | facts.top_joints
        near_ends |= facts.top_ends

    for suit in range(4):
        shift = 16 * suit
        linked = (links >> shift & _SUIT_SET).bit_count()
        missing = KING - (cards >> shift & _SUIT_SET).bit_count()
        not_reached = KING - (reached >> shift & _SUIT_SET).bit_count()
        not_near = KING - (near >> shift & _SUIT_SET).bit_count()
        inputs[2 * suit] = SUIT[min(missing, 7)][linked]
        by_links = REACH[is_drawn][min(not_reached, 6)][min(not_near, 6)]
        inputs[2 * suit + 1] = by_links[max(linked - 5, 0) // 2]
    finished = (8 * KING - size - len(columns) * draws) // KING
    inputs[8] = STAGE[is_drawn][draws][finished]
    inputs[9] = FACE_DOWN[min(hidden, 45)]
    inputs[10] = PLAYOUT[min(gaps, 3)][min(gaps_after, 4)][min(turns, 4)][min(moved, 4)]
    by_heads, by_joints = (heads << 1 & top_ends).bit_count(), (joints << 1 & top_ends).bit_count()
    room = 0 if is_drawn else 1 + min(gaps_after, 2)
    inputs[11] = JOINS[room][min(by_heads, 4)][min(by_joints, 4)]
    joins_near, joins = (near_starts << 1 & near_ends).bit_count(), (starts << 1 & ends).bit_count()
    inputs[12] = LATER_JOINS[is_drawn][min(joins_near, 8)][min(joins, 15)]
    return 0 if is_drawn else tails


def merit_of(hidden: int, up: Sequence[int]) -> float:
    """A rule of thumb for a column, by which steps wait their turn. A gap is worth 2.2."""
    if not len(up):
        return 2.2
    total, run, is_unbroken = -3.4 * hidden - 1.2 * (hidden + len(up)), 1, not hidden
    for at in range(1, len(up)):
        if up[at - 1] == up[at] + 1:
            run += 1
            continue
        total, run = total + 0.07 * run * run, 1
        if up[at - 1] & _RANK == (up[at] & _RANK) + 1:
            total -= 1.8
        else:
            total, is_unbroken = total - (3.2 if hidden else 2.3), False
    return total + 0.07 * run * run - is_unbroken
