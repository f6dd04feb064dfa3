"""The stock and the waste as a player would remember them."""

from typing import cast

from game.cards import UNSEEN, Cards
from game.klondike.position import KlondikePosition
from game.klondike.rules import Klondike
from game.view import View
from game.wording.language import say, with_commas


def recall(view: View[KlondikePosition]) -> str:
    position, draw, lines = view.position, cast("Klondike", view.game).draw, []
    if position.stock and UNSEEN not in position.stock:
        lines.append(say("Next in the stock: {cards}.", cards=_in_turns(position.stock, draw)))
    if position.waste[1:]:
        lines.append(say("Waste, bottom first: {cards}.", cards=_in_turns(position.waste, draw)))
    return " ".join(lines)


def _in_turns(cards: Cards, draw: int) -> str:
    turns = (cards[at : at + draw] for at in range(0, len(cards), draw))
    labels = ["\N{NO-BREAK SPACE}".join(card.label for card in turn) for turn in turns]
    return with_commas(labels) if draw > 1 else " ".join(labels)
