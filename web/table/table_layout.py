"""All that the page knows of a game's looks and words: one `TableLayout` for each family."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from game.cards import Card, Cards
from game.moves import Move
from game.rules import Tally
from game.view import View
from game.wording.language import say

from .scene import Caption, NoticePlace, Room, Slot, Sprite


class Arrangement(NamedTuple):
    unit: float
    """A card's width, in pixels."""
    sprites: Iterable[Sprite]
    """A card that has left the table has none."""
    slots: Iterable[Slot] = ()
    captions: tuple[Caption, ...] = ()
    notice: NoticePlace = NoticePlace()


class Feat(NamedTuple):
    """A step towards the win that deserves a cheer, such as a cleared peak."""

    words: str
    order: int = 1
    """The later ones of a game sound grander."""
    is_at_target: bool = False
    """Whether it shows where the card lands, and not where it lay."""


class TableLayout(NamedTuple):
    """Where it says `Any`, the family's own rule set and position are meant."""

    family: str
    tip: str
    """The one line that tells a first-time player what to do."""
    reading_order: str
    """The order in which to type a deal's cards."""
    arrange: Callable[[Any, Any, Tally, Room], Arrangement]
    best_move: Callable[[Any, Any, Card], Move | None]
    """What a tap on the card does."""
    name_move: Callable[[Move], str]
    """A card's move as a label, such as `8♥ to column 3`."""
    tell_move: Callable[[Move], str]
    """The same as a sentence, for a screen reader."""
    why_lost: Callable[[Any], str]
    traditional_result: Callable[[Any], str] | None = None
    """For a game that is scored by its cards left: a sentence on the final position. The header
    then counts those cards."""
    why_certain: str = ""
    """Beside the offer to finish, in a game that has one."""
    tell_draw: Callable[[Any, str], str] = lambda _, cards: say("Drew {cards}.", cards=cards)
    """For a screen reader, from the position before a draw and the cards that it showed."""
    freed: Callable[[Any, Any], Cards] = lambda _before, _after: ()
    """For a screen reader: the cards that a move brought into play, also if they showed before."""
    why_stuck: Callable[[Card], str] = lambda card: say(
        "The {card} has nowhere to go.", card=card.label
    )
    coming: Callable[[Any], Cards] = lambda _: ()
    """The stock, in the order in which it is turned."""
    feat: Callable[[Any, Any], Feat | None] = lambda _before, _after: None
    """What was achieved between two positions."""
    recall: Callable[[View[Any]], str] = lambda _: ""
    """For a puzzle: what a player would remember of the cards that are out of sight."""
    usual_target: str = ""
    """The pile for a move that names none."""
