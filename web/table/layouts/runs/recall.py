"""What a player who counts the cards would know."""

from itertools import groupby

from game.games.runs.position import RunPosition
from game.view import View
from game.wording.language import say, with_commas


def recall(view: View[RunPosition]) -> str:
    if not view.unseen:
        cards = " ".join(card.label for card in view.position.stock)
        return cards and say("Next in the stock: {cards}.", cards=cards)
    by_rank = groupby(card.label[:-1] for card in sorted(view.unseen))
    return say("Not seen yet: {ranks}.", ranks=with_commas(" ".join(of) for _, of in by_rank))
