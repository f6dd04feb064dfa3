"""What the network is told about a table: a row of *planes*, each a set of cards.

A plane such as "bases whose parents are both unseen" states a relation between cards that a small
network would not find by itself. A number n is given as the set of the four cards of the nth rank.
"""

from typing import NamedTuple

from .cardsets import (
    ACES,
    EVERY_CARD,
    KINGS,
    ONE_SUIT,
    RANK_BITS,
    above,
    below,
    children,
    higher_in_suit,
    next_up,
    twins,
)
from .table import (
    UNLIMITED,
    Scene,
    Table,
    cards_under,
    empty_columns,
    fitting,
    in_this_pass,
    open_pairs,
    pile_in_order,
    stock_is_free,
)

PLANE_COUNT = 88
LARGEST_NUMBER = 12
NEAR_AN_END = 6
DRAWING = 7
"""Stands for the stock where a number is the depth of the column in which a card turns up."""


class Access(NamedTuple):
    """How the cards of the pile can be got at."""

    now: int
    """Those that come to the top without another being played, and without using up a pass."""
    at_stake: int
    """With a limit, those that cost a pass. Without, those that the next pass would hide."""
    soon: int
    """Those that playing what can be played would bring to the top."""
    middle: int
    """The second of three that the next pass turns together."""
    shallow: int
    """With a limit, the two under the top of the waste. Without, the first two of the pile."""
    waste: int
    early: int
    late: int
    first_play: int
    """The place in the pile of the first card that can be played, from 1; 0 if there is none."""


def access(scene: Scene, table: Table, playable: int) -> Access:
    if stock_is_free(scene, table):
        return Access(table.pile, 0, 0, 0, 0, 0, 0, 0, 0)
    pile, draw, waste = pile_in_order(scene, table), scene.draw, table.waste
    now = in_this_pass(scene, table, pile, waste)
    next_pass = in_this_pass(scene, table, pile, 0) if table.turnovers else 0
    playable &= now | next_pass
    soon = plays = first_play = previous = 0
    for place, card in enumerate(pile):
        # Each play moves the later cards one place nearer the start of the next pass.
        if plays > place % draw and table.turnovers:
            soon |= card
        if card & playable:
            soon |= previous
            plays += 1
            first_play = first_play or place + 1
        previous = card
    soon &= ~(now | next_pass)
    middle = sum(pile[1::3]) if draw == 3 else 0
    early, late = sum(pile[:NEAR_AN_END]), sum(pile[-NEAR_AN_END:])
    if table.turnovers == UNLIMITED:
        start = sum(pile[:2])
        return Access(
            now | next_pass, now & ~next_pass, soon, middle, start, 0, early, late, first_play
        )
    under_top = sum(pile[max(0, waste - 3) : max(0, waste - 1)])
    return Access(
        now, next_pass & ~now, soon, middle, under_top, sum(pile[:waste]), early, late, first_play
    )


def smothering(scene: Scene, table: Table) -> tuple[int, int]:
    """With a limit: the waste cards that lie over a lower one of their suit, and over a parent."""
    over_lower = over_parent = beneath = 0
    if table.turnovers != UNLIMITED:
        for card in pile_in_order(scene, table)[: table.waste]:
            ace = card % ACES  # a rank is a factor of 16, which leaves 1 over 15
            if beneath & ace * ONE_SUIT & card - 1:
                over_lower |= card
            if beneath & above(card | twins(card)):
                over_parent |= card
            beneath |= card
    return over_lower, over_parent


def ladder(fits: int, rungs: int) -> int:
    """The cards that would fit, once the rungs that can be laid on one another have been."""
    new = fits
    while new & rungs:
        new = children(new & rungs) & ~fits
        fits |= new
    return fits


def climbing(home: int, helpers: int) -> int:
    """The cards that could go home, if only the helpers had to go before them."""
    return EVERY_CARD & ~home & ~higher_in_suit(EVERY_CARD & ~home & ~helpers)


def number(value: int) -> int:
    return ACES << RANK_BITS * min(value, LARGEST_NUMBER)


