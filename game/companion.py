"""Companion mode: a game that lies elsewhere, whose cards the player names as they show.

Here is what the player knows, how cards are named and corrected, and how all that is written down.
`coach.memory` has the hint for such a game. Where suits do not matter the player gives ranks,
and each card has whichever suit was free.
"""

import random
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby, permutations
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from .cards import UNSEEN, Card, Cards, left_out, spell, whole_deck
from .deal import CompanionNotes, Deal, Foreknown, PlacedMove
from .diagram import Diagram
from .errors import IllegalMoveError, InputError
from .moves import Move
from .phrase import say
from .positions import check_piles, deal_from, with_free_suits
from .rules import AnyGame
from .session import Session

_MOST_UNKNOWN_TO_LIST, _MOST_WAYS_TO_LIST = 4, 24
"""With no more unknown cards than this, and no more ways for them to lie, each way is tried."""


def notes_of(deal: Deal) -> CompanionNotes:
    return deal.companion or CompanionNotes(tuple(card.face for card in deal.layout))


def remembered_places(session: Session) -> list[int]:
    """Of the cards that the player has named, those that the line has not shown by now."""
    seen, entered = session.stages[session.cursor].seen, notes_of(session.deal).entered
    entered_places = (place for place, card in enumerate(entered) if card != UNSEEN)
    return [place for place in entered_places if session.deal.layout[place] not in seen]


def known_at(session: Session, cursor: int) -> Cards:
    """The layout as the player knew it on making the move from this position."""
    layout, foreknown = session.deal.layout, notes_of(session.deal).foreknown
    known = session.stages[cursor].seen.union(
        layout[at] for since, at in foreknown if since <= cursor
    )
    return tuple(card if card in known else UNSEEN for card in layout)


def as_open_deal(session: Session) -> Session:
    """The same game as an open deal, for a player who knows every card."""
    deal = session.deal._replace(game=session.game.dealt_open(), companion=None)
    return Session(deal, session.moves)


def has_few_ways(deal: Deal) -> bool:
    """Whether `possible_positions` lists all the ways in which the unknown cards could lie."""
    return _every_order(deal) is not None


def possible_positions(deal: Deal, position: Any) -> Iterator[Any]:
    """The position with the cards that the deal lacks put in: in every way, or in endless ones.

    The same deal always gives the same ways.
    """
    game, known = deal.game, set(deal.layout)

    def filled(order: Cards) -> Any:
        rest = iter(order)
        return game.relabel(
            position, lambda card: card if card in known and card != UNSEEN else next(rest)
        )

    if (orders := _every_order(deal)) is not None:
        yield from map(filled, orders)
        return
    rest, chance = left_out(deal.layout, game.deck), random.Random(spell(deal.layout))
    while True:
        yield filled(tuple(chance.sample(rest, len(rest))))


def _every_order(deal: Deal) -> list[Cards] | None:
    """Any card that has gone unnamed could be one of the unknown ones."""
    game, count = deal.game, len(deal.unknown)
    rest = left_out(deal.layout, game.deck)
    if count > _MOST_UNKNOWN_TO_LIST:
        return None
    distinct = {}
    for order in permutations(rest, count):
        distinct[order if game.suits_matter else tuple(card.rank for card in order)] = order
        if len(distinct) > _MOST_WAYS_TO_LIST:
            return None
    return list(distinct.values())


def blank_deal(game: AnyGame) -> Deal:
    return as_companion(Deal(game, (UNSEEN,) * len(game.deck)))


def companion_from(game: AnyGame, diagram: Diagram[Card]) -> Deal:
    """Raises `PositionError` for an impossible table."""
    return as_companion(deal_from(game, with_free_suits(game, diagram)))


def as_companion(deal: Deal) -> Deal:
    return deal if deal.companion else noted_deal(deal.game, notes_of(deal), deal.outline)


def noted_deal(game: AnyGame, notes: CompanionNotes, outline: Diagram[int] | None) -> Deal:
    """The unknown cards fill themselves in once there is only one way in which they can lie."""
    layout = game.tell_apart(whole_deck(notes.entered, game.deck))
    deal = Deal(game, layout, companion=notes, outline=outline)
    rest = {card if game.suits_matter else card.rank for card in left_out(deal.layout, game.deck)}
    return deal.with_stand_ins() if len(rest) == 1 else deal


def clashing_places(deal: Deal, place: int, card: Card) -> tuple[int, ...]:
    """The places that keep the card from this one: those of every card that is like it."""
    entered = notes_of(deal).entered
    alike = _alike(deal.game, card)
    taken = tuple(at for at, other in enumerate(entered) if other in alike and at != place)
    return taken if len(taken) == len(alike) else ()


