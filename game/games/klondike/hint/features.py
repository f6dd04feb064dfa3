"""What the network is told about a state: a row of *planes*, each a set of cards.

A plane such as "bases whose parents are both unseen" states a relation between cards that a small
network would not find by itself. The last few planes, whose names begin with `n_`, are numbers.
"""

from typing import Any, NamedTuple

from ..packed.cardsets import (
    ALL,
    BIT_AT,
    KINGS,
    children,
    higher_in_suit,
    index_of,
    pairs,
    parents,
    previous_in_suit,
    ready_cards,
    twins,
)
from ..packed.room import EMPTY_COLUMN, fitting
from .state import (
    COLUMN_COUNT,
    UNLIMITED,
    Given,
    SeenState,
    cards_under,
    in_this_pass,
    room_in,
    stock_is_free,
    talon_in_order,
)

LARGEST_NUMBER = 12
NEAR_AN_END = 6
DRAWING = 7
"""Stands for the stock where a number is the depth of the column in which a card turns up."""

_HIGHER_IN_SUIT = tuple(map(higher_in_suit, BIT_AT))
_CHILDREN = tuple(map(children, BIT_AT))


class Access(NamedTuple):
    """How the cards of the talon can be got at."""

    now: int
    """Those that come to the top without another being played, and without using up a pass."""
    at_stake: int
    """With a limit, those that cost a pass. Without, those that the next pass would hide."""
    soon: int
    """Those that playing what can be played would bring to the top."""
    middle: int
    """The second of three that the next pass turns together."""
    shallow: int
    """With a limit, the two under the top of the waste. Without, the first two of the talon."""
    waste: int
    early: int
    late: int
    first_play: int
    """The place in the talon of the first card that can be played, from 1; 0 if there is none."""


def access(given: Given, state: SeenState, playable: int) -> Access:
    if stock_is_free(given, state):
        return Access(state.talon, 0, 0, 0, 0, 0, 0, 0, 0)
    talon, draw, waste = talon_in_order(given, state), given.draw, state.waste
    now = in_this_pass(given, state, talon, waste)
    next_pass = in_this_pass(given, state, talon, 0) if state.turnovers else 0
    playable &= now | next_pass
    soon = plays = first_play = previous = 0
    for place, card in enumerate(talon):
        # Each play moves the later cards one place nearer the start of the next pass.
        if plays > place % draw and state.turnovers:
            soon |= card
        if card & playable:
            soon |= previous
            plays += 1
            first_play = first_play or place + 1
        previous = card
    soon &= ~(now | next_pass)
    middle = sum(talon[1::3]) if draw == 3 else 0
    early, late = sum(talon[:NEAR_AN_END]), sum(talon[-NEAR_AN_END:])
    if state.turnovers == UNLIMITED:
        start = sum(talon[:2])
        return Access(
            now | next_pass, now & ~next_pass, soon, middle, start, 0, early, late, first_play
        )
    under_top = sum(talon[max(0, waste - 3) : max(0, waste - 1)])
    return Access(
        now, next_pass & ~now, soon, middle, under_top, sum(talon[:waste]), early, late, first_play
    )


def smothering(given: Given, state: SeenState) -> tuple[int, int]:
    """With a limit: the waste cards that lie over a lower one of their suit, and over a parent."""
    over_lower = over_parent = higher = lower = 0
    if state.turnovers != UNLIMITED:
        for card in talon_in_order(given, state)[: state.waste]:
            over_lower |= card & higher
            over_parent |= card & lower
            index = index_of(card)
            higher |= _HIGHER_IN_SUIT[index]
            lower |= _CHILDREN[index]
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
    return ALL & ~home & ~higher_in_suit(ALL & ~home & ~helpers)


def number(value: int) -> int:
    return value if value < LARGEST_NUMBER else LARGEST_NUMBER  # noqa: FURB136 - `min` is slower


def planes(given: Given, state: SeenState) -> tuple[int, ...]:
    return _named_planes(given, state)[1::2]


