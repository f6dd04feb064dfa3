"""The clearing steps that are worth trying from a state. Each rule says why it loses no win."""

from ..packed.cardsets import ALL, BIT_AT, KINGS, RANK, pairs, previous_in_suit
from ..packed.room import EMPTY_COLUMN
from ..packed.steps import HOME
from .state import Piles, State, foundation_cards


def settled(piles: Piles, state: State) -> State:
    """The state after every step that needs no thought. Equal games then mostly look equal."""
    while True:
        dealt, bases, talon, home, room, _ = state
        ready, surplus, _ = foundation_cards(home)
        uncovered = pairs(room)
        if piles.loose:
            # A loose pair never fills up and is never held down, so building on it costs nothing.
            roomy = pairs(piles.loose & ~(dealt ^ bases | talon.cards))
            if unopposed := roomy >> RANK & (bases | talon.harmless):
                state = piles.after(state, unopposed.bit_length() - 1)
                continue
            uncovered |= roomy
        # A built card can come straight back, and a surplus card is never needed again.
        rising = ready & uncovered & ~(dealt | talon.cards)
        rising = rising or surplus & (uncovered & bases | talon.harmless)
        if not rising:
            return state
        state = piles.after(state, HOME + (rising & -rising).bit_length() - 1)


def successors(piles: Piles, origin: State) -> list[State]:
    """Where each clearing step leads, with whatever shifts it needs before it.

    This walks through all the states that shifts can reach. A step that was also legal one shift
    earlier is not tried again: its two results would themselves be one shift apart.
    """
    dealt, bases, talon, _, _, _ = origin
    cleared = ALL ^ dealt ^ talon.cards
    roomy = pairs(piles.loose & (cleared | bases)) if piles.loose else 0
    covering = bases & ~piles.bottoms
    after = piles.after
    results = []
    reached = {origin.home}
    walk = [(origin, 0, 0)]
    for state, could_rise, could_build in walk:
        home, room = state.home, state.room
        ready, _, wanted_tops = foundation_cards(home)
        uncovered = pairs(room) | roomy
        to_raise = to_build = talon.reach
        if piles.stock_is_free:
            to_raise, to_build = _called_for(piles, state, uncovered)

        # The last card of a column can wait where it is until a king needs the space.
        fits = uncovered >> RANK
        to_build |= covering
        if room >= EMPTY_COLUMN:
            fits |= KINGS
        elif KINGS & (to_build | wanted_tops):
            to_build |= bases

        can_rise = ready & (to_raise | bases & uncovered)
        can_build = fits & to_build
        # Where a card can do both, the two results are one shift apart.
        steps = (can_rise & ~could_rise) << HOME | (can_build & ~(could_build | can_rise))
        while steps:
            step = steps.bit_length() - 1
            steps ^= 1 << step
            results.append(settled(piles, after(state, step)))

        # A surplus card is never taken back: see `surplus_cards`.
        shifts = (ready & uncovered & cleared) | (wanted_tops & fits)
        while shifts:
            card = shifts.bit_length() - 1
            shifts ^= (bit := BIT_AT[card])
            if home ^ bit not in reached:
                reached.add(home ^ bit)
                shifted = after(state, card if bit & home else HOME + card)
                walk.append((shifted, can_rise, can_build))
    return results


def _called_for(piles: Piles, state: State, uncovered: int) -> tuple[int, int]:
    """The cards of a free stock that are worth sending home, and those worth building.

    Such a card is always at hand, and the place that it would take stays open meanwhile. So it
    can wait until a card from the columns or the foundations needs it, directly or through a
    chain of other stock cards.
    """
    dealt, bases, talon, home, _, _ = state
    ready, _, wanted_tops = foundation_cards(home)
    stock = talon.cards
    face_up = bases | (ALL ^ dealt ^ stock ^ home)

    to_build = 0
    # Places for the cards that could move, and twins to take over what holds a ready card down.
    needed = (bases | wanted_tops) << RANK | (ready & face_up)
    while link := pairs(needed) & stock & ~uncovered:
        to_build |= link
        needed = link << RANK

    to_raise = to_build & piles.loose  # A loose card has room even on its foundation.
    link = face_up | to_raise
    while link := previous_in_suit(link) & stock:
        to_raise |= link
    return to_raise, to_build
