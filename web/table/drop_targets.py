"""The legal moves as the table sees them: from a card, to a pile or to another card."""

from collections.abc import Mapping

from game.cards import SUITS, Card
from game.moves import Move
from game.rules import AnyGame
from game.session import Session

from .layouts import layout_for
from .scene import Box, Scene, Spot

_LEAST_OVERLAP = 0.15

Target = str | Spot
Offers = Mapping[Target, Move]


def target_of(game: AnyGame, scene: Scene, move: Move) -> Target:
    if isinstance(move.to, Card):
        return scene.spot_of(move.to)
    return move.to or layout_for(game).usual_target


def offers_from(session: Session, scene: Scene, source: Spot) -> Offers:
    """A pair is offered from either of its cards."""
    card = scene.sprites[source].card if source.is_card else None
    offers: dict[Target, Move] = {}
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
    """What the card would land on. Of like piles, the one that shows its suit."""
    if isinstance(target, Spot):
        return target
    alike = scene.slots_of(target)
    if len(alike) <= 1:
        return scene.top_of(target) if alike else None
    suit = SUITS[scene.sprites[source].card.suit]
    own = next(spot for spot in alike if scene.slots[spot].emblem == suit)
    return scene.spot_at(*scene.slots[own].box.centre)


def dropped(scene: Scene, offers: Offers, held: Box, x: float, y: float) -> Move | None:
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