def _named_planes(given: Given, state: SeenState) -> tuple[Any, ...]:
    """Each plane after its name. Unlike a dict, a flat tuple costs next to nothing.

    The weights were trained on these, so any change here means training them again.
    """
    face_up, bases, home, talon, _, turnovers, undrawn = state
    unseen, depths, room = given.unseen, given.depths, room_in(given, state)
    covering, built, opened = bases & given.covering, face_up & ~bases, pairs(room)
    fits, ready, empty_columns = fitting(room), ready_cards(home), room // EMPTY_COLUMN
    playable = fits | ready
    stock = access(given, state, playable)
    handy = stock.now | stock.at_stake | stock.soon
    awkward = talon & ~handy
    over_lower, over_parent = smothering(given, state)

    fits_now = ladder(fits, stock.now)
    fits_soon = ladder(fits_now, handy)
    fits_at_last = ladder(fits_soon, talon | home)
    climbs_soon = climbing(home, handy | face_up & opened)
    waits_for_unseen = higher_in_suit(unseen)
    waits_for_two = higher_in_suit(unseen & waits_for_unseen)
    has_a_way = fits_soon | climbs_soon
    stuck = covering & ~has_a_way

    both_unseen, waiting = unseen & twins(unseen), unseen | bases | talon
    parent_unseen, parents_unseen = children(unseen), children(both_unseen)
    parent_awkward, parent_is_base = children(awkward) & ~fits, children(bases)
    no_place_left = ~(fits | parent_unseen | children(talon) | KINGS)
    has_rival, twin_is_placed = twins(waiting), twins(built | home)
    wanted = parents(covering) & ~opened
    deep = covering & ~(depths[1] | depths[2])

    uncovered = given.covering & ~bases
    showing = cards_under(given, uncovered) + (0 if undrawn == given.undrawn else DRAWING)
    size, plays = talon.bit_count() + given.undrawn, (stock.now & playable).bit_count()
    good_share = LARGEST_NUMBER * (unseen & has_a_way).bit_count() // max(1, unseen.bit_count())
    ways, spaces = (covering & has_a_way).bit_count(), (bases & ~covering & has_a_way).bit_count()

    # fmt: off
    where_cards_are = (
        "ready",                        ready,
        "built",                        built,
        "uncovered",                    face_up & opened,
        "base_on_nothing",              bases & ~covering,
        "base_on_1",                    bases & depths[1],
        "base_on_2",                    bases & depths[2],
        "base_on_3",                    bases & depths[3],
        "base_on_4",                    bases & depths[4],
        "base_on_5_or_6",               bases & (depths[5] | depths[6]),
        "unseen",                       unseen,
        "unseen_with_twin_unseen",      both_unseen,
    )
    where_the_talon_is = (
        "talon_now",                    stock.now,
        "talon_at_stake",               stock.at_stake,
        "talon_soon",                   stock.soon,
        "talon_awkward",                awkward,
        "talon_middle",                 stock.middle,
        "talon_shallow",                stock.shallow,
        "waste",                        stock.waste,
        "talon_early",                  stock.early & ~stock.now,
        "talon_late",                   stock.late & ~stock.now,
    )
    how_bases_move = (
        "base_fits",                    bases & fits,
        "base_fits_now",                bases & fits_now,
        "covering_base_fits_soon",      covering & fits_soon,
        "base_fits_at_last",            bases & fits_at_last,
        "base_climbs_soon",             bases & climbs_soon,
        "base_waits_for_unseen",        bases & waits_for_unseen,
        "base_needs_unseen_parent",     bases & parent_unseen & ~has_a_way,
        "base_with_parents_unseen",     bases & parents_unseen,
        "base_needs_awkward_parent",    bases & parent_awkward,
        "base_needs_talon_parent",      bases & children(stock.now) & ~fits,
        "base_with_no_place_left",      bases & no_place_left,
        "base_with_rival",              bases & has_rival & ~fits_soon,
        "base_held_down",               bases & parents(built) & ~opened,
        "covering_base_stuck",          stuck,
    )
    what_unseen_cards_could_do = (
        "unseen_fits",                  unseen & fits,
        "unseen_fits_soon",             unseen & fits_soon,
        "unseen_fits_at_last",          unseen & fits_at_last,
        "unseen_climbs_soon",           unseen & climbs_soon,
        "unseen_waits_for_unseen",      unseen & waits_for_unseen,
        "unseen_with_parents_unseen",   unseen & parents_unseen,
        "unseen_with_no_place_left",    unseen & no_place_left,
        "unseen_needs_awkward_parent",  unseen & parent_awkward,
        "unseen_wanted",                unseen & wanted,
        "unseen_with_rival",            unseen & has_rival & ~has_a_way,
    )
    how_the_talon_plays = (
        "talon_now_fits",               stock.now & fits,
        "talon_now_ready",              stock.now & ready,
        "talon_playable_out_of_reach",  talon & ~stock.now & playable,
        "handy_has_a_way",              handy & has_a_way,
        "awkward_has_a_way",            awkward & has_a_way,
        "talon_waits_for_unseen",       talon & waits_for_unseen,
        "talon_with_parents_unseen",    talon & parents_unseen,
        "talon_with_no_place_left",     talon & no_place_left,
        "talon_with_its_twin",          talon & twins(talon),
        "handy_wanted",                 handy & wanted,
        "awkward_wanted",               awkward & wanted,
    )
    the_way_home = (
        "built_climbs_soon",            built & climbs_soon,
        "built_waits_for_unseen",       built & waits_for_unseen,
        "home_fits",                    home & fits,
    )
    entanglements = (
        "deep_base_has_a_way",          deep & has_a_way,
        "deep_base_stuck",              deep & ~has_a_way,
        "unseen_waits_for_two",         unseen & waits_for_two,
        "base_waits_for_two",           bases & waits_for_two,
        "unseen_with_twin_placed",      unseen & twin_is_placed,
        "base_with_twin_placed",        bases & twin_is_placed,
        "talon_with_twin_placed",       talon & twin_is_placed,
        "waiting_with_parent_home",     waiting & children(home),
        "unseen_parent_of_unseen",      unseen & parents(unseen),
        "base_child_of_base",           bases & parent_is_base,
        "unseen_child_of_base",         unseen & parent_is_base,
        "unseen_twin_of_base",          unseen & twins(bases),
        "unseen_waits_for_covering",    unseen & higher_in_suit(covering),
        "unseen_just_below_base",       unseen & previous_in_suit(bases),
        "talon_waits_for_awkward",      talon & higher_in_suit(awkward),
        "waste_over_lower_of_its_suit", over_lower,
        "waste_over_its_parent",        over_parent,
    )
    numbers = (
        "n_depth_of_what_shows",        number(showing),
        "n_empty_columns",              number(empty_columns),
        "n_face_down",                  number((given.face_down + 1) // 2),
        "n_covering_bases",             number(covering.bit_count()),
        "n_threes_in_the_talon",        number(size // 3),
        "n_odd_cards_and_plays",        number(size % 3 + 3 * min(3, plays)),
        "n_undrawn",                    number((undrawn + 1) // 2),
        "n_first_play",                 number((stock.first_play + 2) // 3),
        "n_turnovers_and_draw",         number(turnovers + 1 + (4 if given.draw == 1 else 0)),
        "n_covering_bases_with_a_way",  number(ways + (4 if uncovered else 0)),
        "n_cards_under_stuck_bases",    number(cards_under(given, stuck)),
        "n_share_of_unseen_with_a_way", number(good_share),
        "n_columns_to_be_had",          number(spaces + empty_columns),
    )
    return (
        where_cards_are + where_the_talon_is + how_bases_move + what_unseen_cards_could_do
        + how_the_talon_plays + the_way_home + entanglements + numbers
    )
    # fmt: on


PLANE_NAMES: tuple[str, ...] = _named_planes(
    Given(1, (), (0,) * COLUMN_COUNT, 0, 0, 0, 0), SeenState(0, 0, ALL, 0, 0, UNLIMITED, 0)
)[::2]
SET_COUNT = sum(not name.startswith("n_") for name in PLANE_NAMES)
"""So many planes are sets of cards."""
