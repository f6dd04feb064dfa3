"""From what the player knows to a scene. No tabletop is given a card that has not been seen."""

from typing import Any

from game.cards import RANKS, UNSEEN, Card, Cards, with_blanks
from game.deal import Deal
from game.phrase import CardsAs, Phrase, Voice, say
from game.rules import AnyGame, Tally
from game.session import Session
from game.view import View
from web.games import tabletop_of
from web.scene import Room, Scene, Spot

_UNKNOWN = "?"


def scene_of(view: View[Any], tally: Tally, room: Room) -> Scene:
    dealt = with_blanks(view.layout)
    stand_ins = (card for card in dealt if not card.rank)
    position = view.game.relabel(view.position, lambda card: card if card.rank else next(stand_ins))
    return _arranged(view.game, dealt, position, tally, room)


def scene_on_table(session: Session, room: Room) -> Scene:
    known = KnownCards(session)
    return known.scene(known.position_at(session.cursor), room)


class KnownCards:
    """A game's cards as far as its player knows them by now, to picture any of its positions.

    Where the player enters the cards, one may lie face up and be unknown, or have no suit.
    """

    def __init__(self, session: Session) -> None:
        self._session, self._tally = session, session.tally
        self._dealt = with_blanks(session.view().layout)
        self._is_entered = UNSEEN in session.deal.layout or session.deal.hides_suits

    def position_at(self, cursor: int) -> Any:
        session, game = self._session, self._session.game
        if self._is_entered:
            start = session.deal._replace(layout=self._dealt).start
            return game.replay(start, session.line[:cursor])
        known = dict(zip(session.deal.layout, self._dealt, strict=True))
        return game.relabel(session.stages[cursor].position, known.__getitem__)

    def spot_of(self, card: Card) -> Spot:
        return Spot(True, self._dealt.index(card))

    def scene(self, position: Any, room: Room) -> Scene:
        scene = _arranged(self._session.game, self._dealt, position, self._tally, room)
        return _as_entered(scene, self._session.deal) if self._is_entered else scene


def _arranged(game: AnyGame, dealt: Cards, position: Any, tally: Tally, room: Room) -> Scene:
    places = {card: place for place, card in enumerate(dealt)}

    arrange = tabletop_of(game).arrange
    unit, sprites, slots, captions, notice = arrange(game, position, tally, room)
    return Scene(
        room.width / unit,
        room.height / unit,
        {Spot(True, places[sprite.card]): sprite for sprite in sprites},
        {Spot(False, index): slot for index, slot in enumerate(slots)},
        captions,
        notice,
        deck_size=len(dealt),
    )


def face_of(card: Card, deal: Deal | None) -> str:
    """As `data-face` has it. With its deal, it shows no more than the player has entered."""
    if not card.rank:
        return _UNKNOWN
    return RANKS[card.rank - 1] if deal and deal.hides_suits else str(card)


def name_of(card: Card, deal: Deal | None) -> Phrase:
    return say("{card:rank}", card=card) if deal and deal.hides_suits else card.name


def _as_entered(scene: Scene, deal: Deal) -> Scene:
    voice = Voice(CardsAs.RANKS if deal.hides_suits else CardsAs.NAMES)
    sprites = {
        spot: one._replace(face=face_of(one.card, deal), name=voice.render(one.name))
        for spot, one in scene.sprites.items()
    }
    slots = {spot: one._replace(name=voice.render(one.name)) for spot, one in scene.slots.items()}
    return scene._replace(sprites=sprites, slots=slots)
