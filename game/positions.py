"""A game that starts from any position: from a diagram to a deal, and from a session to a diagram.

Such a deal's layout holds the whole deck too, and its *outline* says where each dealt place lies.
All that is checked here follows from the game's `shape`. `Game.fault_in_piles` adds its own rules.
"""

import re
from collections import Counter
from itertools import count
from typing import Any

from .cards import KING, UNSEEN, Card, Cards, left_out
from .deal import Deal
from .diagram import Diagram, Location, Part, PositionError, foundation
from .errors import InputError
from .phrase import Phrase, joined, paragraph, say, say_count
from .rules import AnyGame, Columns, Rows
from .session import Session

MOST_PASSES = 9_999
"""Where the rules set no limit."""
_MOST_LISTED = 8


def blank_diagram(game: AnyGame) -> Diagram[Card]:
    """A fresh deal of which no card is known."""
    return Deal(game, (UNSEEN,) * len(game.deck)).diagram


def most_face_down(game: AnyGame) -> tuple[int, ...]:
    """For each column. Empty in a game whose diagrams do not count them."""
    return game.dealt_places.face_down


def diagram_of(session: Session, *, seen_only: bool = False) -> Diagram[Card]:
    game = session.game
    diagram = game.diagram_of(session.view().position if seen_only else session.position)
    return _with_all_gone(game, diagram)._replace(pass_number=session.tally.turnovers + 1, unread=0)


def deal_from(game: AnyGame, diagram: Diagram[Card]) -> Deal:
    """Raises `PositionError` for an impossible table. That of a fresh deal gives a plain one."""
    check_piles(game, diagram)
    _check_no_card_twice(game, diagram)
    deal = laid_out(game, diagram)
    if fault := game.fault_in_gone(deal.diagram):
        raise PositionError(fault, Location(Part.GONE), Location(Part.STOCK))
    return deal


def laid_out(game: AnyGame, diagram: Diagram[Card]) -> Deal:
    """Unchecked. What the player has seen follows from the pass, and from which cards are named."""
    diagram = _with_all_gone(game, diagram)
    unknown = [at for at, card in enumerate(diagram.waste[:-1]) if card == UNSEEN]
    stock, places = diagram.stock, count()
    outline = diagram.relabel(lambda _: next(places))._replace(
        unread=unknown[-1] + 1 if unknown else 0,
        knows_stock=diagram.pass_number > 1 and bool(stock) and UNSEEN not in stock,
    )
    layout = game.tell_apart(diagram.cards())
    return Deal(game, layout, outline=None if outline == game.dealt_places else outline)


def with_free_suits(game: AnyGame, diagram: Diagram[Card]) -> Diagram[Card]:
    """Where only ranks were given: a card that is there already gets another suit."""
    left = Counter(game.deck)

    def free(card: Card) -> Card:
        alike = (card, *(other for other in game.deck if other.rank == card.rank))
        chosen = next((one for one in alike if left[one] > 0), card)
        left[chosen] -= 1
        return chosen

    return diagram if game.suits_matter else diagram.relabel(free)


def _with_all_gone(game: AnyGame, diagram: Diagram[Card]) -> Diagram[Card]:
    """Whatever is nowhere else has gone."""
    named = tuple(card for card in diagram.gone if card != UNSEEN)
    rest = len(game.deck) - len(diagram._replace(gone=named).cards())
    return diagram._replace(gone=named + (UNSEEN,) * rest)


def location_name(game: AnyGame, location: Location) -> Phrase:
    """`Column 3, card 2`"""
    part, pile, at = location
    is_column = isinstance(game.shape.table, Columns)
    name = {
        Part.TABLE: say("Column {number}", number=pile + 1)
        if is_column
        else say("Row {number}", number=pile + 1),
        Part.WASTE: say("Waste"),
        Part.STOCK: say("Stock"),
        Part.FOUNDATIONS: say("Finished suits")
        if game.shape.finishes_suits
        else say("Foundations"),
        Part.CELLS: say("Cells"),
        Part.GONE: say("Cards gone"),
        Part.PASS: say("Pass"),
    }[part]
    if at is None or part is Part.FOUNDATIONS or (part is Part.WASTE and game.shape.has_waste):
        return name
    return say("{pile}, card {number}", pile=name, number=at + 1)


# What can be wrong.


def check_piles(game: AnyGame, diagram: Diagram[Card]) -> None:
    """All that rules, solver and hint take for granted, but that no card is there twice."""
    if len(diagram.table) != len(game.shape.table.sizes):
        raise PositionError(_wrong_pile_count(game, len(diagram.table)))
    if isinstance(game.shape.table, Rows):
        _check_rows(game, game.shape.table, diagram)
    else:
        _check_columns(game, diagram)
    _check_parts(game, diagram)
    _check_stock(game, diagram)
    _check_total(game, diagram)
    if fault := game.fault_in_piles(diagram):
        raise _fault(game, *fault)


def _fault(game: AnyGame, words: Phrase, *locations: Location) -> PositionError:
    where = location_name(game, locations[0])
    return PositionError(say("{place}: {fault}", place=where, fault=words), *locations)


