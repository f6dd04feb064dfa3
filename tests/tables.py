"""The table without a browser."""

from game.cards import DECK, parse_card
from game.catalog import CATALOG
from game.deal import Deal
from game.rules import Tally
from game.session import Session, Stage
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
