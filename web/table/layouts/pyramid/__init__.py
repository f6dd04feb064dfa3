"""Pyramid on the table."""

from game.cards import Card, Cards
from game.games.pyramid.pairs import is_king, partner_rank
from game.games.pyramid.position import PyramidPosition
from game.games.pyramid.rules import Pyramid
from game.moves import Move, removal
from game.wording.language import say
from web.table.layouts.heaps import recall_of_piles
from web.table.table_layout import Feat, TableLayout
from web.wording.names import capitalised

from .cards import REMOVED, arrange


def _best_move(game: Pyramid, position: PyramidPosition, card: Card) -> Move | None:
    return removal(card) if removal(card) in game.legal_moves(position) else None


def _name_move(move: Move) -> str:
    first, *others = (card.label for card in move.cards)
    return first if is_king(move) else say("{card} with {other}", card=first, other=others[0])


def _tell_move(move: Move) -> str:
    first, *others = (card.name for card in move.cards)
    if is_king(move):
        return say("{card} removed.", card=capitalised(first))
    return say("{card} and {other} removed.", card=capitalised(first), other=others[0])


def _tell_draw(before: PyramidPosition, shown: str) -> str:
    if not before.stock:
        return say("Turned the waste over. On the stock: {card}.", card=before.waste[0].name)
    if not shown:
        return say("{card} to the waste. The stock is empty.", card=_top(before.stock))
    return say("{card} to the waste. On the stock: {next}.", card=_top(before.stock), next=shown)


def _top(stock: Cards) -> str:
    return capitalised(stock[0].name)


def _why_stuck(card: Card) -> str:
    rank = Card(partner_rank(card.rank), 0).rank_name
    return say("No {rank} is free to pair with the {card}.", rank=rank, card=card.label)


def _why_lost(position: PyramidPosition) -> str:
    # Late: the page's start has no use for the count test.
    from game.games.pyramid import losses, wording  # noqa: F401 - `wording` registers the sentences
    from game.wording.sentences import sentence

    return sentence(losses.cause_of_loss(position))


def _feat(before: PyramidPosition, after: PyramidPosition) -> Feat | None:
    rows = after.rows_cleared
    return Feat(say("Row cleared!"), 1 + rows // 4) if rows > before.rows_cleared else None


PYRAMID = TableLayout(
    family="pyramid",
    tip=say("Tap two free cards that make 13, or a king. An ace is 1, a jack 11 and a queen 12."),
    reading_order=say("The pyramid row by row from its tip, then the stock from the top."),
    arrange=arrange,
    best_move=_best_move,
    name_move=_name_move,
    tell_move=_tell_move,
    tell_draw=_tell_draw,
    freed=lambda before, after: tuple(
        card for card in after.in_play() if card not in before.in_play()
    ),
    why_stuck=_why_stuck,
    why_lost=_why_lost,
    coming=lambda position: position.stock,
    feat=_feat,
    recall=lambda view: recall_of_piles(view.position.stock[1:], view.position.waste),
    usual_target=REMOVED,
)
