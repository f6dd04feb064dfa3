"""Why some cards are no deal yet: where they fall short, or that the game has begun."""

from ...errors import InputError
from ...phrase import Phrase, Words, paragraph, say, say_count
from ...rules import AnyGame
from ..typed_cards import TypedCard, missing_from
from .lines import TypedLine, lengths_of
from .orders import begins_with_table, is_near_an_order, misfit, nearest_order
from .parts import places_of, showing_in
from .words import TABLE, WASTE


def short_pile(game: AnyGame, name: str, cards: list[TypedCard]) -> Words:
    """A card left out would move all after it, so a short pile has to end in an unknown one."""
    size = len(places_of(game)[name])
    if len(cards) > size and name == WASTE:
        raise InputError(
            say(
                "This looks like a game under way: the waste starts with one card, and {card} is "
                "a second. Give the cards as they were dealt.",
                card=cards[size],
            )
        )
    if len(cards) > size:
        raise InputError(
            say_count(
                "{card} is one too many: its pile is dealt {count} card.",
                "{card} is one too many: its pile is dealt {count} cards.",
                size,
                card=cards[size],
            )
        )
    if len(cards) in (size, len(showing_in(game, name))) or not cards[-1].rank:
        return ""
    return say(
        "The stock has {found} of its {size} cards. If the rest are unknown, end it with ??.",
        found=len(cards),
        size=size,
    )


def shortfall(
    game: AnyGame,
    typed: list[TypedCard],
    table: list[TypedLine],
    loose: list[TypedLine],
    pile: Words,
) -> Phrase:
    """`loose` is all but the labelled piles, and `pile` what is wrong with those."""
    if not typed:
        return say("There are no cards here. Write them like this: AS 10H 7♦ …")
    lengths = lengths_of(table)
    is_typing_on = bool(table) and typed[-1] is table[-1].cards[-1]
    finished = table[:-1] if is_typing_on and len(typed) == sum(lengths) else table
    if _is_under_way(game, typed, loose, has_short_stock=bool(pile)):
        return say(
            "This looks like a game under way, and only a fresh deal can be read. {fault}",
            fault=misfit(game, loose),
        )
    fault = misfit(game, finished) if is_near_an_order(game, lengths) else ""
    fault = fault or pile or _short_part(game, typed, loose)
    count = (
        say("{count} of {size} cards.", count=len(typed), size=len(game.deck))
        if len(typed) < len(game.deck)
        else ""
    )
    missing = missing_from(game, typed)
    if not fault and not missing:
        fault = say("Add the rest, with ?? for each card that you do not know.")
    return paragraph([count, fault, missing])


def _is_under_way(
    game: AnyGame, typed: list[TypedCard], loose: list[TypedLine], *, has_short_stock: bool
) -> bool:
    """A slip spoils one pile. Play changes several, and leaves the table no more lines."""
    lengths = lengths_of(loose)
    dealt = nearest_order(game, lengths).lengths
    has_other_piles = len(typed) > sum(lengths[: len(dealt)])
    if len(lengths) < len(dealt) and loose and typed[-1] is loose[-1].cards[-1]:
        lengths.pop()  # It may not be finished.
    changes = [now - then for now, then in zip(lengths, dealt, strict=False) if now != then]
    has_only_shrunk = all(change < 0 for change in changes)
    has_moved_from_stock = (
        has_short_stock and len(typed) == len(game.deck) and len(lengths) == len(dealt)
    )
    is_changed = len(changes) + has_short_stock > 1
    return has_other_piles and is_changed and (has_only_shrunk or has_moved_from_stock)


def _short_part(game: AnyGame, typed: list[TypedCard], loose: list[TypedLine]) -> Words:
    lengths, size = lengths_of(loose), len(places_of(game)[TABLE])
    has_labelled_piles = len(typed) > sum(lengths)
    if sum(lengths) < size:
        return say("The table has {found} of its {size}.", found=sum(lengths), size=size)
    if len(typed) == len(game.deck):
        return say("The table takes {size} cards, but has {found}.", found=sum(lengths), size=size)
    if begins_with_table(game, lengths) and not has_labelled_piles:
        return say("The table is whole, but the stock is not.")
    return ""
