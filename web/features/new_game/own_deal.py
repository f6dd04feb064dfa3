"""Paste cards: type a deal, a position or a link, see it laid out, then play, solve or share."""

from game.cards import UNSEEN, Cards
from game.catalog import DEFAULT
from game.companion import as_companion, blank_deal
from game.deal import Deal
from game.errors import InputError
from game.phrase import Phrase, Words, paragraph, say, say_count
from game.positions import diagram_of
from game.rules import AnyGame
from game.session import Session
from game.solving import Verdict
from game.text.deal_text import SIZE_LIMIT, Reading
from game.text.links import Link
from game.text.own_letters import letters_on_offer
from game.text.pasted_deal import Choices, pasted_link, read_pasted
from game.text.position_text import format_position
from game.text.typed_cards import StockOrder
from web.browser.dom import by_id, set_text, stamp
from web.browser.events import Timer, listen, on_press, start_task
from web.chrome.address import AddressBar
from web.chrome.widgets import show_cards, show_layout
from web.features.share.sheet import Share
from web.features.stuck.check import WinningLinePanel
from web.games import tabletop_of
from web.names import date_name, side_by_side
from web.page import Page
from web.play.clock import today
from web.play.game_kind import kind_of
from web.saves.safe_store import SafeStore
from web.worker.questions import IsWinnable
from web.worker_client import Topic

_TEXT_KEY, _ORDER_KEY, _STOCK_KEY = "typed", "typed-order", "typed-stock"

_VERDICTS = {
    Verdict.WINNABLE: say("It can be won."),
    Verdict.UNWINNABLE: say("It cannot be won, however it is played."),
    Verdict.UNKNOWN: say("Not sure: no win was found, but there may be one."),
}


class OwnDealPanel:
    def __init__(self, page: Page) -> None:
        self._runner, self._dialogs, self._address_bar = (
            page.runner,
            page.dialogs,
            page.part(AddressBar),
        )
        self._share, self._winning_line = page.part(Share), page.part(WinningLinePanel)
        self._topic = Topic(page.worker)
        self._game, self._gives_up = DEFAULT, False
        self._deal: Deal | None = None
        self._link: Link | None = None
        self._stock: StockOrder | None = None
        """As it is read now, whether by the text's word or by the player's."""
        self._choices = _stored_choices(page.runner.saved.this_tab)
        by_id("own-text").value = self._choices.text
        typed = Timer(self._read)  # Text put in all at once may come as an event for each line.
        listen(by_id("own-text"), "input", lambda _: typed.start())
        listen(by_id("own-typed"), "change", lambda event: self._choose_order(event.target.value))
        listen(by_id("own"), "close", lambda _: self._topic.cancel())
        on_press("own-turn", self._turn_stock_round)
        on_press("own-copy", self._copy)
        on_press("own-play", self._play)
        on_press("own-solve", self._solve)
        on_press("own-watch", self._watch)
        on_press("own-share", self._hand_over)

    def open(self, game: AnyGame, *, give_up: bool) -> None:
        self._game, self._gives_up = game, give_up
        self._read()
        self._dialogs.show("own")

    def _play(self) -> None:
        if self._link:
            self._address_bar.open_link(str(self._link))
        elif self._deal:
            self._dialogs.close_all()
            self._runner.deal(self._deal, give_up=self._gives_up and kind_of(self._deal).counts)

    def _solve(self) -> None:
        if self._deal:
            self._say(say("Solving…"))
            question = IsWinnable(Session(self._deal))
            self._topic.ask(question, self._solved, lambda failure: self._say(failure.in_one_line))

    def _watch(self) -> None:
        if self._deal:
            self._winning_line.offer(Session(self._deal), first=self._play)

    def _hand_over(self) -> None:
        if self._deal:
            self._share.link(Link(self._deal), copied=lambda: self._say(say("Link copied.")))

    def _copy(self) -> None:
        def say_so() -> None:
            text = say("Your table is copied, with ?? for each card that you have not seen.")
            set_text(by_id("own-reading"), text)

        start_task(self._share.copy(_table_as_text(self._runner.session), say_so))

    def _solved(self, verdict: Verdict) -> None:
        rule = self._deal.game.disputed_rule if self._deal else ""
        self._say(paragraph([_VERDICTS[verdict], rule]))
        by_id("own-watch").hidden = verdict is not Verdict.WINNABLE

    def _say(self, text: Words) -> None:
        set_text(by_id("own-status"), text)

    def _choose_order(self, order: str) -> None:
        self._choices = self._choices_for_field()._replace(order=order)
        self._read()

    def _turn_stock_round(self) -> None:
        if self._stock:
            self._choices = self._choices_for_field()._replace(stock=self._stock.turned_round)
            self._read()

    def _choices_for_field(self) -> Choices:
        text = by_id("own-text").value[: SIZE_LIMIT + 1]
        return self._choices._replace(text=text) if self._choices.holds_for(text) else Choices(text)

    def _read(self) -> None:
        self._topic.cancel()
        choices = self._choices_for_field()
        if choices.order or choices.stock:  # Else the old ones wait, in case their text comes back.
            self._choices = choices
        _store_choices(self._runner.saved.this_tab, choices)
        self._link, reading = None, None
        fault: Words = ""
        try:
            if link := pasted_link(choices.text, today()):
                self._link, reading = link, Reading(link.deal, how=_link_in_words(link))
            elif choices.text.strip():
                reading = read_pasted(self._game, choices.text, choices)
        except InputError as error:
            fault = error.words
        game = reading.deal.game if reading else self._game
        self._deal = _playable(reading.deal) if reading and not reading.lacks else None
        self._stock = reading.stock if reading else None
        set_text(by_id("own-rules"), say("Cards for {game}", game=game.full_title))
        set_text(
            by_id("own-order"), paragraph([tabletop_of(game).reading_order, letters_on_offer()])
        )
        set_text(by_id("own-error"), fault)
        set_text(by_id("own-reading"), reading.lacks or reading.how if reading else "")
        by_id("own-text").ariaInvalid = str(bool(fault)).lower()
        by_id("own-turn").hidden = not (self._stock and self._deal)
        _offer_orders(reading)
        deal = reading.deal if reading else blank_deal(game)  # so the field does not jump
        _show_table(deal, gives_nothing_away=bool(self._link))
        self._offer_actions()

    def _offer_actions(self) -> None:
        deal, link = self._deal, self._link
        unknown = len(deal.unknown) if deal else 0
        self._say(
            say_count("{count} card is unknown.", "{count} cards are unknown.", unknown)
            if unknown
            else ""
        )
        is_replay = bool(link and link.replay is not None)
        if deal:
            kind = kind_of(deal)
            set_text(by_id("own-play"), say("Open the replay") if is_replay else kind.opens_with)
            by_id("own-gives-up").hidden = bool(link) or not (self._gives_up and kind.counts)
        by_id("own-ready").hidden = deal is None
        by_id("own-watch").hidden = True
        by_id("own-solve").hidden = bool(unknown or link)
        by_id("own-share").hidden = bool(link)


