"""Klondike on the table."""

from typing import cast

from game.cards import KING
from game.games.klondike.position import FOUNDATION, KlondikePosition
from game.games.klondike.rules import Klondike
from game.moves import Move
from game.view import View
from game.wording.language import say
from web.table.layouts.heaps import recall_of_piles
from web.table.table_layout import Feat, TableLayout
from web.wording.names import capitalised

from .cards import arrange
from .taps import best_move


def _name_move(move: Move) -> str:
    card = move.card and move.card.label
    if move.to == FOUNDATION:
        return say("{card} to its foundation", card=card)
    return say("{card} to column {column}", card=card, column=move.to)


def _tell_move(move: Move) -> str:
    card = move.card and capitalised(move.card.name)
    if move.to == FOUNDATION:
        return say("{card} to its foundation.", card=card)
    return say("{card} to column {column}.", card=card, column=move.to)


def _feat(before: KlondikePosition, after: KlondikePosition) -> Feat | None:
    done = after.foundations.count(KING)
    if done <= before.foundations.count(KING):
        return None
    return Feat(say("Suit done!"), done, is_at_target=True)


def _tell_draw(before: KlondikePosition, cards: str) -> str:
    return say("Drew {cards}.", cards=cards) if before.stock else say("Turned the waste over.")


def _recall(view: View[KlondikePosition]) -> str:
    position, game = view.position, cast("Klondike", view.game)
    return recall_of_piles(position.stock, position.waste, game.draw)


KLONDIKE = TableLayout(
    family="klondike",
    tip=say("Tap or drag cards: down in alternating colours, and up by suit from the aces."),
    reading_order=say(
        "Column by column from the left, buried card first, then the stock. "
        "PySolFC’s board text works too."
    ),
    arrange=arrange,
    best_move=best_move,
    name_move=_name_move,
    tell_move=_tell_move,
    tell_draw=_tell_draw,
    why_lost=lambda _: say("The moves that are left only go round in circles."),
    why_certain=say("Finish plays the rest for you."),
    feat=_feat,
    recall=_recall,
    coming=lambda position: position.stock,
)
