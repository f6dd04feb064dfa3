"""Naming and correcting the cards of a companion game, and making its moves.

Where suits do not matter the player gives ranks, and each card has whichever suit was free.
"""

from collections.abc import Iterable, Mapping, Sequence

from ..cards import UNSEEN, Card, Cards, left_out, whole_deck
from ..deal import CompanionNotes, Deal, Foreknown, PlacedMove
from ..moves import Move
from ..rules import AnyGame
from ..session import Session
from .knowledge import notes_of, remembered_places


def blank_deal(game: AnyGame) -> Deal:
    return as_companion(Deal(game, (UNSEEN,) * len(game.deck)))


def as_companion(deal: Deal) -> Deal:
    return deal if deal.companion else noted_deal(deal.game, notes_of(deal))


def noted_deal(game: AnyGame, notes: CompanionNotes) -> Deal:
    """The unknown cards fill themselves in once there is only one way in which they can lie."""
    deal = Deal(game, game.tell_apart(whole_deck(notes.entered, game.deck)), companion=notes)
    rest = {card if game.suits_matter else card.rank for card in left_out(deal.layout, game.deck)}
    return deal.with_stand_ins() if len(rest) == 1 else deal


def rivals(deal: Deal, place: int, card: Card) -> tuple[int, ...]:
    """The places that keep the card from this one: its own, or those of all four of its rank."""
    entered = notes_of(deal).entered
    alike = _alike(deal.game, card)
    taken = tuple(at for at, other in enumerate(entered) if other in alike and at != place)
    return taken if len(taken) == len(alike) else ()


def named(session: Session, place: int, card: Card, instead_of: int | None = None) -> Session:
    """With the card at this place. `instead_of` is one of its `rivals`, which becomes unknown."""
    entered = list(notes_of(session.deal).entered)
    if instead_of is not None:
        entered[instead_of] = UNSEEN
    entered[place] = UNSEEN
    free = left_out(entered, _alike(session.game, card))
    entered[place] = card if card in free or not free else free[0]
    return _with_cards(session, tuple(entered))


def forgotten(session: Session, place: int) -> Session:
    return named(session, place, UNSEEN)


def play_on(session: Session, moves: Iterable[Move]) -> None:
    """Makes the moves as one step, as far as the first unknown card. Those waiting are dropped."""
    notes, start = notes_of(session.deal), session.cursor
    since = {place: cursor for cursor, place in notes.foreknown if cursor < start}
    since = dict.fromkeys(remembered_places(session), start) | since
    for move in moves:
        session.play(move, automatic=session.cursor > start)
        if session.awaits_cards:
            break
    foreknown = tuple(sorted(Foreknown(cursor, place) for place, cursor in since.items()))
    session.deal = session.deal._replace(companion=CompanionNotes(notes.entered, foreknown))


def _alike(game: AnyGame, card: Card) -> Cards:
    if game.suits_matter:
        return tuple(other for other in game.deck if other == card)
    return tuple(other for other in game.deck if other.rank == card.rank)


def _with_cards(session: Session, entered: Cards) -> Session:
    """The same moves with other cards. From the first that does not fit, they wait."""
    notes = notes_of(session.deal)
    places = _places_in(session.deal)
    line = [*(_placed(move, places) for move in session.line), *notes.waiting]
    was_held_up = notes.waiting and not session.can_redo
    wanted = max(session.cursor, notes.resume_at if was_held_up else 0)
    foreknown = tuple(one for one in notes.foreknown if entered[one.place] != UNSEEN)
    notes = CompanionNotes(entered, foreknown)

    revised = Session(noted_deal(session.game, notes))
    _follow(revised, line, [step.automatic for step in session.steps[1:]])
    if waiting := tuple(line[revised.cursor :]):
        notes = notes._replace(waiting=waiting, resume_at=wanted)
        revised.deal = revised.deal._replace(companion=notes)
    revised.seek(min(wanted, revised.cursor))
    return revised


def _follow(session: Session, line: Sequence[PlacedMove], automatic: Sequence[bool]) -> None:
    places = _places_in(session.deal)
    for at, placed in enumerate(line):
        legal = () if session.awaits_cards else session.game.legal_moves(session.position)
        move = next((move for move in legal if _placed(move, places) == placed), None)
        if move is None:
            return
        session.play(move, automatic=at < len(automatic) and automatic[at])


def _places_in(deal: Deal) -> Mapping[Card, int]:
    return {card: place for place, card in enumerate(deal.layout)}


def _placed(move: Move, places: Mapping[Card, int]) -> PlacedMove:
    dealt = sorted(places[card] for card in move.cards)
    return PlacedMove(tuple(dealt), move.to if isinstance(move.to, str) else "")
