"""The clearing steps that are worth trying from a state. Each rule says why it loses no win."""

from .bits import (
    ALL,
    BIT,
    EMPTY_COLUMN,
    KINGS,
    RANK,
    frontier,
    pairs,
    preceding,
)
from .table import UP, State, Table


def settled(table: Table, state: State) -> State:
    """The state after every step that needs no thought. Equal games then mostly look equal."""
    while True:
        dealt, bases, talon, up, room, _ = state
        ready, safe, _ = frontier(up)
        uncovered = pairs(room)
        if table.loose:
            # A loose pair never fills up and is never held down, so building on it costs nothing.
            roomy = pairs(table.loose & ~(dealt ^ bases | talon.cards))
            if unopposed := roomy >> RANK & (bases | talon.harmless):
                state = table.after(state, unopposed.bit_length() - 1)
                continue
            uncovered |= roomy
        # A built card can come straight back, and a safe card is never needed again.
        rising = ready & uncovered & ~(dealt | talon.cards)
        rising = rising or safe & (uncovered & bases | talon.harmless)
        if not rising:
            return state
        state = table.after(state, UP + (rising & -rising).bit_length() - 1)


def successors(table: Table, origin: State) -> list[State]:
    """Where each clearing step leads, with whatever shifts it needs before it.

    This walks through all the states that shifts can reach. A step that was also legal one shift
    earlier is not tried again: its two results would themselves be one shift apart.
    """
    dealt, bases, talon, _, _, _ = origin
    cleared = ALL ^ dealt ^ talon.cards
    roomy = pairs(table.loose & (cleared | bases)) if table.loose else 0
    covering = bases & ~table.bottoms
    after = table.after
    results = []
    reached = {origin.up}
    walk = [(origin, 0, 0)]
    for state, could_rise, could_build in walk:
        up, room = state.up, state.room
        ready, _, unsafe_tops = frontier(up)
        uncovered = pairs(room) | roomy
        to_raise = to_build = talon.reach
        if table.stock_is_free:
            to_raise, to_build = _called_for(table, state, uncovered)

        # The last card of a column can wait where it is until a king needs the space.
        fits = uncovered >> RANK
        to_build |= covering
        if room >= EMPTY_COLUMN:
            fits |= KINGS
        elif KINGS & (to_build | unsafe_tops):
            to_build |= bases

        can_rise = ready & (to_raise | bases & uncovered)
        can_build = fits & to_build
        # Where a card can do both, the two results are one shift apart.
        steps = (can_rise & ~could_rise) << UP | (can_build & ~(could_build | can_rise))
        while steps:
            step = steps.bit_length() - 1
            steps ^= 1 << step
            results.append(settled(table, after(state, step)))

        shifts = (ready & uncovered & cleared) | (unsafe_tops & fits)
        while shifts:
            card = shifts.bit_length() - 1
            shifts ^= (bit := BIT[card])
            if up ^ bit not in reached:
                reached.add(up ^ bit)
                walk.append((after(state, card if bit & up else UP + card), can_rise, can_build))
    return results


def _called_for(table: Table, state: State, uncovered: int) -> tuple[int, int]:
    """The cards of a free stock that are worth sending up, and those worth building.

    Such a card is always at hand, and the place that it would take stays open meanwhile. So it
    can wait until a card from the columns or the foundations needs it, directly or through a
    chain of other stock cards.
    """
    dealt, bases, talon, up, _, _ = state
    ready, _, unsafe_tops = frontier(up)
    stock = talon.cards
    face_up = bases | (ALL ^ dealt ^ stock ^ up)

    to_build = 0
    # Places for the cards that could move, and twins to take over what holds a ready card down.
    needed = (bases | unsafe_tops) << RANK | (ready & face_up)
    while link := pairs(needed) & stock & ~uncovered:
        to_build |= link
        needed = link << RANK

    to_raise = to_build & table.loose  # A loose card has room even on its foundation.
    link = face_up | to_raise
    while link := preceding(link) & stock:
        to_raise |= link
    return to_raise, to_build
