"""What TriPeaks and Golf have in common on the table."""

from collections.abc import Callable
from typing import Any

from game.cards import Card, Cards
from game.games.runs.position import RunPosition
from game.games.runs.rules import RunGame
from game.moves import Move
from game.rules import Tally
from game.wording.language import say
from web.table.scene import WASTE, Room
from web.table.table_layout import Arrangement, Feat, TableLayout
from web.wording.names import capitalised

from .recall import recall


def _best_move(game: RunGame, position: RunPosition, card: Card) -> Move | None:
    return Move(card) if card in game.playable(position) else None


def _tell_move(move: Move) -> str:
    return say("{card} to the waste.", card=move.card and capitalised(move.card.name))


def _freed(before: RunPosition, after: RunPosition) -> Cards:
    return tuple(card for card in after.uncovered() if card not in before.uncovered())


def run_layout(
    family: str,
    *,
    tip: str,
    reading_order: str,
    arrange: Callable[[Any, Any, Tally, Room], Arrangement],
    feat: Callable[[Any, Any], Feat | None],
) -> TableLayout:
    return TableLayout(
        family=family,
        tip=tip,
        reading_order=reading_order,
        arrange=arrange,
        best_move=_best_move,
        name_move=lambda move: move.card.label if move.card else "",
        tell_move=_tell_move,
        freed=_freed,
        why_lost=lambda _: say("The stock is empty, and no card plays."),
        coming=lambda position: position.stock,
        feat=feat,
        recall=recall,
        usual_target=WASTE,
    )
