"""A player with real cards, who follows the game in companion mode."""

from game.companion import blank_deal, name_card, play_on
from game.session import Session
from tools.benchmarks.companion import name_what_shows
from tools.benchmarks.taps import card_at, sketched


def begun(real):
    return name_what_shows(Session(blank_deal(real.game)), real)


def dealt_places(deal, move):
    return frozenset(deal.layout.index(part) if part in deal.layout else part for part in move)


def same_move(move, source, target):
    """The move of the target session that takes the cards of the same dealt places."""
    wanted = dealt_places(source.deal, move)
    legal = target.game.legal_moves(target.position)
    return next(one for one in legal if dealt_places(target.deal, one) == wanted)


def followed(real, moves):
    """The companion game after these moves of the real one."""
    session, table = begun(real), Session(real)
    for move in moves:
        play_on(session, [same_move(move, table, session)])
        session = name_what_shows(session, real)
    return session


def taken_up(table):
    """The companion game that begins from this table, with the cards that show."""
    session = Session(sketched(table).deal())
    while places := session.unnamed:
        session = name_card(session, places[0], card_at(table, session.deal, places[0]))
    return session
