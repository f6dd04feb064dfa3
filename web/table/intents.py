"""What a player means by a tap, a near miss, a drop or a key."""

from collections.abc import Container, Mapping, Sequence
from math import hypot, inf
from typing import NamedTuple

from game.cards import SUITS, Card
from game.errors import IllegalMoveError
from game.moves import DRAW, Move
from game.phrase import Words, say
from game.rules import AnyGame
from game.session import Session
from web.games import tabletop_of
from web.scene import STOCK, Box, Carry, Scene, Spot

# How far a finger may miss, by what it lands on.
_ON_FELT_PIXELS, _ON_A_BACK_PIXELS, _ON_A_FACE_PIXELS = 40, 18, 6
_MOST_OF_A_FACE = 0.25

_DOUBLE_TAP_MILLISECONDS = 350
_TOO_SOON_TO_HAVE_SEEN = 100
_DOUBLE_TAP_PIXELS = 24

_LEAST_OVERLAP = 0.15

Target = str | Spot
Offer = Move | Carry
Offers = Mapping[Target, Offer]


def aimed_at(
    scene: Scene, playable: Container[Card], x: float, y: float, pixel: float
) -> Spot | None:
    """A press on the stock, on a pile's place or on a playable card is never taken from it.

    `pixel` is the length of a pixel in table units, or less for a pointer that is more exact.
    """
    hit = scene.spot_at(x, y)
    if hit and hit.is_card:
        sprite = scene.sprites[hit]
        if sprite.card in playable:
            return hit
        narrowest = min(sprite.exposed.width, sprite.exposed.height)
        on_a_face = min(_ON_A_FACE_PIXELS * pixel, _MOST_OF_A_FACE * narrowest)
        reach = on_a_face if sprite.look else _ON_A_BACK_PIXELS * pixel
    elif hit and scene.slots[hit].box.holds(x, y):
        return hit
    else:
        reach = _ON_FELT_PIXELS * pixel

    # A card that cannot move still draws a press that is clearly nearer to it, and refuses it.
    misses = {
        spot: sprite.exposed.distance(x, y) + (0 if sprite.card in playable else _edge(pixel))
        for spot, sprite in scene.sprites.items()
        if sprite.is_free and spot != hit
    }
    if draw := scene.draw:
        misses[draw] = scene.slots[draw].box.distance(x, y) + _edge(pixel)
    nearest = min(misses, key=misses.__getitem__, default=None)
    return nearest if nearest and misses[nearest] < reach else hit


def _edge(pixel: float) -> float:
    return _ON_A_FACE_PIXELS * pixel


class Tap(NamedTuple):
    x: float
    y: float
    began: float
    card: Box | None = None
    """Where the tapped card lay. A tap outside that is meant for a neighbour, however close."""
    shown: float = inf
    """When its effect was there to see. Until then, no other tap can be an answer to it."""

    def is_doubled_by(self, x: float, y: float, time: float) -> bool:
        is_close = hypot(x - self.x, y - self.y) <= _DOUBLE_TAP_PIXELS
        is_on_it = self.card is None or self.card.holds(x, y)
        is_quick = time - self.began <= _DOUBLE_TAP_MILLISECONDS
        is_blind = time - self.shown <= _TOO_SOON_TO_HAVE_SEEN
        return is_close and is_on_it and (is_quick or is_blind)


class Refusal(NamedTuple):
    spot: Spot
    reason: Words
    way_out: Words = ""
    """What to do instead, where a shake of the card would leave the player guessing."""


class Selection(NamedTuple):
    """A card that waits for its target to be pressed; or no card, to end the wait."""

    spot: Spot | None


Intent = Offer | Refusal | Selection


def tap(
    session: Session,
    scene: Scene,
    spot: Spot,
    selected: Spot | None = None,
    hinted: Move | None = None,
) -> Intent:
    pile = scene.at(spot).pile
    if selected and spot != selected:
        offers = offers_from(session, scene, selected)
        if not partners(session, scene, selected):
            return offers.get(spot) or offers.get(pile) or put_back(session, scene, selected, pile)
        # Half a pair commits to nothing: any other tap does what it always does.
        return offers.get(spot) or tap(session, scene, spot, None, hinted)
    if spot in (scene.draw, scene.stock):
        return draw(session, spot)
    if not spot.is_card:
        return Selection(None)
    return _tap_on_card(session, scene, spot, selected, hinted)


def _tap_on_card(
    session: Session, scene: Scene, spot: Spot, selected: Spot | None, hinted: Move | None
) -> Intent:
    game, sprite = session.game, scene.sprites[spot]
    if not sprite.is_free:
        refusal = _obstacle(session, scene, spot)
        return refusal or Refusal(spot, say("That card cannot be moved now."))
    if partners(session, scene, spot):
        return Selection(None if selected else spot)
    if hinted and spot in _tapped_for(game, scene, hinted):
        return hinted
    if move := tabletop_of(game).best_move(game, session.view().position, sprite.card):
        return move
    if offers_from(session, scene, spot):
        how = say(
            "To make it anyway, drag the card, or press and hold it and then tap its new place."
        )
        return Refusal(spot, say("That move gains nothing"), how)
    if refusal := _obstacle(session, scene, spot):
        return refusal
    why = tabletop_of(game).why_stuck(sprite.card)
    if sprite.pile == STOCK:
        return Refusal(spot, why, say("To draw it, press the arrow beside it."))
    return Refusal(spot, why)


