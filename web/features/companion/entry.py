"""Which card the player is asked for, what an answer does, and how the game stands in words."""

from functools import partial

from game.cards import Card, Cards
from game.companion import clashing_places, forget_card, name_card, notes_of
from game.deal import Deal
from game.errors import InputError
from game.phrase import Phrase, Words, say, say_count
from game.session import Session
from game.solving import Verdict
from game.text.links import Link, link_to
from web.play.game_runner import GameRunner


class CardEntry:
    def __init__(self, runner: GameRunner) -> None:
        self._runner = runner
        self.correcting: int | None = None
        """A dealt place that the player has chosen. It goes before those that are unnamed."""
        self.just_entered: list[int] = []
        """The places that were asked for and answered in this position."""
        self._counted: tuple[object, tuple[int, ...]] = (None, ())

    @property
    def wanted(self) -> tuple[int, ...]:
        """The dealt places to ask for, in order."""
        if self.correcting is not None:
            return (self.correcting,)
        session = self._runner.session
        if (moment := (session.deal, session.moves)) != self._counted[0]:
            self._counted = moment, session.unnamed
        return self._counted[1]

    def start_afresh(self) -> None:
        self.correcting, self.just_entered = None, []

    def rivals(self, card: Card) -> tuple[int, ...]:
        """Where the card is in use, if that leaves none for the place that is asked for."""
        return clashing_places(self._runner.session.deal, self.wanted[0], card)

    def enter(self, card: Card, instead_of: int | None = None) -> None:
        place = self.wanted[0]
        self._answered([place])
        self._runner.revise(partial(name_card, place=place, card=card, instead_of=instead_of))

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
        self._answered(list(places[: len(cards)]))
        self._runner.revise(lambda _: session)

    def take_back(self) -> None:
        """Forgets the card that is being corrected, or else the latest one entered."""
        place = self.just_entered.pop() if self.correcting is None else self.correcting
        self.correcting = None
        self._runner.revise(partial(forget_card, place=place))

    def _answered(self, places: list[int]) -> None:
        self.just_entered = [] if self.correcting is not None else self.just_entered + places
        self.correcting = None


def in_use(card: Card, session: Session) -> Phrase:
    if session.game.suits_matter:
        return say("The {card} is in the game already.", card=card)
    return say("All four {card:ranks} are in the game already.", card=card)


def what_is_known(session: Session, verdict: Verdict) -> Phrase:
    if verdict is Verdict.WINNABLE:
        return say("All cards that matter are known: you can win.")
    if verdict is Verdict.UNWINNABLE:
        return say("All cards that matter are known: no win is left.")
    if count := len(session.deal.unknown):
        return say("{count} cards are still unknown.", count=count)
    return say("Every card is known.")


def wound_back(session: Session) -> Words:
    """Where a card has become unknown, and the table stands at the move that first showed it."""
    notes = notes_of(session.deal)
    if not (session.awaits_cards and notes.waiting and notes.resume_at > session.cursor):
        return ""
    if not session.cursor:
        return say("The table is back at the deal for now. No move is lost.")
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
