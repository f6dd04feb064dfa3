"""A rule set and its 52 cards, and the JSON form of a layout."""

import datetime
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from .cards import DECK, UNSEEN, Card, Cards, left_out, whole_deck
from .companion.notes import CompanionNotes
from .errors import InputError
from .rules import AnyGame
from .shuffle import shuffled
from .text.typed_cards import TypedCard, lacks_suits, real_cards, typed_card
from .wording.language import say, say_count


class Deal(NamedTuple):
    game: AnyGame
    layout: Cards
    """It holds `UNSEEN` where a game dealt elsewhere has a card that nobody has named yet."""
    number: int | None = None
    """None for a deal that somebody typed in."""
    date: datetime.date | None = None
    """The day whose daily deal this is, when it is played as such."""
    companion: CompanionNotes | None = None
    """For a game that lies elsewhere, and is followed in companion mode."""

    @property
    def hides_suits(self) -> bool:
        """Whether the player gives only ranks, so that the suits here are made up."""
        return self.companion is not None and not self.game.suits_matter

    @property
    def unknown(self) -> tuple[int, ...]:
        """The places of the layout whose cards are not known."""
        return tuple(place for place, card in enumerate(self.layout) if card == UNSEEN)

    def with_stand_ins(self) -> "Deal":
        """One way in which the unknown cards could lie."""
        rest = iter(left_out(self.layout))
        layout = tuple(next(rest) if card == UNSEEN else card for card in self.layout)
        return self._replace(layout=layout)

    def with_last_card(self) -> "Deal":
        """A single unknown card can only be the one that is left."""
        return self.with_stand_ins() if len(self.unknown) == 1 else self

    def naming(self, cards: Mapping[int, Card]) -> "Deal":
        """The deal with these cards at these places. The last unknown card fills itself in."""
        layout = [cards.get(place, card) for place, card in enumerate(self.layout)]
        return Deal(self.game, whole_deck(layout)).with_last_card()


def numbered(game: AnyGame, number: int) -> Deal:
    return Deal(game, game.arrange(shuffled(number)), number)


def layout_to_json(deal: Deal) -> dict[str, object]:
    cards = map(str, deal.layout)
    parts: dict[str, object] = {}
    for key, size in deal.game.shape.items():
        if size is None:
            parts[key] = next(cards)
        elif isinstance(size, int):
            parts[key] = list(islice(cards, size))
        else:
            parts[key] = [list(islice(cards, length)) for length in size]
    return parts


def place_in_layout(game: AnyGame, place: int) -> str:
    """In the words of the JSON form: `"stock", card 3`."""
    parts = layout_to_json(Deal(game, DECK))
    cards = [card for key, size in game.shape.items() for card in _read_part(key, parts[key], size)]
    return cards[place].where


def layout_from_json(
    game: AnyGame, parts: Mapping[str, object], *, needs_suits: bool = False
) -> Deal:
    """Where suits do not matter a rank will do, unless moves are to name the cards."""
    cards: list[TypedCard] = []
    for key, size in game.shape.items():
        if key not in parts:
            raise InputError(say('A {game} layout needs "{key}".', game=game.title, key=key))
        cards += _read_part(key, parts[key], size)
    if needs_suits and lacks_suits(game, cards):
        raise InputError(say("The moves name cards by their suits, so the layout needs them too."))
    return Deal(game, real_cards(game, cards))


def _read_part(key: str, part: object, size: int | tuple[int, ...] | None) -> Iterator[TypedCard]:
    name = f'"{key}"'
    if size is None:
        yield typed_card(str(part).strip(), name)
    elif isinstance(size, int):
        yield from _read_pile(name, part, size)
    else:
        for index, pile in enumerate(_columns(name, part, len(size))):
            column = say("Column {column} of {part}", column=index + 1, part=name)
            yield from _read_pile(column, pile, size[index])


def _read_pile(name: str, pile: object, size: int) -> Iterator[TypedCard]:
    if not isinstance(pile, list):
        raise InputError(
            say_count(
                "{part} must be a list of {count} card.",
                "{part} must be a list of {count} cards.",
                size,
                part=name,
            )
        )
    if len(pile) != size:
        raise InputError(
            say_count(
                "{part} must have {count} card, but has {found}.",
                "{part} must have {count} cards, but has {found}.",
                size,
                part=name,
                found=len(pile),
            )
        )
    for number, card in enumerate(pile, 1):
        yield typed_card(str(card).strip(), say("{part}, card {number}", part=name, number=number))


def _columns(name: str, part: object, count: int) -> list[object]:
    if not isinstance(part, list):
        raise InputError(
            say_count(
                "{part} must be a list of {count} column.",
                "{part} must be a list of {count} columns.",
                count,
                part=name,
            )
        )
    if len(part) != count:
        raise InputError(
            say_count(
                "{part} must have {count} column, but has {found}.",
                "{part} must have {count} columns, but has {found}.",
                count,
                part=name,
                found=len(part),
            )
        )
    return part