def _wrong_pile_count(game: AnyGame, found: int) -> Phrase:
    title, count = game.title, len(game.shape.table.sizes)
    if isinstance(game.shape.table, Rows):
        return say("{game} has {count} rows, not {found}.", game=title, count=count, found=found)
    return say("{game} has {count} columns, not {found}.", game=title, count=count, found=found)


def _check_rows(game: AnyGame, rows: Rows, diagram: Diagram[Card]) -> None:
    for number, (row, size) in enumerate(zip(diagram.table, rows.sizes, strict=True)):
        if len(row) != size:
            words = say_count(
                "It has one place, not {found}.",
                "It has {count} places, not {found}.",
                size,
                found=len(row),
            )
            raise _fault(game, words, Location(Part.TABLE, number))
    cards = [card for row in diagram.table for card in row]
    locations = [location for location, _ in game.dealt_places.located()]
    for place, covers in enumerate(rows.covers):
        if cards[place] is None and (held := [locations[at] for at in covers if cards[at]]):
            words = say("This place cannot be cleared while a card lies on it.")
            raise _fault(game, words, locations[place], *held)


def _check_columns(game: AnyGame, diagram: Diagram[Card]) -> None:
    shape, limits = game.shape, most_face_down(game)
    if len(diagram.face_down) != len(limits):
        words = say("In {game}, no card in a column is face down.", game=game.title)
        if limits:
            words = say("Say how many cards are face down in each column.")
        raise PositionError(words)
    for number, (column, dealt) in enumerate(zip(diagram.table, shape.table.sizes, strict=True)):
        here = Location(Part.TABLE, number)
        if None in column:
            raise _fault(game, say("A column cannot have a gap."), here)
        if len(column) > dealt and not shape.foundations:
            words = say(
                "It has {found} cards, and only {most} are dealt.", found=len(column), most=dealt
            )
            raise _fault(game, words, here)
        if limits and not 0 <= diagram.face_down[number] <= limits[number]:
            words = say_count(
                "Only one card is dealt face down here, not {found}.",
                "Only {count} cards are dealt face down here, not {found}.",
                limits[number],
                found=diagram.face_down[number],
            )
            raise _fault(game, words if limits[number] else say("No card is face down here."), here)
        if limits and diagram.face_down[number] >= max(len(column), 1):
            raise _fault(game, say("Its last card must be face up."), here)


def _check_parts(game: AnyGame, diagram: Diagram[Card]) -> None:
    shape = game.shape
    for part, cards, exists in (
        (Part.WASTE, diagram.waste, shape.has_waste or shape.waste_returns),
        (Part.STOCK, diagram.stock, shape.stock_size),
        (Part.FOUNDATIONS, diagram.foundations, shape.foundations),
        (Part.CELLS, diagram.cells, shape.cells),
        (Part.GONE, diagram.gone, not shape.foundations),
    ):
        if cards and not exists:
            raise _fault(game, say("{game} has no such pile.", game=game.title), Location(part))
    if shape.has_waste and len(diagram.waste) != 1:
        raise _fault(game, say("Give its top card."), Location(Part.WASTE))
    if (held := sum(card is not None for card in diagram.cells)) > shape.cells:
        words = say(
            "They hold {found:words} cards, and these rules have only {count:words} cells.",
            found=held,
            count=shape.cells,
        )
        raise _fault(game, words, Location(Part.CELLS))
    if len(diagram.cells) != shape.cells:
        words = say("There must be {count}, empty ones included.", count=shape.cells)
        raise _fault(game, words, Location(Part.CELLS))
    for number, pile in enumerate(diagram.foundations):
        if not pile or tuple(card.face for card in pile) != foundation(pile[-1]):
            words = say("A foundation holds one suit, from its ace up.")
            raise _fault(game, words, Location(Part.FOUNDATIONS, number))
        if shape.finishes_suits and len(pile) < KING:
            words = say("A suit only leaves whole, and this one ends at the {card}.", card=pile[-1])
            raise _fault(game, words, Location(Part.FOUNDATIONS, number))


def _check_stock(game: AnyGame, diagram: Diagram[Card]) -> None:
    shape, passes = game.shape, game.passes or MOST_PASSES
    if not 1 <= diagram.pass_number <= passes:
        words = say_count(
            "These rules have only one pass.", "It must be from 1 to {count}.", passes
        )
        raise _fault(game, words, Location(Part.PASS))
    if len(diagram.stock) > shape.stock_size:
        words = say(
            "It has {found} cards, and only {most} are dealt.",
            found=len(diagram.stock),
            most=shape.stock_size,
        )
        raise _fault(game, words, Location(Part.STOCK))
    if shape.draws_a_row and len(diagram.stock) % len(diagram.table):
        words = say_count(
            "It has one card, and each draw takes {size:words}.",
            "It has {count} cards, and each draw takes {size:words}.",
            len(diagram.stock),
            size=len(diagram.table),
        )
        raise _fault(game, words, Location(Part.STOCK))
    if shape.waste_returns and (both := len(diagram.stock + diagram.waste)) > shape.stock_size:
        words = say(
            "The stock and the waste have {found} cards, and only {most} are dealt to them.",
            found=both,
            most=shape.stock_size,
        )
        raise PositionError(words, Location(Part.STOCK), Location(Part.WASTE))


