"""The cards out of sight, as a picture. The coach goes by them, so the player has them too."""

from typing import Any

from game.cards import Card
from game.view import View
from web.browser.dom import Element, part, set_label, stamp
from web.games import tabletop_of
from web.scene import OutOfSight


def show_recall(container: Element, view: View[Any]) -> None:
    rows = tabletop_of(view.game).recall(view)
    container.replaceChildren(*(_row(one, with_suits=view.game.suits_matter) for one in rows))


def _row(cards: OutOfSight, *, with_suits: bool) -> Element:
    row = stamp("recall-row", title=cards.title)
    set_label(row, cards.spoken(with_suits=with_suits))
    row.toggleAttribute("data-counted", not cards.in_order)
    if not cards.in_order:
        row.append(*(_rank(rank, count) for rank, count in cards.counts.items()))
        return row
    for draw in cards.draws:
        row.append(group := stamp("recall-draw"))
        group.append(*(_card(card, with_suit=with_suits) for card in draw))
    return row


def _rank(rank: int, count: int) -> Element:
    tile = stamp("recall-card", rank=Card(rank, 0).label[:-1])
    part(tile, "below").append(*(stamp("recall-pip") for _ in range(count)))
    return tile


def _card(card: Card, *, with_suit: bool) -> Element:
    if not card.rank:
        return stamp("recall-card", rank="?")
    suit = card.label[-1] if with_suit else ""
    tile = stamp("recall-card", rank=card.label[:-1], below=suit)
    tile.toggleAttribute("data-red", with_suit and card.red)
    return tile
