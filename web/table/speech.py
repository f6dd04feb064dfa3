"""Moves and tables in words, for a screen reader."""

from collections.abc import Sequence

from game.cards import Card
from game.phrase import Phrase, Words, paragraph, say, say_count
from game.session import Session
from web.games import tabletop_of
from web.names import listed
from web.scene import Scene, Spot

from .focus import in_order
from .intents import partners

_MOVES_OF_A_FINISH_TOLD = 4


def moves_made(session: Session, start: int) -> Phrase:
    """Each move since `start`, with the cards that it turned up. A long finish is summed up."""
    count = session.cursor - start
    if count > _MOVES_OF_A_FINISH_TOLD and session.game.is_won(session.position):
        rest = say_count("Then {count} more move.", "Then {count} more moves.", count - 1)
        return paragraph([_move(session, start), rest])
    return paragraph(_move(session, index) for index in range(start, session.cursor))


def moves_undone(session: Session, start: int) -> Phrase:
    if not session.cursor:
        return say("Back at the start.")
    if (count := start - session.cursor) > 1:
        return say_count("Took back {count} move.", "Took back {count} moves.", count)
    cards = _named(session, session.cursor, session.line[session.cursor].cards)
    return say("Took back the {cards}.", cards=cards) if cards else say("Took back the draw.")


def _move(session: Session, index: int) -> Words:
    move, shown = session.line[index], _turned_up(session, index)
    if move.card is None:
        return _draw(session, index, shown)
    sentences = [tabletop_of(session.game).tell_move(move)]
    if turned := _named(session, index + 1, shown):
        sentences.append(say("Turned up {cards}.", cards=turned))
    before, after = (stage.position for stage in session.stages[index : index + 2])
    if freed := [
        one.name for one in tabletop_of(session.game).freed(before, after) if one not in shown
    ]:
        sentences.append(say("Now in play: {cards}.", cards=listed(freed)))
    return paragraph(sentences)


def _draw(session: Session, index: int, shown: list[Card]) -> Words:
    """If it clears cards from the table, it may also turn up one that lay under those."""
    before = session.stages[index].position
    on_table = {card for pile in session.game.diagram_of(before).table for card in pile}
    uncovered = [card for card in shown if card.rank and card in on_table]
    drawn = _named(session, index + 1, [card for card in shown if card not in uncovered])
    told = tabletop_of(session.game).tell_draw(before, drawn)
    if not uncovered:
        return told
    return paragraph([told, say("Turned up {cards}.", cards=_named(session, index + 1, uncovered))])


def _named(session: Session, cursor: int, cards: Sequence[Card]) -> Words:
    name_card, position = tabletop_of(session.game).name_card, session.stages[cursor].position
    names = [name_card(position, card) for card in cards if card.rank]
    if unknown := len(cards) - len(names):
        names.append(say_count("a new card", "{count} new cards", unknown))
    return listed(names)


def _turned_up(session: Session, index: int) -> list[Card]:
    showing = session.game.showing
    before = set(showing(session.stages[index].position))
    return [card for card in showing(session.stages[index + 1].position) if card not in before]


def selection(session: Session, scene: Scene, spot: Spot) -> Phrase:
    card = _named(session, session.cursor, [scene.sprites[spot].card])
    if others := [scene.sprites[other].card.name for other in partners(session, scene, spot)]:
        return say("Selected the {card}. It pairs with {cards}.", card=card, cards=listed(others))
    return say("Selected the {card}. Now choose where it goes.", card=card)


def whole_table(scene: Scene) -> Phrase:
    return paragraph(say("{name}.", name=scene.at(spot).name) for spot in in_order(scene))
