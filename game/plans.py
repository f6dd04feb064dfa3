"""Plans: where one ends, how two differ, and the words for the moves that they begin with.

A *plan* is the moves from a position up to the next unseen card. Each game's `hint/reasons.py`
lists the differences that it can find between a better plan and a worse one.
"""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from .cards import ACE, UNSEEN, Card, Cards
from .moves import COLUMN_NAMES, Moves
from .phrase import Phrase, say
from .rules import AnyGame, P
from .themes import CLOSE_CALL, Lesson

G = TypeVar("G", bound=AnyGame)


def up_to_new_card(
    game: AnyGame, position: Any, line: Moves, known: Iterable[Card] | None = None
) -> Moves:
    """The line, as far as a move that wins, or shows a card that is unseen or not `known`."""
    old = None if known is None else set(known)
    for count, move in enumerate(line, 1):
        position = game.play(position, move)
        showing = set(game.showing(position))
        is_new = UNSEEN in showing or (old is not None and not showing <= old)
        if is_new or game.is_won(position):
            return line[:count]
    return line


class Plan(NamedTuple, Generic[P]):
    """As it has been played."""

    moves: Moves
    end: P

    @property
    def cards(self) -> Cards:
        """Those that it moves."""
        return tuple(card for move in self.moves for card in move.cards)


class Choice(Generic[G, P]):
    """Between a better plan and a worse one, in one position."""

    def __init__(self, game: G, position: P, unseen: Cards, better: Moves, worse: Moves) -> None:
        self.game, self.position, self.unseen = game, position, unseen
        self.better: Plan[P] = Plan(better, game.replay(position, better))
        self.worse: Plan[P] = Plan(worse, game.replay(position, worse))

    @property
    def taken(self) -> list[Card]:
        """The cards that only the better plan moves."""
        return [card for card in self.better.cards if card not in self.worse.cards]

    @property
    def kept(self) -> list[Card]:
        """The cards that only the worse plan moves."""
        return [card for card in self.worse.cards if card not in self.better.cards]

    def lesson(self, differences: Iterable[Callable[["Choice[G, P]"], Lesson | None]]) -> Lesson:
        """The first of these differences that holds."""
        for difference in differences:
            if lesson := difference(self):
                return lesson
        return CLOSE_CALL


def why_better(lesson: Lesson) -> Phrase:
    """What follows "leave it for now" in a hint."""
    return lesson.difference or say("That way you should win more often.")


class MoveWords(NamedTuple):
    """How a plan begins. Each form is a whole sentence."""

    title: Phrase
    """`Put the 8♥ on the 9♣`"""
    deed: Phrase
    """`You put the 8♥ on the 9♣.`"""
    missed: Phrase
    """`You could have put the 8♥ on the 9♣.`"""
    warning: Phrase
    """`Don’t put the 8♥ on the 9♣.`"""
    builds: tuple[Card, Card] | None = None
    """The card that moves and the one that it covers, if the words name both."""


DRAW_FROM_STOCK = MoveWords(
    say("Draw from the stock"),
    say("You drew from the stock."),
    say("You could have drawn from the stock."),
    say("Don’t draw from the stock."),
)
TURN_WASTE_OVER = MoveWords(
    say("Turn the waste over"),
    say("You turned the waste over."),
    say("You could have turned the waste over."),
    say("Don’t turn the waste over."),
)


def draw_until(card: Card) -> MoveWords:
    return MoveWords(
        say("Draw until the {card} is on top", card=card),
        say("You drew until the {card} was on top.", card=card),
        say("You could have drawn until the {card} was on top.", card=card),
        say("Don’t draw on to the {card}.", card=card),
    )


def put_on(card: Card, target: Card) -> MoveWords:
    return MoveWords(
        say("Put the {card} on the {target}", card=card, target=target),
        say("You put the {card} on the {target}.", card=card, target=target),
        say("You could have put the {card} on the {target}.", card=card, target=target),
        say("Don’t put the {card} on the {target}.", card=card, target=target),
        builds=(card, target),
    )


def into_the_empty_column(card: Card) -> MoveWords:
    return MoveWords(
        say("Put the {card} in the empty column", card=card),
        say("You put the {card} in the empty column.", card=card),
        say("You could have put the {card} in the empty column.", card=card),
        say("Don’t put the {card} in the empty column.", card=card),
    )


def send_up(card: Card) -> MoveWords:
    return MoveWords(
        say("Send the {card} up to its foundation", card=card),
        say("You sent the {card} up.", card=card),
        say("You could have sent the {card} up.", card=card),
        say("Don’t send the {card} up.", card=card),
    )


def why_safe(card: Card) -> Phrase:
    """For a card that no other can need, where columns are built in alternating colours."""
    if card.rank <= ACE + 1:
        return say("You never need {card:ranks} in the columns.", card=card)
    lower = Card(card.rank - 1, card.suit)
    if card.red:
        return say("You no longer need it: both black {lower:ranks} are up.", lower=lower)
    return say("You no longer need it: both red {lower:ranks} are up.", lower=lower)


class HidingPlace(NamedTuple):
    """Where an unseen card lay."""

    sentence: Phrase
    is_in_stock: bool = False


def face_down_in(card: Card, columns: Iterable[Cards]) -> HidingPlace:
    """`columns` are the face-down parts, from the left."""
    column = next(name for name, down in zip(COLUMN_NAMES, columns, strict=False) if card in down)
    return HidingPlace(
        say("The {card} was face down in column {column}.", card=card, column=column)
    )


def in_the_talon(card: Card, stock: Cards) -> HidingPlace:
    if card not in stock:
        return HidingPlace(say("The {card} was buried in the waste.", card=card))
    if card == stock[0]:
        sentence = say("The {card} was next in the stock.", card=card)
    else:
        depth = stock.index(card) + 1
        sentence = say(
            "The {card} was {depth:words} cards deep in the stock.", card=card, depth=depth
        )
    return HidingPlace(sentence, is_in_stock=True)
