"""Spider on the table, and its words. Cards repeat, so those name a card's column too."""

from typing import cast

from game.cards import Card, Cards
from game.games.spider.rules import COLUMNS, SUITS_TO_WIN, Column, Spider, SpiderPosition
from game.moves import DRAW, ColumnMove, Move, Moves
from game.phrase import Phrase, say
from game.view import View
from web.games.heaps import recall_of_hidden, recall_of_stock
from web.names import capitalised
from web.scene import Feat, Leg, OutOfSight, Tabletop

from .layout import arrange
from .taps import best_move, carries, why_no_draw, why_not


def _name_move(move: Move) -> Phrase:
    return say(
        "{card} from column {source} to column {column}",
        card=move.card,
        source=cast("ColumnMove", move).source,
        column=move.to,
    )


def _tell_move(move: Move) -> Phrase:
    return say(
        "{card} from column {source} to column {column}.",
        card=move.card and capitalised(move.card.name),
        source=cast("ColumnMove", move).source,
        column=move.to,
    )


def _name_card(position: SpiderPosition, card: Card) -> Phrase:
    index = position.column_of(card)
    if index is None:
        return card.name
    return say("{card} in column {column}", card=card.name, column=COLUMNS[index])


def _legs(game: Spider, position: SpiderPosition, moves: Moves) -> list[Leg]:
    """Each move by itself. A suit is seen whole before it leaves, from its ace up."""
    legs = []
    for move in moves:
        before, position = position, game.play(position, move)
        dealt = before.stock[: len(COLUMNS)] if move == DRAW else ()
        if suits := position.finished[len(before.finished) :]:
            legs.append(Leg(_with_suits_back(before, position, suits), dealt))
            legs.append(Leg(position, tuple(card for suit in suits for card in suit)))
        else:
            legs.append(Leg(position, dealt))
    return legs


def _with_suits_back(
    before: SpiderPosition, after: SpiderPosition, suits: tuple[Cards, ...]
) -> SpiderPosition:
    """Each lies where its king lay."""
    columns = list(after.columns)
    for suit in suits:
        index = cast("int", before.column_of(suit[-1]))
        down, up = before.columns[index]
        columns[index] = Column(down, up[: up.index(suit[-1])] + suit[::-1])
    return SpiderPosition(tuple(columns), after.stock, before.finished)


def _recall(view: View[SpiderPosition]) -> list[OutOfSight]:
    return recall_of_stock(view.position.stock, len(COLUMNS)) + recall_of_hidden(view.unseen)


def _feat(before: SpiderPosition, after: SpiderPosition) -> Feat | None:
    done = len(after.finished)
    if done <= len(before.finished):
        return None
    if done > len(before.finished) + 1:
        words = say("Suits finished! That makes {done} of {all}.", done=done, all=SUITS_TO_WIN)
    else:
        words = say("Suit finished! That makes {done} of {all}.", done=done, all=SUITS_TO_WIN)
    return Feat(words, 1 + done // 3, is_at_target=True, card=after.finished[-1][-1])


TABLETOP = Tabletop(
    tip=say("Tap a card to move it: a 9 goes on any 10. Build king down to ace in one suit."),
    reading_order=say(
        "Column by column from the left, buried card first, then the stock as it is dealt."
    ),
    arrange=arrange,
    best_move=best_move,
    name_move=_name_move,
    tell_move=_tell_move,
    why_lost=lambda _: say("No move can turn up a card or finish a suit."),
    why_certain=say("Finish joins the last runs for you."),
    coming=lambda position: position.stock,
    feat=_feat,
    carries=carries,
    why_not=why_not,
    why_no_draw=why_no_draw,
    recall=_recall,
    legs=_legs,
    name_card=_name_card,
    has_whole_runs=True,
)