def name_card(session: Session, place: int, card: Card, instead_of: int | None = None) -> Session:
    """With the card at this place. `instead_of` is one of its `clashing_places`, and is emptied.

    Raises `PositionError` if the position that the game began from would then be impossible.
    """
    entered = list(notes_of(session.deal).entered)
    if instead_of is not None:
        entered[instead_of] = UNSEEN
    entered[place] = UNSEEN
    free = left_out(entered, _alike(session.game, card))
    entered[place] = card.face if card.face in free or not free else free[0]
    return _with_cards(session, tuple(entered))


def forget_card(session: Session, place: int) -> Session:
    return name_card(session, place, UNSEEN)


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
        return tuple(other for other in game.deck if other == card.face)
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

    deal = noted_deal(session.game, notes, session.deal.outline)
    if deal.outline:
        check_piles(deal.game, deal.diagram)
    revised = Session(deal)
    _follow(revised, line, session)
    if waiting := tuple(line[revised.cursor :]):
        notes = notes._replace(waiting=waiting, resume_at=wanted)
        revised.deal = revised.deal._replace(companion=notes)
    revised.seek(min(wanted, revised.cursor))
    return revised


def _follow(session: Session, line: Sequence[PlacedMove], before: Session) -> None:
    places = _places_in(session.deal)
    for at, placed in enumerate(line):
        legal = _moves_to_try(session, before.line[at : at + 1])
        move = next((move for move in legal if _placed(move, places) == placed), None)
        if move is None:
            return
        session.play(move, automatic=at < len(before.line) and before.stages[at + 1].automatic)


def _moves_to_try(session: Session, likely: Sequence[Move]) -> Iterator[Move]:
    """The legal ones. Listing them all takes too long for each of hundreds of moves."""
    if session.awaits_cards:
        return
    game, position = session.game, session.position
    for move in likely:
        with suppress(IllegalMoveError):
            game.play(position, move)
            yield game.name_card(position, move)
    yield from game.legal_moves(position)


def _places_in(deal: Deal) -> Mapping[Card, int]:
    return {card: place for place, card in enumerate(deal.layout)}


def _placed(move: Move, places: Mapping[Card, int]) -> PlacedMove:
    dealt = sorted(places[card] for card in move.cards)
    return PlacedMove(tuple(dealt), move.to if isinstance(move.to, str) else "")


_PLACES = [deck + letter for deck in ("", ".") for letter in ascii_uppercase + ascii_lowercase]
_PLACE = r"(?:\.?[A-Za-z])"
_DRAW = "9"
_NOTES = re.compile(
    rf"(?:/known/(?P<known>(?:[0-9]{{1,6}}{_PLACE}+){{1,{len(_PLACES)}}}))?"
    r"(?:/waiting/(?P<resume_at>[0-9]{1,6})"
    rf"(?P<waiting>(?:-(?:9|{_PLACE}{{1,2}}(?:_\w0?)?))+))?",
    re.ASCII,
)


def write_notes(notes: CompanionNotes) -> str:
    """For a link or a save: `/known/0ABc12d/waiting/20-C_3-9-De`.

    A dealt place is a letter, in the order A-Z, a-z, and past 52 the same again after a dot.
    `known` has each position of the line from which hidden cards were known, and their places.
    `waiting` has the position to go back to, then each move: the places of its cards and any pile,
    or `9` for a draw.
    """
    known = "".join(
        f"{cursor}{''.join(_PLACES[one.place] for one in group)}"
        for cursor, group in groupby(notes.foreknown, lambda one: one.cursor)
    )
    waiting = "-".join(map(_write_move, notes.waiting))
    text = f"/known/{known}" if known else ""
    return f"{text}/waiting/{notes.resume_at}-{waiting}" if waiting else text


def read_notes(entered: Cards, text: str) -> CompanionNotes:
    found = _NOTES.fullmatch(text)
    if not found or any(place >= len(entered) for place in _read_places("".join(found.groups("")))):
        raise InputError(say("What follows the cards is damaged or cut short."))
    foreknown = {
        Foreknown(int(cursor), place)
        for cursor, letters in re.findall("([0-9]+)([^0-9]+)", found["known"] or "")
        for place in _read_places(letters)
    }
    waiting = tuple(map(_read_move, (found["waiting"] or "").split("-")[1:]))
    return CompanionNotes(entered, tuple(sorted(foreknown)), waiting, int(found["resume_at"] or 0))


def _write_move(move: PlacedMove) -> str:
    letters = "".join(_PLACES[place] for place in move.places) or _DRAW
    return f"{letters}_{move.pile}" if move.pile else letters


def _read_move(text: str) -> PlacedMove:
    letters, _, pile = text.removeprefix(_DRAW).partition("_")
    return PlacedMove(_read_places(letters), pile)


def _read_places(letters: str) -> tuple[int, ...]:
    return tuple(map(_PLACES.index, re.findall(_PLACE, letters)))
