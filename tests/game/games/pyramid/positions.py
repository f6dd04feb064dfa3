"""Set positions and random endgames of Pyramid, and a search that tries every move."""

from functools import cache

from game.cards import DECK, KING, UNSEEN, parse_card
from game.catalog import find_game
from game.games.pyramid.rules import COVERS, PLACES, PyramidPosition
from game.view import View
from tests.games import cards

GAME = find_game("pyramid")


def pyramid(rows, *, waste="", stock="", turnovers_left=0):
    """From the tip, with `/` between rows and `--` for a card that has left."""
    given = [None if word == "--" else parse_card(word) for word in rows.replace("/", "").split()]
    table = (*given, *[None] * (len(PLACES) - len(given)))
    return PyramidPosition(table, cards(waste), cards(stock), turnovers_left)


def view_of(position, unseen=0, game=GAME):
    """With the last so many cards of the stock not yet seen."""
    seen = len(position.stock) - unseen
    hidden = position._replace(stock=position.stock[:seen] + (UNSEEN,) * unseen)
    return View(game, hidden, tuple(sorted(position.stock[seen:])), hidden, ())


def random_endgame(chance):
    """Of few ranks, so that there is much to choose from, and the waste is worth digging in."""
    lows = chance.sample(range(1, 7), chance.randint(2, 4))
    deck = [card for card in DECK if card.rank == KING and chance.random() < 0.3]
    for low in lows:
        count = chance.randint(2, 4 if len(lows) < 3 else 3)
        for rank in (low, KING - low):
            deck += [card for card in DECK if card.rank == rank][:count]
    chance.shuffle(deck)
    places, size = set(PLACES), chance.randint(2, len(deck) // 2)
    while len(places) > size:
        places.remove(chance.choice([at for at in sorted(places) if places.isdisjoint(COVERS[at])]))
    table = tuple(deck.pop() if place in places else None for place in PLACES)
    cut, turnovers = chance.randint(0, len(deck)), chance.choice((0, 0, 0, 1, 1, 2))
    return PyramidPosition(table, tuple(deck[:cut]), tuple(deck[cut:]), turnovers)


def can_be_won(position):
    @cache
    def wins(position):
        following = (GAME.play(position, move) for move in GAME.legal_moves(position))
        return GAME.is_won(position) or any(wins(at._replace(removed=())) for at in following)

    return wins(position)


def held_down(position, card):
    places = {position.pyramid.index(card)}
    for place in reversed(PLACES):
        if places.intersection(COVERS[place]):
            places.add(place)
    return {position.pyramid[place] for place in places} - {card}


def partners_in_reach(position, card):
    def is_in_line(other):
        return other in held_down(position, card) or card in held_down(position, other)

    inside = [other for other in position.pyramid if other and not is_in_line(other)]
    others = (*inside, *position.waste, *position.stock)
    return sum(card.rank + other.rank == KING for other in others)


def can_pair_off(position, only=range(1, KING)):
    """Were every card of the stock and the waste at hand. Ranks but for `only` need no partner."""

    @cache
    def clears(left, supply):
        free = [at for at in left if left.isdisjoint(COVERS[at])]
        if alone := {at for at in free if ranks[at] not in only}:
            return clears(left - alone, supply)
        for at in free:
            wanted = KING - ranks[at]
            if any(clears(left - {at, two}, supply) for two in free if ranks[two] == wanted):
                return True
            fewer = (*supply[:wanted], supply[wanted] - 1, *supply[wanted + 1 :])
            if supply[wanted] and clears(left - {at}, fewer):
                return True
        return not left

    ranks = {at: card.rank for at, card in enumerate(position.pyramid) if card}
    talon = [card.rank for card in (*position.waste, *position.stock)]
    return clears(frozenset(ranks), tuple(map(talon.count, range(KING))))
