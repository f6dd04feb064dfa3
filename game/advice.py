"""Hints and players. Each family has a `hint` and a `simple` module, and both see only a view."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, NamedTuple, Protocol, cast

from .jobs import Job, complete
from .moves import Move, Moves
from .phrase import Phrase, paragraph, say
from .plans import up_to_new_card
from .session import Session
from .view import View


@dataclass(frozen=True)
class Advice:
    """What to do next, and why. With no moves, nothing useful is left."""

    moves: Moves
    """The plan from the present position, at most up to the next unseen card."""
    title_phrase: Phrase
    """`Put the 8♥ on the 9♣`"""
    reason_phrase: Phrase
    """Each of its sentences is true of the position."""
    ahead: Moves = ()
    """The known cards with which a streak then goes on, unless the new card changes the plan."""

    @property
    def title(self) -> str:
        return str(self.title_phrase)

    @property
    def reason(self) -> str:
        return str(self.reason_phrase)

    @property
    def move(self) -> Move | None:
        return self.moves[0] if self.moves else None


class Hinter(Protocol):
    """What a family's `hint` module offers."""

    def advise(self, view: View[Any]) -> Job[Advice]:
        """It offers no move where the family's `dead_end` calls the game lost."""


class SimplePlayer(Protocol):
    """What a family's `simple` module offers: the yardstick for the hint."""

    def choose(self, view: View[Any]) -> Move | None:
        """The next move, or None to give up."""


def hint(view: View[Any]) -> Advice:
    return complete(find_hint(view))


def find_hint(view: View[Any]) -> Job[Advice]:
    """The hint as a job, for a caller that has other things to do meanwhile."""
    hinter = cast("Hinter", view.game.load("hint"))
    yield None
    advice = yield from hinter.advise(view)
    return _from_a_position(view, advice) if view.outline and advice.moves else advice


def _from_a_position(view: View[Any], advice: Advice) -> Advice:
    """There a plan may also show a card by uncovering it in the waste."""
    moves = up_to_new_card(view.game, view.position, advice.moves)
    if view.unnamed_gone and _hangs_on_hidden_cards(view, moves):
        remark = say("The hint would be better if it knew which cards have gone.")
        advice = replace(advice, reason_phrase=paragraph([advice.reason_phrase, remark]))
    return replace(advice, moves=moves)


def _hangs_on_hidden_cards(view: View[Any], moves: Moves) -> bool:
    """Not if there is no other move, or if these win."""
    game = view.game
    has_a_choice = len(game.legal_moves(view.position)) > 1
    return has_a_choice and not game.is_won(reduce(game.play, moves, view.position))


class ChosenLine(NamedTuple):
    moves: Moves
    work: float
    """The positions that it took to choose, whether or not the answer was remembered."""


def keep_to_line(
    view: View[Any], choose: Callable[[Any], Job[ChosenLine]], allowance: float
) -> Job[Moves]:
    """What is left of the line chosen when a card last showed, or where the player left it.

    Once the lines that the player left have cost the allowance, it chooses for the present
    position. That cannot loop in a game whose moves cannot be taken back.
    """
    position, work = view.anchor, 0.0
    line: Moves = ()
    for move in view.since:
        if not line:
            if work >= allowance:
                break
            line, cost = yield from choose(position)
            work += cost
        line = line[1:] if line[0] == move else ()
        position = view.game.play(position, move)
    return line or (yield from choose(view.position)).moves


def simple_move(view: View[Any]) -> Move | None:
    return cast("SimplePlayer", view.game.load("simple")).choose(view)


def _by_the_hint(view: View[Any]) -> Job[Move | None]:
    return (yield from find_hint(view)).move


def _by_simple_rules(view: View[Any]) -> Job[Move | None]:
    yield None
    return simple_move(view)


PLAYERS: Mapping[str, Callable[[View[Any]], Job[Move | None]]] = {
    "hint": _by_the_hint,
    "simple": _by_simple_rules,
}

_ABSURD_LENGTH = 5_000


def autoplay(session: Session, player: str) -> Job[bool]:
    """Plays on in the session until the player has no move to offer. The answer: did it win?

    The player is asked anew for every move, as by somebody who keeps pressing Hint.
    """
    choose = PLAYERS[player]
    for _ in range(_ABSURD_LENGTH):
        if session.game.is_won(session.position):
            return True
        move = yield from choose(session.view())
        if move is None:
            return False
        session.play(move)
        yield None
    raise AssertionError(f"The {player} player is going round in circles in {session.game.name}.")
