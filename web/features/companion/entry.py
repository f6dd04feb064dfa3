"""Which card the player is asked for, what an answer does, and how the game stands in words."""

from game.cards import Card, Cards
from game.companion import clashing_places, forget_card, name_card, notes_of
from game.deal import Deal
from game.diagram import Part, PositionError
from game.errors import InputError
from game.phrase import Phrase, Words, say, say_count
from game.positions import deal_from
from game.session import Session
from game.solving import Verdict
from game.text.links import Link, link_to
from web.play.game_runner import GameRunner
from web.signal import Signal

from .dealt_places import location_of


class CardEntry:
    def __init__(self, runner: GameRunner) -> None:
        self._runner = runner
        self.correcting: int | None = None
        """A dealt place that the player has chosen. It goes before those that are unnamed."""
        self.just_entered: list[int] = []
        """The places that were asked for and answered in this position."""
        self.goes_on: Signal[int] = Signal()
        """Sent with the next place, while the cards that have gone are named one after another."""
        self._counted: tuple[object, tuple[int, ...]] = (None, ())

    @property
    def wanted(self) -> tuple[int, ...]:
        """The dealt places to ask for, in order."""
        session = self._runner.session
        if self.correcting is not None:
            return (self.correcting,) if self.is_correcting else session.deal.unnamed_gone
        if (moment := (session.deal, session.moves)) != self._counted[0]:
            self._counted = moment, session.unnamed
        return self._counted[1]

    @property
    def is_correcting(self) -> bool:
        return self.correcting not in (None, *self._runner.session.deal.unnamed_gone)

    @property
    def is_naming_gone(self) -> bool:
        return self.correcting is not None and not self.is_correcting

    @property
    def can_take_back(self) -> bool:
        """While the cards that have gone are named, only one of those."""
        if self.is_naming_gone:
            return not set(self.just_entered[-1:]).isdisjoint(self._runner.session.deal.places.gone)
        return self.is_correcting or bool(self.just_entered)

    def start_afresh(self) -> None:
        self.correcting, self.just_entered = None, []

    def rivals(self, card: Card) -> tuple[int, ...]:
        """Where the card is in use, if that leaves none for the place that is asked for."""
        return clashing_places(self._runner.session.deal, self.wanted[0], card)

    def fitting(self) -> Cards:
        deal = self._runner.session.deal
        return deal.game.deck if self.is_correcting else cards_that_fit(deal, self.wanted[0])

    def enter(self, card: Card, instead_of: int | None = None) -> None:
        """Raises `PositionError` if it does not fit the others of its column."""
        place = self.wanted[0]
        self._revise(name_card(self._runner.session, place, card, instead_of), [place])

    def insist(self, card: Card, instead_of: int | None = None) -> None:
        """The other face-up cards of its column are asked for again."""
        session, place = self._runner.session, self.wanted[0]
        places, pile = session.deal.places, location_of(session.deal, place).pile
        for other in places.table[pile][places.face_down[pile] if places.face_down else 0 :]:
            session = session if other is None else forget_card(session, other)
        self._revise(name_card(session, place, card, instead_of), [])

    def enter_all(self, cards: Cards) -> None:
        """For the wanted places in turn. If one card cannot be taken, none is."""
        places = self.wanted
        if len(cards) > len(places):
            raise InputError(
                say_count(
                    "That is {typed} cards, and only one is asked for.",
                    "That is {typed} cards, and only {count} are asked for.",
                    len(places),
                    typed=len(cards),
                )
            )
        session = self._runner.session
        for place, card in zip(places, cards, strict=False):
            if clashing_places(session.deal, place, card):
                raise InputError(in_use(card, session))
            session = name_card(session, place, card)
        self._revise(session, list(places[: len(cards)]))

    def take_back(self) -> None:
        """Forgets the card that is being corrected, or else the latest one entered."""
        place = self.wanted[0] if self.is_correcting else self.just_entered.pop()
        self._revise(forget_card(self._runner.session, place), [])

    def _revise(self, session: Session, answered: list[int]) -> None:
        is_naming_gone = self.is_naming_gone
        self.just_entered = [] if self.is_correcting else self.just_entered + answered
        self.correcting = None
        self._runner.revise(lambda _: session)
        if is_naming_gone and not self.wanted and (rest := self._runner.session.deal.unnamed_gone):
            self.goes_on.send(rest[0])


def cards_that_fit(deal: Deal, place: int) -> Cards:
    """In a run of the table that the game began from, that is few."""
    game = deal.game
    if not (deal.outline and game.needs_suits and location_of(deal, place).part is Part.TABLE):
        return game.deck

    def fits(card: Card) -> bool:
        layout = (*deal.layout[:place], card, *deal.layout[place + 1 :])
        return not game.fault_in_piles(deal._replace(layout=layout).diagram)

    return tuple(filter(fits, dict.fromkeys(game.deck)))


def in_use(card: Card, session: Session) -> Phrase:
    if session.game.suits_matter:
        return say_count(
            "The {card} is in the game already.",
            "The {card} is in the game {count:words} times already.",
            session.game.deck.count(card),
            card=card,
        )
    return say("All four {card:ranks} are in the game already.", card=card)


def slip_in(deal: Deal) -> Words:
    """Why the table that the game began from cannot be right, going by the cards named since."""
    try:
        if deal.outline:
            deal_from(deal.game, deal.diagram)
    except PositionError as error:
        return error.words
    return ""


def what_is_known(session: Session, verdict: Verdict) -> Phrase:
    if not session.game.has_luck and verdict is not Verdict.UNKNOWN:
        is_winnable = verdict is Verdict.WINNABLE
        return say("You can win from here.") if is_winnable else say("No win is left.")
    if verdict is Verdict.WINNABLE:
        return say("All cards that matter are known: you can win.")
    if verdict is Verdict.UNWINNABLE:
        return say("All cards that matter are known: no win is left.")
    if count := len(session.deal.unknown):
        return say_count("One card is still unknown.", "{count} cards are still unknown.", count)
    return say("Every card in play is known.")


def gone_so_far(deal: Deal) -> Words:
    """Since the table does not show them."""
    named = sorted(card for card in deal.diagram.gone if card.rank)
    labels = (card.label[:-1] if deal.hides_suits else card.label for card in named)
    return say("So far: {cards}", cards=" ".join(labels)) if named else ""


def wound_back(session: Session) -> Words:
    """Where a card has become unknown, and the table stands at the move that first showed it."""
    notes = notes_of(session.deal)
    if not (session.awaits_cards and notes.waiting and notes.resume_at > session.cursor):
        return ""
    if not session.cursor:
        return say("The table is back at the start for now. No move is lost.")
    return say("The table is back at move {move} for now. No move is lost.", move=session.cursor)


def held_up(session: Session) -> tuple[Phrase, Phrase] | None:
    """A title and a text, where the line ends at a move that a correction has made illegal."""
    waiting = notes_of(session.deal).waiting
    if not waiting or session.can_redo or session.awaits_cards:
        return None
    return (
        say("Move {number} no longer fits", number=session.cursor + 1),
        say_count(
            "It is kept: correct another card and it comes back. Or play on from here.",
            "{count} moves are kept: correct another card and they come back. "
            "Or play on from here.",
            len(waiting),
        ),
    )


def link_to_share(deal: Deal, in_hand: Session) -> Link:
    """The game in hand goes with its moves."""
    return link_to(in_hand) if deal == in_hand.deal else Link(deal)
