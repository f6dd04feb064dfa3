"""Choosing a card to correct: among all 52, or among those that a new entry is at odds with."""

from collections.abc import Callable

from game.cards import Card
from game.session import Session
from game.wording.language import say
from web.browser.dialogs import Dialogs
from web.browser.dom import Element, by_id, part, set_text, stamp, stamp_choice
from web.browser.events import on_choice
from web.play.card_entry import in_use
from web.table.companion_faces import as_told, face_of
from web.table.dealt_places import place_groups, place_name


class CardChoice:
    def __init__(self, dialogs: Dialogs) -> None:
        self._dialogs = dialogs
        self._then: Callable[[int], None] = lambda _: None
        on_choice("companion-piles", self._chosen)
        on_choice("companion-rivals", self._chosen)

    def among_all(self, session: Session, then: Callable[[int], None]) -> None:
        piles = []
        for title, places in place_groups(session.game):
            piles.append(pile := stamp("companion-pile", title=title))
            part(pile, "cards").append(*(_card(session, place) for place in places))
        by_id("companion-piles").replaceChildren(*piles)
        self._then = then
        self._dialogs.show("companion-cards")

    def among_rivals(
        self, session: Session, card: Card, places: tuple[int, ...], then: Callable[[int], None]
    ) -> None:
        set_text(by_id("companion-clash-text"), in_use(card, session))
        rows = (
            stamp_choice("row", str(at), title=place_name(session.game, at), status=say("Wrong"))
            for at in places
        )
        by_id("companion-rivals").replaceChildren(*rows)
        self._then = then
        self._dialogs.show("companion-clash")

    def _chosen(self, place: str) -> None:
        self._dialogs.close_all()
        self._then(int(place))


def _card(session: Session, place: int) -> Element:
    deal, item = session.deal, stamp_choice("companion-card", str(place))
    card, where = deal.layout[place], place_name(session.game, place)
    if card.rank:
        part(item, "card").dataset.face = face_of(card, deal)
    name = as_told(card.name, deal) if card.rank else say("unknown")
    item.firstElementChild.ariaLabel = say("{place}: {card}", place=where, card=name)
    return item