def _table_as_text(session: Session) -> str:
    diagram = diagram_of(session, seen_only=kind_of(session.deal).counts)
    return format_position(session.game, diagram, ranks_only=session.deal.hides_suits)


def _playable(deal: Deal) -> Deal:
    """A table that is under way, or not all known, belongs to a game that lies elsewhere."""
    return as_companion(deal) if deal.outline or deal.unknown else deal


def _stored_choices(store: SafeStore) -> Choices:
    stock = next((one for one in StockOrder if one == store.text(_STOCK_KEY)), None)
    return Choices(store.text(_TEXT_KEY) or "", store.text(_ORDER_KEY) or "", stock)


def _store_choices(store: SafeStore, choices: Choices) -> None:
    for key, value in zip((_TEXT_KEY, _ORDER_KEY, _STOCK_KEY), choices, strict=True):
        if value:
            store.write_disposable(key, str(value))
        else:
            store.remove(key)


def _link_in_words(link: Link) -> Phrase:
    deal = link.deal
    if link.replay is not None:
        return say("A link to a replay.")
    if deal.date:
        return say("A link to the daily deal of {date}.", date=date_name(deal.date))
    if deal.number:
        return say("A link to deal {number}.", number=deal.number)
    return say("A link to cards that were entered by hand.")


def _offer_orders(reading: Reading | None) -> None:
    """Where the text could be either, none is chosen until the player does so."""
    choices = reading.choices if reading else ()
    is_asked = bool(reading and reading.lacks)
    by_id("own-orders").hidden = len(choices) < 2 and not (choices and is_asked)
    select = by_id("own-typed")
    select.replaceChildren()
    titles = {"": say("Choose…")} if is_asked else {}
    for name, title in (titles | {order.name: order.words for order in choices}).items():
        select.append(option := stamp("option", title=title))
        option.value = name


def _show_table(deal: Deal, *, gives_nothing_away: bool) -> None:
    """Typed cards are all shown, to be checked. A link's deal is yet to be played."""
    stock: Cards = ()
    if not gives_nothing_away:
        deal = deal._replace(game=deal.game.dealt_open())
        stock = tabletop_of(deal.game).coming(Session(deal).position)
    while stock and stock[-1] == UNSEEN:
        stock = stock[:-1]
    show_layout(by_id("own-layout"), Session(deal.with_stand_ins()), face_down=deal.unknown)
    show_cards(by_id("own-stock"), stock)
    places, title = deal.places, by_id("own-stock-title")
    size = say_count("Stock: {count} card", "Stock: {count} cards", len(places.stock))
    later_pass = say("pass {number}", number=places.pass_number) if places.pass_number > 1 else ""
    set_text(title, side_by_side(size, later_pass))
    title.hidden = not (stock or (deal.outline and deal.game.shape.stock_size))
