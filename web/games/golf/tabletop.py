"""Golf on the table."""

from collections.abc import Iterator

from game.cards import Cards
from game.games.golf.rules import HEIGHT, WIDTH, Golf, GolfPosition, columns_of
from game.phrase import Phrase, say, say_count, with_commas
from game.rules import Tally
from web.games.streaks import Grid, StreakPlaces, places_for, streak_tabletop, with_piles
from web.scene import Arrangement, Feat, Room, Slot, Sprite

_GRID = Grid(WIDTH, HEIGHT, widest_pitch=1.24)


def _arrange(_game: Golf, position: GolfPosition, tally: Tally, room: Room) -> Arrangement:
    places = places_for(room, _GRID)
    sprites: list[Sprite] = []
    slots = []
    for index, column in enumerate(columns_of(position)):
        pile, box = str(index + 1), places.box(index, 0)
        sprites += _column(index, column, places)
        reach = box._replace(height=box.height + (HEIGHT - 1) * places.row_step)
        slots.append(Slot(pile, box, reach, _column_name(pile, column)))
    arrangement = with_piles(sprites, (), position, tally, places, room)
    return arrangement._replace(slots=(*slots, *arrangement.slots))


def _column(index: int, column: Cards, places: StreakPlaces) -> Iterator[Sprite]:
    pile = str(index + 1)
    for row, card in enumerate(column):
        sprite = Sprite(card, pile, places.box(index, row), 1 + row, places.look)
        if card == column[-1]:
            name = say("{card}, column {column}", card=card.name, column=pile)
            yield sprite._replace(name=name, is_free=True)
        else:
            cover = column[row + 1].name
            name = say(
                "{card}, column {column}, under {cover}", card=card.name, column=pile, cover=cover
            )
            yield sprite._replace(name=name, edge="top", strip=places.row_step)


def _column_name(pile: str, column: Cards) -> Phrase:
    if not column:
        return say("Column {column}: empty", column=pile)
    return say(
        "Column {column}: {cards}", column=pile, cards=with_commas(card.name for card in column)
    )


def _feat(before: GolfPosition, after: GolfPosition) -> Feat | None:
    earlier, cleared = (columns_of(one).count(()) for one in (before, after))
    if cleared == earlier:
        return None
    return Feat(say("Column cleared!"), 1 + 2 * cleared // WIDTH)


def _traditional_result(position: GolfPosition) -> Phrase:
    """As on the links, low is good: the cards left, and after a win the stock's, below zero."""
    if left := position.cards_left:
        return say_count(
            "No card fits. Your golf score is {count}, for the card left.",
            "No card fits. Your golf score is {count}, one for each card left.",
            left,
        )
    if position.stock:
        return say_count(
            "Golf score −{count}: no cards left, and one to spare in the stock.",
            "Golf score −{count}: no cards left, and {count} to spare in the stock.",
            len(position.stock),
        )
    return say("Golf score 0: no cards left.")


TABLETOP = streak_tabletop(
    tip=say("Tap a column’s last card if it is one higher or lower than the card by the stock."),
    reading_order=say(
        "The seven columns, each from its buried card, then the waste card, then the stock."
    ),
    arrange=_arrange,
    feat=_feat,
)._replace(traditional_result=_traditional_result)
