"""The table without a browser."""

import random
from itertools import chain

from game.cards import DECK, left_out, parse_card
from game.catalog import CATALOG
from game.deal import Deal
from game.diagram import Diagram, foundation
from game.positions import laid_out
from game.rules import Tally
from game.session import Session, Stage
from tests.games import cards
from web.scene import Room
from web.table import intents
from web.table.scene_builder import scene_of

PHONE_ROOM = Room(390, 716)


def session_at(position, game=CATALOG["klondike-draw1"]):
    """A made-up position, in which every card has been seen."""
    session = Session(Deal(game, DECK))
    session.stages = [Stage(position, Tally(), frozenset(DECK), 0)]
    return session


def scene_at(session, room=PHONE_ROOM, cursor=None):
    return scene_of(session.view(cursor), session.tally, room)


def sprite(scene, card):
    return scene.sprites[scene.spot_of(card)]


def tapped(session, card, selected=None, hinted=None):
    scene = scene_at(session)
    cards = (parse_card(one) if isinstance(one, str) else one for one in (card, selected))
    spot, held = (one and scene.spot_of(one) for one in cards)
    return intents.tap(session, scene, spot, held, hinted)


def spider_table(*columns, rules="spider-2suit", draws=0, stock="", finished=""):
    """A session. A column reads "2S 5H | 9S 8H", and `finished` has a letter for each suit.

    The cards left over fill up the stock, and then the other columns, with the lowest on top.
    """
    game = CATALOG[rules]
    parts = [column.rpartition("|")[::2] for column in columns]
    table = [(*cards(down), *cards(up)) for down, up in parts]
    suits = tuple(foundation(parse_card(f"K{suit}")) for suit in finished)
    rest = sorted(left_out(chain(*table, *suits, cards(stock)), game.deck), reverse=True)
    filling, others = 10 * draws - len(cards(stock)), 10 - len(columns)
    table += [tuple(rest[filling + at :: others]) for at in range(others)]
    face_down = (*(len(cards(down)) for down, _ in parts), *[0] * others)
    coming = (*cards(stock), *rest[:filling])
    diagram = Diagram(tuple(table), face_down, stock=coming, foundations=suits)
    return Session(laid_out(game, diagram))


def with_hidden_cards_shuffled(session):
    """The same moves, in a deal whose unseen cards lie otherwise."""
    seen, layout = session.view().layout, session.deal.layout
    hidden = [card for card, shown in zip(layout, seen, strict=True) if not shown.rank]
    random.Random(1).shuffle(hidden)
    other = tuple(card if card.rank else hidden.pop() for card in seen)
    return Session(Deal(session.game, other, outline=session.deal.outline), session.moves)