def planes(scene: Scene, table: Table) -> tuple[int, ...]:
    """The weights are stored in this order, so any change here means training them again."""
    up, bases, home, pile, _, turnovers, undrawn = table
    unseen, depths = scene.unseen, scene.depths
    covering, lying, opened = bases & scene.covering, up & ~bases, open_pairs(table)
    fits, goes_up = fitting(scene, table, opened), next_up(home)
    stock = access(scene, table, fits | goes_up)
    handy = stock.now | stock.at_stake | stock.soon
    awkward = pile & ~handy

    fits_now = ladder(fits, stock.now)
    fits_soon = ladder(fits_now, handy)
    fits_at_last = ladder(fits_soon, pile | home)
    climbs_soon = climbing(home, handy | up & opened)
    waits_for_unseen = higher_in_suit(unseen)
    has_a_way = fits_soon | climbs_soon

    both_unseen, waiting = unseen & twins(unseen), unseen | bases | pile
    parent_unseen, parents_unseen = children(unseen), below(both_unseen)
    parent_in_pile = children(pile)
    no_place_left = ~(fits | parent_unseen | parent_in_pile | KINGS)
    has_rival = twins(waiting)
    carries = above(lying | twins(lying))
    wanted = above(covering | twins(covering)) & ~opened
    uncovered = scene.covering & ~bases
    size = pile.bit_count() + scene.undrawn

    where_cards_are = (
        goes_up,
        lying,
        up & opened,
        bases & ~covering,
        bases & depths[1],
        bases & depths[2],
        bases & depths[3],
        bases & depths[4],
        bases & (depths[5] | depths[6]),
        unseen,
        both_unseen,
        stock.now,
        stock.at_stake,
        stock.soon,
        awkward,
        stock.middle,
        stock.shallow,
        stock.waste,
        stock.early & ~stock.now,
        stock.late & ~stock.now,
    )
    how_bases_move = (
        bases & fits,
        bases & fits_now,
        covering & fits_soon,
        bases & fits_at_last,
        bases & climbs_soon,
        bases & waits_for_unseen,
        bases & parent_unseen & ~has_a_way,
        bases & parents_unseen,
        bases & children(awkward) & ~fits,
        bases & children(stock.now) & ~fits,
        bases & no_place_left,
        bases & has_rival & ~fits_soon,
        bases & carries & ~opened,
        covering & ~has_a_way,
    )
    what_unseen_cards_could_do = (
        unseen & fits,
        unseen & fits_soon,
        unseen & fits_at_last,
        unseen & climbs_soon,
        unseen & waits_for_unseen,
        unseen & parents_unseen,
        unseen & no_place_left,
        unseen & children(awkward) & ~fits,
        unseen & wanted,
        unseen & has_rival & ~has_a_way,
    )
    how_the_pile_plays = (
        stock.now & fits,
        stock.now & goes_up,
        pile & ~stock.now & (fits | goes_up),
        handy & has_a_way,
        awkward & has_a_way,
        pile & waits_for_unseen,
        pile & parents_unseen,
        pile & no_place_left,
        pile & twins(pile),
        handy & wanted,
        awkward & wanted,
    )
    foundations = (
        lying & climbs_soon,
        lying & waits_for_unseen,
        home & fits,
    )
    numbers = (
        number(cards_under(scene, uncovered) + DRAWING * (undrawn != scene.undrawn)),
        number(empty_columns(scene, table)),
        number((scene.face_down + 1) // 2),
        number(covering.bit_count()),
        number(size // 3),
        number(size % 3 + 3 * min(3, (stock.now & (fits | goes_up)).bit_count())),
        number((undrawn + 1) // 2),
        number((stock.first_play + 2) // 3),
        number(turnovers + 1 + 4 * (scene.draw == 1)),
        number((covering & has_a_way).bit_count() + 4 * (uncovered != 0)),
    )
    deep = covering & ~(depths[1] | depths[2])
    twin_is_placed = twins(lying | home)
    waits_for_two = higher_in_suit(unseen & waits_for_unseen)
    entanglements = (
        deep & has_a_way,
        deep & ~has_a_way,
        unseen & waits_for_two,
        bases & waits_for_two,
        unseen & twin_is_placed,
        bases & twin_is_placed,
        pile & twin_is_placed,
        waiting & children(home),
        unseen & above(unseen | twins(unseen)),
        bases & children(bases),
        unseen & children(bases),
        unseen & twins(bases),
        unseen & higher_in_suit(covering),
        unseen & bases >> RANK_BITS,
        pile & higher_in_suit(awkward),
        number(cards_under(scene, covering & ~has_a_way)),
        number(LARGEST_NUMBER * (unseen & has_a_way).bit_count() // max(1, unseen.bit_count())),
        number((bases & ~covering & has_a_way).bit_count() + empty_columns(scene, table)),
    )
    outlook = how_bases_move + what_unseen_cards_could_do + how_the_pile_plays + foundations
    return where_cards_are + outlook + numbers + entanglements + smothering(scene, table)
