"""Every board that can occur, numbered so that a set of boards is one integer.

A *board* says which places still hold a card. Cut the peaks into ten *chains*, each a bottom
card and the cards up and to the right of it:

          a           d           g
        a   b       d   e       g   h
      a   b   c   d   e   f   g   h   i
    a   b   c   d   e   f   g   h   i   j

A chain is cleared from the bottom, and can be at most one card further along than the chain on
its right. So a board is ten counts, and there are 22,932 boards. Number them in order, with the
right-hand chain as the highest digit: 0 is the full board and 22,931 the cleared one.

Taking one more card from a chain skips every arrangement of the chains on its left, and their
count depends on that card alone. So taking the card at a place always adds `STEP[place]`.

In a set of boards, bit n stands for board n. One shift then plays a card on all of them:

    (boards & UNCOVERED[place]) << STEP[place]
"""

from .position import COVERS, PLACES, ROWS, TriPeaksPosition

Boards = int
"""A set of boards."""


def _chain_from(place: int) -> tuple[int, ...]:
    above = [other for other in PLACES if COVERS[other][:1] == (place,)]
    return (place, *_chain_from(above[0])) if above else (place,)


_CHAINS = tuple(map(_chain_from, ROWS[-1]))


def _allowed(by_progress: list[int], taken: int) -> int:
    """The entry for the left-hand chain at its furthest, when this chain has lost so many."""
    return by_progress[min(taken + 1, len(by_progress) - 1)]


def _number_boards() -> tuple[tuple[int, ...], int]:
    steps = {}
    counts = [1]  # counts[k]: arrangements so far in which the latest chain has lost at most k
    for chain in _CHAINS:
        on_the_left, counts, total = counts, [], 0
        for taken in range(len(chain) + 1):
            total += _allowed(on_the_left, taken)
            counts.append(total)
        for taken, place in enumerate(chain):
            steps[place] = _allowed(on_the_left, taken)
    return tuple(steps[place] for place in PLACES), counts[-1]


STEP, COUNT = _number_boards()

CLEARED: Boards = 1 << (COUNT - 1)


def _with_uncovered(place: int) -> Boards:
    sets = [1]  # as `counts` above, but the arrangements themselves
    for chain in _CHAINS:
        on_the_left, sets, boards = sets, [], 0
        for taken in range(len(chain) + 1):
            gone, left = chain[:taken], chain[taken:]
            if place not in gone and not any(cover in left for cover in COVERS[place]):
                boards |= _allowed(on_the_left, taken) << sum(STEP[card] for card in gone)
            sets.append(boards)
    return sets[-1]


UNCOVERED: tuple[Boards, ...] = tuple(map(_with_uncovered, PLACES))
"""For each place, the boards on which it holds a card that nothing covers."""


def board_of(position: TriPeaksPosition) -> Boards:
    """The set that holds just this position's board."""
    return 1 << sum(STEP[place] for place in PLACES if position.peaks[place] is None)


def take(boards: Boards, place: int) -> Boards:
    """What becomes of those boards on which the card at this place can be taken."""
    return (boards & UNCOVERED[place]) << STEP[place]


def put_back(boards: Boards, place: int) -> Boards:
    """The boards from which taking the card at this place leads to one of these."""
    return (boards >> STEP[place]) & UNCOVERED[place]
