"""What the table needs of a game. Each family has a module of its name beside this one."""

from importlib import import_module
from typing import Any, Protocol, cast

from game.cards import Card, Cards
from game.moves import Move
from game.rules import AnyGame, Tally

from .scene import Room, Scene


class Layout(Protocol):
    TIP: str
    """The one line that tells a first-time player what to do."""
    READING_ORDER: str
    """The order in which to type a deal's cards."""

    def scene(self, game: Any, position: Any, tally: Tally, room: Room) -> Scene: ...

    def best_move(self, game: Any, position: Any, card: Card) -> Move | None:
        """What a tap on the card does."""

    def coming(self, position: Any) -> Cards:
        """The stock, in the order in which it is turned."""

    def why_lost(self, position: Any) -> str: ...


def layout_for(game: AnyGame) -> Layout:
    return cast("Layout", import_module(f".{game.family}", __package__))