def _check_total(game: AnyGame, diagram: Diagram[Card]) -> None:
    cards = diagram._replace(gone=tuple(card for card in diagram.gone if card != UNSEEN)).cards()
    size = len(game.deck)
    if len(cards) == size or (len(cards) < size and not game.shape.foundations):
        return
    _check_no_card_twice(game, diagram)  # It is the likeliest cause, and easier to find.
    words = say(
        "There are {found} cards here, and the deck has {size}.", found=len(cards), size=size
    )
    missing = left_out(cards, game.deck)
    if 0 < len(missing) <= _MOST_LISTED and UNSEEN not in cards:
        advice = say("Missing: {cards}.", cards=joined(" ", missing))
    elif game.shape.finishes_suits:
        advice = say("Check the columns, the finished suits and the stock.")
    elif game.shape.foundations and not game.shape.stock_size:
        advice = say("Check the columns, the cells and the foundations.")
    elif game.shape.foundations:
        advice = say("Check the face-down cards, the foundations, the waste and the stock.")
    else:
        advice = say("Check the stock and the cards that have gone.")
    last = Part.FOUNDATIONS if game.shape.foundations else Part.GONE
    first = Part.STOCK if game.shape.stock_size else Part.CELLS
    raise PositionError(paragraph([words, advice]), Location(first), Location(last))


def _check_no_card_twice(game: AnyGame, diagram: Diagram[Card]) -> None:
    located = [(location, card.face) for location, card in diagram.located() if card != UNSEEN]
    for card, given in Counter(card for _, card in located).items():
        if given <= game.deck.count(card):
            continue
        places = [location for location, other in located if other == card]
        words = say("The {card} is there too often.", card=card)
        if card not in game.deck:
            words = not_in_deck(game, card)
        same_rank = [location for location, other in located if other.rank == card.rank]
        if not game.suits_matter and len(same_rank) > sum(c.rank == card.rank for c in game.deck):
            places = same_rank
            words = say("There are {count:words} {card:ranks}.", count=len(places), card=card)
        names = joined(say("; "), (location_name(game, place) for place in places))
        raise PositionError(paragraph([words, say("See {places}.", places=names)]), *places)


def not_in_deck(game: AnyGame, card: Card) -> Phrase:
    return say("These rules have no {card}: {game}.", card=card, game=game.full_title)


# An outline as text.

_SEEN, _HIDDEN, _CLEARED, _EMPTY = "u", "d", "c", "0"
_OUTLINE = re.compile(r"(?:(?:[ucd]{1,104}|0)-){3,40}[1-9][0-9]{0,3}")


def write_outline(outline: Diagram[int]) -> str:
    """For a link or a save: `u-du-0-dduu-…-2`.

    A word for each pile but the cards gone, with the cells before the foundations; then the pass.
    `u` is a card, `d` one that is face down in a column or unseen in the waste or the stock, `c` a
    cleared place, and `0` an empty pile.
    """

    def word(pile: tuple[int | None, ...], hidden: int = 0) -> str:
        letters = "".join(_CLEARED if place is None else _SEEN for place in pile[hidden:])
        return _HIDDEN * hidden + letters or _EMPTY

    face_down = outline.face_down or (0,) * len(outline.table)
    words = [
        *map(word, outline.table, face_down),
        word(outline.waste, outline.unread),
        word(outline.stock, 0 if outline.knows_stock else len(outline.stock)),
        word(outline.cells),
        *map(word, outline.foundations),
    ]
    return "-".join([*words, str(outline.pass_number)])


def read_outline(game: AnyGame, layout: Cards, text: str) -> Diagram[int]:
    """It is checked with the layout's cards."""
    damaged = InputError(say("What follows /from/ is damaged or cut short."))
    *spelled, pass_number = text.split("-")
    words = [word.removeprefix(_EMPTY) for word in spelled]
    size, places = len(game.shape.table.sizes), count()
    if not _OUTLINE.fullmatch(text) or len(words) < size + 3:
        raise damaged
    piles: list[Any] = [
        tuple(None if letter == _CLEARED else 0 for letter in word) for word in words
    ]
    waste, stock, cells, *foundations = piles[size:]
    outline = Diagram(
        table=tuple(piles[:size]),
        face_down=tuple(word.count(_HIDDEN) for word in words[: len(most_face_down(game))]),
        waste=waste,
        stock=stock,
        foundations=tuple(foundations),
        cells=cells,
        pass_number=int(pass_number),
        unread=words[size].count(_HIDDEN),
        knows_stock=_SEEN in words[size + 1],
    )
    gone = len(layout) - len(outline.cards())
    is_whole = all(None not in pile for pile in (waste, stock, *foundations))
    if gone < 0 or not is_whole or outline.unread >= max(len(waste), 1):
        raise damaged
    outline = outline._replace(gone=(0,) * gone).relabel(lambda _: next(places))
    if write_outline(outline) != text:
        raise damaged
    check_piles(game, outline.relabel(layout.__getitem__))
    return outline