def _tapped_for(game: AnyGame, scene: Scene, hinted: Move) -> list[Spot]:
    if hinted.card is None:
        return []
    spot = scene.spot_of(hinted.card)
    return scene.run_from(spot) if tabletop_of(game).has_whole_runs else [spot]


def draw(session: Session, spot: Spot) -> Intent:
    if obstacle := tabletop_of(session.game).why_no_draw(session.view().position):
        return Refusal(spot, *obstacle)
    return attempt(session, DRAW, spot)


def sent(session: Session, scene: Scene, source: Spot, pile: str) -> Intent:
    """A card is sent to a pile by that pile's key."""
    return (
        offers_from(session, scene, source).get(pile)
        or _obstacle(session, scene, source, pile)
        or attempt(session, Move(scene.sprites[source].card, pile), source)
    )


def put_back(session: Session, scene: Scene, source: Spot, pile: str) -> Intent:
    """A card was put down where it cannot go. On its own pile, that is a change of mind."""
    if pile in ("", scene.at(source).pile):
        return Selection(None)
    return _obstacle(session, scene, source, pile) or Selection(None)


def _obstacle(session: Session, scene: Scene, source: Spot, pile: str = "") -> Refusal | None:
    game, card = session.game, scene.sprites[source].card
    obstacle = tabletop_of(game).why_not(game, session.view().position, card, pile)
    return Refusal(source, *obstacle) if obstacle else None


def playable(session: Session) -> set[Card]:
    moves = session.game.legal_moves(session.position)
    cards = {card for move in moves for card in move.cards}
    return cards | {carry.card for carry in _carries(session)}


def _carries(session: Session) -> Sequence[Carry]:
    return tabletop_of(session.game).carries(session.view().position)


def can_select(session: Session, scene: Scene, spot: Spot) -> bool:
    """Only a card whose move has to name a target is worth selecting."""
    return any(move.to for move in offers_from(session, scene, spot).values())


def attempt(session: Session, move: Move, spot: Spot) -> Intent:
    try:
        session.game.play(session.position, move)
    except IllegalMoveError as error:
        return Refusal(spot, error.words)
    return move


def target_of(game: AnyGame, scene: Scene, move: Move) -> Target:
    if isinstance(move.to, Card):
        return scene.spot_of(move.to)
    return move.to or tabletop_of(game).usual_target


def offers_from(session: Session, scene: Scene, source: Spot) -> Offers:
    """A pair is offered from either of its cards."""
    card = scene.sprites[source].card if source.is_card else None
    offers: dict[Target, Offer] = {one.to: one for one in _carries(session) if one.card == card}
    for move in session.game.legal_moves(session.position) if card else ():
        if move.card == card:
            offers[target_of(session.game, scene, move)] = move
        elif move.card and move.to == card:
            offers[scene.spot_of(move.card)] = move
    return offers


def partners(session: Session, scene: Scene, source: Spot) -> list[Spot]:
    """The cards that it could leave with."""
    return [target for target in offers_from(session, scene, source) if isinstance(target, Spot)]


def landing(scene: Scene, source: Spot, target: Target) -> Spot | None:
    """What the card would land on. Of like piles, the one with its suit, or else an empty one."""
    if isinstance(target, Spot):
        return target
    alike = scene.slots_of(target)
    if len(alike) <= 1:
        return scene.top_of(target) if alike else None
    suit = SUITS[scene.sprites[source].card.suit]
    for spot in alike:
        if scene.slots[spot].emblem == suit:
            return scene.spot_at(*scene.slots[spot].box.centre)
    taken = {sprite.box for sprite in scene.sprites.values()}
    return next((spot for spot in alike if scene.slots[spot].box not in taken), None)


def dropped(scene: Scene, offers: Offers, held: Box, x: float, y: float) -> Offer | None:
    """The move whose target is under the pointer, else the one that the held card covers most."""
    moves = list(offers.values())
    fits = [
        (reach.holds(x, y), reach.overlap(held), index)
        for index, target in enumerate(offers)
        for reach in _reaches(scene, target)
    ]
    is_under_pointer, overlap, index = max(fits, default=(False, 0, 0))
    is_near = overlap > _LEAST_OVERLAP * held.width * held.height
    return moves[index] if is_under_pointer or is_near else None


def _reaches(scene: Scene, target: Target) -> list[Box]:
    if isinstance(target, Spot):
        return [scene.at(target).box]
    return [scene.slots[spot].reach for spot in scene.slots_of(target)]
