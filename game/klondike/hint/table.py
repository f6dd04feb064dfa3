"""What the hint knows of a position, as sets of cards, and the steps that change it.

It is not stored where a face-up card lies. A run can hop between twins, so all that matters is
whether a pair has an uncovered card, and that follows from counting (the idea is lonelybot's).
Draws are not steps either: each card that turning the stock can reach is one step away.

base    The lowest face-up card of a column, unless it is a king with nothing under it.
pile    The seen cards of the waste and the stock, in the order of a pass.
step    A card and whether it goes home, to its foundation, or onto a column.
end     A table on which an unseen card is about to show, or which is as good as won.

The trainer compiles this module, `cardsets`, `features` and `search` with Numba. So they keep to
integers, tuples and lists, and their records have no methods.
"""

from typing import NamedTuple

from .cardsets import (
    ACES,
    KINGS,
    RANK_BITS,
    TWOS,
    above,
    below,
    lowest,
    next_up,
    safe_cards,
    twins,
)

COLUMN_COUNT = 7
UNLIMITED = -1


class Scene(NamedTuple):
    """What stays the same until a card shows."""

    draw: int
    order: tuple[int, ...]
    """The pile as it was, card by card. Zeros and cards since played are skipped."""
    depths: tuple[int, ...]
    """`depths[n]` holds the bases that lay on n face-down cards, for n from 1."""
    covering: int
    """All those bases."""
    face_down: int
    undrawn: int
    """How many stock cards were unseen."""
    unseen: int


class Table(NamedTuple):
    up: int
    """The face-up cards in the columns."""
    bases: int
    home: int
    pile: int
    waste: int
    """How many cards the waste holds; 0 also where that number makes no difference."""
    turnovers: int
    undrawn: int


def stock_is_free(scene: Scene, table: Table) -> bool:
    return scene.draw == 1 and table.turnovers == UNLIMITED


def pile_in_order(scene: Scene, table: Table) -> list[int]:
    pile = table.pile
    return [card for card in scene.order if card & pile]


def open_pairs(table: Table) -> int:
    """The pairs with more cards face up than there are cards lying on them."""
    up, lying = table.up, table.up & ~table.bases
    up_twins, lying_twins = twins(up), twins(lying)
    one_and_none = (up | up_twins) & ~above(lying | lying_twins)
    two_and_fewer = up & up_twins & ~above(lying & lying_twins)
    return one_and_none | two_and_fewer


def empty_columns(scene: Scene, table: Table) -> int:
    footed = table.bases | scene.covering
    return COLUMN_COUNT - footed.bit_count() - (table.up & KINGS & ~table.bases).bit_count()


def fitting(scene: Scene, table: Table, opened: int) -> int:
    """The cards that some column would take, given the open pairs."""
    return below(opened) | (KINGS if empty_columns(scene, table) else 0)


def in_this_pass(scene: Scene, table: Table, pile: list[int], waste: int) -> int:
    """The seen cards that come to the top, from a waste of this size until the stock runs out."""
    reached = pile[-1] if pile and not table.undrawn and waste <= len(pile) else 0
    for size in range(waste, len(pile) + 1, scene.draw):
        if size:
            reached |= pile[size - 1]
    return reached


def within_reach(scene: Scene, table: Table) -> int:
    """The cards that can be brought to the top of the waste without showing a new one."""
    if stock_is_free(scene, table) and not table.undrawn:
        return table.pile
    pile = pile_in_order(scene, table)
    reached = in_this_pass(scene, table, pile, table.waste)
    if table.waste and table.turnovers and not table.undrawn:
        reached |= in_this_pass(scene, table, pile, 0)
    return reached


def choices(scene: Scene, table: Table) -> tuple[int, int]:
    """The cards that can go home, and those that can go onto a column."""
    opened, reach, home = open_pairs(table), within_reach(scene, table), table.home
    takeable_back = home & ~(home >> RANK_BITS) & ~(ACES | TWOS)
    return (
        next_up(home) & (table.up & opened | reach),
        fitting(scene, table, opened) & (table.bases | reach | takeable_back),
    )


def forced(scene: Scene, table: Table, can_go_home: int) -> int:
    """A card that loses nothing by going home now, or 0."""
    safe = can_go_home & safe_cards(table.home)
    if safe & table.up:
        return lowest(safe & table.up)
    if safe and stock_is_free(scene, table):
        for card in scene.order:
            if card & safe:
                return card
    return 0


def after_step(scene: Scene, table: Table, card: int, goes_home: bool) -> Table:
    up, bases, home, pile, waste, turnovers, undrawn = table
    if card & pile and not stock_is_free(scene, table):
        cards = pile_in_order(scene, table)
        if turnovers > 0 and not card & in_this_pass(scene, table, cards, waste):
            turnovers -= 1
        waste = cards.index(card)
    elif card & pile and undrawn:
        waste -= 1
    up, home = (up & ~card, home | card) if goes_home else (up | card, home & ~card)
    table = Table(up, bases & ~card, home, pile & ~card, waste, turnovers, undrawn)
    return normalised(scene, table) if card & pile else table


def after_draw(scene: Scene, table: Table) -> Table:
    """The end at which unseen stock cards are on their way to the waste."""
    up, bases, home, pile, waste, turnovers, undrawn = table
    count = min(scene.draw, undrawn)
    return Table(up, bases, home, pile, waste + count, turnovers, undrawn - count)


def normalised(scene: Scene, table: Table) -> Table:
    """With passes to spare, a waste that is in step with the next pass is as good as none."""
    up, bases, home, pile, waste, turnovers, undrawn = table
    in_step = waste % scene.draw == 0 or waste == pile.bit_count()
    if in_step and turnovers == UNLIMITED and not undrawn:
        return Table(up, bases, home, pile, 0, turnovers, undrawn)
    return table


def shows_a_card(scene: Scene, table: Table) -> bool:
    return scene.covering & ~table.bases != 0 or table.undrawn != scene.undrawn


def cards_under(scene: Scene, bases: int) -> int:
    count = 0
    if bases:
        for depth, at_depth in enumerate(scene.depths):
            count += depth * (at_depth & bases).bit_count()
    return count


def turned_up(scene: Scene, end: Table, card: int) -> tuple[Scene, Table]:
    """What follows an end that uncovered a face-down card, if it proves to be this one."""
    left = scene.covering & ~end.bases
    level = cards_under(scene, left) - 1
    old = scene.depths
    depths = (
        0,
        old[1] & ~left | card * (level == 1),
        old[2] & ~left | card * (level == 2),
        old[3] & ~left | card * (level == 3),
        old[4] & ~left | card * (level == 4),
        old[5] & ~left | card * (level == 5),
        old[6] & ~left,
    )
    covering = scene.covering & ~left | (card if level else 0)
    bases = end.bases | (card if level else card & ~KINGS)
    face_down, unseen = scene.face_down - 1, scene.unseen & ~card
    return (
        Scene(scene.draw, scene.order, depths, covering, face_down, scene.undrawn, unseen),
        Table(end.up | card, bases, end.home, end.pile, end.waste, end.turnovers, end.undrawn),
    )
