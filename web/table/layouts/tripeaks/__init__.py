"""TriPeaks on the table."""

from game.games.tripeaks.position import TIPS, TriPeaksPosition
from game.wording.language import say
from web.table.layouts.runs import run_layout
from web.table.table_layout import Feat

from .cards import arrange


def _feat(before: TriPeaksPosition, after: TriPeaksPosition) -> Feat | None:
    earlier, cleared = (sum(not one.table[tip] for tip in TIPS) for one in (before, after))
    if cleared == earlier:
        return None
    return Feat(say("First peak!") if cleared == 1 else say("Second peak!"), cleared)


TRIPEAKS = run_layout(
    "tripeaks",
    tip=say("Tap a card one rank above or below the one beside the stock, or tap the stock."),
    reading_order=say("The peaks row by row from the tips, then the waste card, then the stock."),
    arrange=arrange,
    feat=_feat,
)
