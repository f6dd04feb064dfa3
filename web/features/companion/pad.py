"""Naming a card, by the pad's keys, the keyboard's or a text field; and choosing one to correct."""

from collections.abc import Callable

from game.cards import ACE, KING, RANKS, SUITS, Card, Cards
from game.errors import InputError
from game.phrase import Words, say
from game.session import Session
from game.text.deal_text.lines import loose_cards
from game.text.own_letters import in_notation, own_ranks
from web.browser.dialogs import Dialogs
from web.browser.dom import Element, by_id, document, part, set_label, set_text, stamp, stamp_choice
from web.browser.events import Event, listen, on_choice, on_press
from web.play.table_state import TableState
from web.table.scene_builder import face_of, name_of

from .dealt_places import place_groups, place_name
from .entry import CardEntry, in_use

_RANK_KEYS = {**{letter: rank for rank, letter in enumerate(RANKS, ACE)}, "0": 10}
"""The 1 of a typed 10 does nothing."""


class CardPad:
    def __init__(
        self,
        state: TableState,
        entry: CardEntry,
        answer: Callable[[Card], None],
        back: Callable[[], None],
    ) -> None:
        self._state, self._entry, self._answer, self._back = state, entry, answer, back
        self._rank = 0
        """The one whose suit is asked for."""
        self._fitting: Cards = ()
        self._is_typing = False
        self._rank_keys = [_key(Card(rank, 0).label[:-1], rank) for rank in range(ACE, KING + 1)]
        self._suit_keys = [_key("", suit) for suit in range(len(SUITS))]
        by_id("companion-ranks").prepend(*self._rank_keys)
        by_id("companion-suits").prepend(*self._suit_keys)
        listen(by_id("companion-ranks"), "click", lambda event: _pressed(event, self._take_rank))
        listen(by_id("companion-suits"), "click", lambda event: _pressed(event, self._take_suit))
        listen(by_id("companion-form"), "submit", self._submit)
        listen(by_id("companion-text"), "input", lambda _: self._complain(""))
        listen(document, "keydown", self._keydown, first=True)
        on_press("companion-type", self._toggle_typing)
        on_press("companion-other-rank", self._step_back)

    def show(self) -> None:
        """Ready for a new card."""
        self._rank, self._fitting = 0, self._entry.fitting()
        for rank, key in enumerate(self._rank_keys, ACE):
            cards = [Card(rank, suit) for suit in self._suits]
            _dress(
                key, say("{card:rank}", card=cards[0]), is_used=all(map(self._entry.rivals, cards))
            )
        self._complain("")
        example = say("7h qs 10h") if self._needs_suits else say("7 q 10")
        by_id("companion-text").placeholder = str(example)
        if self._rank_follows and not self._is_typing:
            self._take_rank(self._fitting[0].rank)
        else:
            self._turn_to("typing" if self._is_typing else "ranks")

    @property
    def _rank_follows(self) -> bool:
        """From the card that it lies on. Then the suit is all that is asked for."""
        return self._needs_suits and len({card.rank for card in self._fitting}) == 1

    def _step_back(self) -> None:
        (self.show if self._rank and not self._rank_follows else self._back)()

    @property
    def _needs_suits(self) -> bool:
        return self._state.session.game.needs_suits

    @property
    def _suits(self) -> tuple[int, ...]:
        return self._state.session.game.suits_in_deck

    def _turn_to(self, step: str) -> None:
        """The focus follows, unless it is on a key that is still there."""
        dock = by_id("companion")
        is_another = dock.getAttribute("data-step") != step
        dock.dataset.step = step
        self._state.set_way_back(self.show if step == "suits" and not self._rank_follows else None)
        if step == "typing":
            by_id("companion-text").focus()
        elif is_another or not dock.contains(document.activeElement):
            by_id(f"companion-{step}").focus()

    def _take_rank(self, rank: int) -> None:
        if not self._needs_suits:
            self._answer(Card(rank, self._suits[0]))
            return
        self._rank = rank
        for suit, key in enumerate(self._suit_keys):
            card = Card(rank, suit)
            set_text(key, card.label)
            key.dataset.suit, key.hidden = SUITS[suit], suit not in self._suits
            _dress(key, card.name, is_used=bool(self._entry.rivals(card)))
            if card not in self._fitting:
                key.ariaDisabled = "true"
        back = say("Take back the last card") if self._rank_follows else say("Another rank")
        set_label(by_id("companion-other-rank"), back)
        self._turn_to("suits")

    def _take_suit(self, suit: int) -> None:
        self._answer(Card(self._rank, suit))

    def _toggle_typing(self) -> None:
        self._is_typing = not self._is_typing
        by_id("companion-type").ariaPressed = str(self._is_typing).lower()
        self.show()

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        field = by_id("companion-text")
        try:
            if cards := loose_cards(in_notation(field.value), self._state.session.game):
                self._entry.enter_all(cards)
            field.value = ""
        except InputError as error:
            self._complain(error.words)

    def _complain(self, reason: Words) -> None:
        set_text(by_id("companion-error"), reason)
        by_id("companion-text").ariaInvalid = str(bool(reason)).lower()

    def _keydown(self, event: Event) -> None:
        """While a card is asked for, its letters are not shortcuts."""
        if self._state.mode.asked is None or event.target.closest("dialog"):
            return
        if event.target == by_id("companion-text"):
            if event.key != "Escape":
                event.stopPropagation()
            return
        is_plain = not (event.ctrlKey or event.metaKey or event.altKey)
        has_keys = self._state.runner.saved.settings.is_on("shortcuts") or event.target.closest(
            "#companion"
        )
        if is_plain and has_keys and self._obey(event.key.upper()):
            event.preventDefault()
            event.stopPropagation()

    def _obey(self, key: str) -> bool:
        if not self._rank:
            key = own_ranks().get(key, key)
        if key in _RANK_KEYS:
            self._take_rank(_RANK_KEYS[key])
        elif key in [SUITS[suit] for suit in self._suits] and self._rank:
            self._take_suit(SUITS.index(key))
        elif key == "BACKSPACE":
            self._step_back()
        else:
            return key in ("1", *SUITS)
        return True


def _key(text: str, value: int) -> Element:
    key = stamp("companion-key", text=text)
    key.dataset.key = value
    return key


def _dress(key: Element, name: Words, *, is_used: bool) -> None:
    set_label(key, say("{card}, in use", card=name) if is_used else name)
    key.ariaDisabled = str(is_used).lower()


def _pressed(event: Event, take: Callable[[int], None]) -> None:
    """A greyed key answers too: the earlier card may be the wrong one."""
    if key := event.target.closest("[data-key]"):
        take(int(key.dataset.key))


class CardChoice:
    def __init__(self, dialogs: Dialogs) -> None:
        self._dialogs = dialogs
        self._then: Callable[[int], None] = lambda _: None
        on_choice("companion-piles", self._chosen)
        on_choice("companion-rivals", self._chosen)

    def among_all(self, session: Session, then: Callable[[int], None]) -> None:
        piles = []
        for title, places in place_groups(session.deal):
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
            stamp_choice("row", str(at), title=place_name(session.deal, at), status=say("Wrong"))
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
    card, where = deal.layout[place], place_name(session.deal, place)
    if card.rank:
        part(item, "card").dataset.face = face_of(card, deal)
    name = name_of(card, deal) if card.rank else say("unknown")
    set_label(item.firstElementChild, say("{place}: {card}", place=where, card=name))
    return item
