"""Small random endgames, and a search that tries every move of the real game on them.

It shares no code with the solver. It knows only that the order of the columns does not matter,
and that a rank is out of the game once all of it and all below it are on the foundations.
"""

from math import inf

from game.cards import DECK, KING
from game.games.klondike.rules import Column, KlondikePosition

HOSTS = {
    card: {host for host in DECK if host.rank == card.rank + 1 and host.red != card.red}
    for card in DECK
}
CARD_AT = {tuple(card): card for card in DECK}


def endgame(rng, game, ranks):
    """The highest few ranks, dealt anyhow to a few columns, after a few random moves."""
    floor = KING - ranks
    heights = tuple(floor + rng.choice((0, 0, 0, 1, rng.randrange(ranks))) for _ in range(4))
    cards = [card for card in DECK if card.rank > heights[card.suit]]
    rng.shuffle(cards)
    in_stock = rng.randint(0, len(cards) * 2 // 3)
    piles = [[] for _ in range(rng.choice((2, 2, 3, 3, 4, 5, 7)))]
    for card in cards[in_stock:]:
        rng.choice(piles).append(card)
    columns = tuple((tuple(pile[:-1]), tuple(pile[-1:])) for pile in piles)
    state = (columns, heights, (), tuple(cards[:in_stock]), game.passes and game.passes - 1)
    for _ in range(rng.choice((0, 3, 10))):
        state = rng.choice(list(results(state, game.draw, floor)) or [state])
    return as_position(state)


def as_position(state):
    return KlondikePosition(tuple(Column(*column) for column in state[0]), *state[1:])


def can_win(game, position, *, take_backs=True, limit=inf):
    floor = min(position.foundations) if take_backs else KING
    return can_reach(game, position, lambda state: sum(state[1]) == len(DECK), floor, limit)


def can_reach(game, position, is_goal, floor, limit=inf):
    """True or False; None once more than `limit` positions have been seen."""
    seen = set()
    stack = [position[:5]]  # The last field says only what the player has seen.
    while stack:
        state = stack.pop()
        if is_goal(state):
            return True
        if (key := (frozenset(state[0]), *state[1:])) not in seen:
            if len(seen) >= limit:
                return None
            seen.add(key)
            stack += results(state, game.draw, floor)
    return False


def results(state, draw, floor):
    """The position after each legal move. No card of rank `floor` or less is taken back."""
    columns, heights, waste, stock, turnovers = state
    if stock:
        yield columns, heights, waste + stock[:draw], stock[draw:], turnovers
    elif waste and turnovers != 0:
        yield columns, heights, (), waste, turnovers and turnovers - 1
    for suit, height in enumerate(heights):
        if height > floor:
            for built in _builds(columns, (CARD_AT[height, suit],)):
                yield built, _replaced(heights, suit, height - 1), waste, stock, turnovers

    lifts = [(columns, waste[:-1], waste[-1:])] if waste else []
    for index, (down, up) in enumerate(columns):
        for kept in range(len(up)):
            rest = (down, up[:kept]) if kept else (down[:-1], down[-1:])
            lifts.append((_replaced(columns, index, rest), waste, up[kept:]))
    for rest, waste_left, run in lifts:
        for built in _builds(columns, run, rest):
            yield built, heights, waste_left, stock, turnovers
    for rest, waste_left, ((rank, suit), *covers) in lifts:
        if not covers and heights[suit] == rank - 1:
            yield rest, _replaced(heights, suit, rank), waste_left, stock, turnovers


def _builds(columns, run, rest=None):
    hosts, is_king = HOSTS[run[0]], run[0].rank == KING
    for index, (down, up) in enumerate(columns):
        if up[-1] in hosts if up else is_king:
            yield _replaced(rest or columns, index, (down, up + run))


def _replaced(items, index, item):
    return (*items[:index], item, *items[index + 1 :])
