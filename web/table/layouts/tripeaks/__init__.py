"""TriPeaks on the table."""

from game.cards import Card
from game.moves import Move
from game.tripeaks.position import TIPS, TriPeaksPosition
from game.tripeaks.rules import TriPeaks
from game.wording.language import say
from web.table.scene import WASTE
from web.table.table_layout import Feat, TableLayout
from web.wording.names import capitalised

from .cards import arrange
from .recall import recall


def _best_move(game: TriPeaks, position: TriPeaksPosition, card: Card) -> Move | None:
    return Move(card) if Move(card) in game.legal_moves(position) else None


def _tell_move(move: Move) -> str:
    return say("{card} to the waste.", card=move.card and capitalised(move.card.name))


def _feat(before: TriPeaksPosition, after: TriPeaksPosition) -> Feat | None:
    earlier, cleared = (sum(not one.peaks[tip] for tip in TIPS) for one in (before, after))
    if cleared == earlier:
        return None
    return Feat(say("First peak!") if cleared == 1 else say("Second peak!"), cleared)


TRIPEAKS = TableLayout(
    family="tripeaks",
    tip=say("Tap a card one rank above or below the one beside the stock, or tap the stock."),
    reading_order=say("The peaks row by row from the tips, then the waste card, then the stock."),
    arrange=arrange,
    best_move=_best_move,
    name_move=lambda move: move.card.label if move.card else "",
    tell_move=_tell_move,
    why_lost=lambda _: say("The stock is empty, and no card plays."),
    coming=lambda position: position.stock,
    feat=_feat,
    recall=recall,
    usual_target=WASTE,
)
