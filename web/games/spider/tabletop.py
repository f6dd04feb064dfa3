"""Spider on the table, and its words. Cards repeat, so those name a card's column too."""

from typing import cast

from game.games.spider.rules import SUITS_TO_WIN, SpiderPosition
from game.moves import ColumnMove, Move
from game.phrase import Phrase, say
from web.names import capitalised
from web.scene import Feat, Tabletop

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


def _feat(before: SpiderPosition, after: SpiderPosition) -> Feat | None:
    done = len(after.finished)
    if done <= len(before.finished):
        return None
    words = say("{done} of {all} suits finished!", done=done, all=SUITS_TO_WIN)
    return Feat(words, 1 + done // 3, is_at_target=True)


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
    coming=lambda position: position.stock,
    feat=_feat,
    carries=carries,
    why_not=why_not,
    why_no_draw=why_no_draw,
)
