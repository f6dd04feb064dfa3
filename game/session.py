"""A deal, its moves and a cursor: undo, redo and restart for every game."""

from collections.abc import Iterable
from copy import copy
from itertools import filterfalse
from typing import Any, NamedTuple

from .cards import UNSEEN, Card, Cards, left_out, with_blanks
from .deal import Deal
from .errors import IllegalMoveError
from .jobs import Job, complete
from .moves import Move, Moves
from .phrase import paragraph, say
from .rules import Outcome, Tally
from .view import View

_MOVES_PER_SLICE = 100


class Stage(NamedTuple):
    """A position of the line, with what is known on arriving there."""

    position: Any
    tally: Tally
    seen: frozenset[Card]
    last_shown: int
    """The latest stage, up to this one, at which a new card was seen."""
    automatic: bool = False
    """Whether the move that led here followed by itself. Undo does not stop before such a move."""


class Session:
    """`line[i]` leads from `stages[i]` to the next. What lies past `cursor` can be redone."""

    def __init__(self, deal: Deal, moves: Iterable[Move] = ()) -> None:
        self.game = deal.game
        if self.game.has_look_alikes:  # Whoever made the deal, the view must not confuse them.
            deal = deal._replace(layout=self.game.tell_apart(deal.layout))
        self.deal = deal
        self.stages = [_first_stage(deal)]
        self.line: list[Move] = []
        self.cursor = 0
        self._viewed: tuple[Stage, Deal, View[Any]] | None = None
        complete(_play_all(self, moves))

    @property
    def position(self) -> Any:
        return self.stages[self.cursor].position

    @property
    def tally(self) -> Tally:
        return self.stages[self.cursor].tally

    @property
    def moves(self) -> Moves:
        """The moves that lead to the position."""
        return tuple(self.line[: self.cursor])

    @property
    def outcome(self) -> Outcome:
        return Outcome.PLAYING if self.awaits_cards else self.game.outcome(self.position)

    @property
    def awaits_cards(self) -> bool:
        """Whether a card shows that the deal does not know. No move follows until it is named."""
        return UNSEEN in self.stages[self.cursor].seen and not self.game.is_won(self.position)

    @property
    def unnamed(self) -> tuple[int, ...]:
        """The places of the layout whose cards show, but are not known."""
        if not self.awaits_cards:
            return ()
        # Unknown cards all look alike, so blanks are followed through the same moves.
        game, deal = self.game, self.deal._replace(layout=with_blanks(self.deal.layout))
        seen = _first_stage(deal).seen.union(game.showing(game.replay(deal.start, self.moves)))
        return tuple(place for place in self.deal.unknown if deal.layout[place] in seen)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.line)

    def play(self, move: Move, *, automatic: bool = False) -> None:
        """Make a move, which drops the moves that could be redone."""
        if self.awaits_cards:
            raise IllegalMoveError(say("A card is showing that has not been named yet."))
        before = self.stages[self.cursor]
        position = self.game.play(before.position, move)
        move = self.game.name_card(before.position, move)
        tally = self.game.tally(before.tally, before.position, move, position)
        seen, last_shown = before.seen, before.last_shown
        if not seen.issuperset(showing := tuple(self.game.showing(position))):
            seen, last_shown = seen.union(showing), self.cursor + 1
        self.line[self.cursor :] = [move]
        self.cursor += 1
        self.stages[self.cursor :] = [Stage(position, tally, seen, last_shown, automatic)]

    def undo(self) -> None:
        """Take back a move, with all that followed by itself."""
        while self.can_undo:
            self.cursor -= 1
            if not self.stages[self.cursor + 1].automatic:
                break

    def redo(self) -> None:
        while self.can_redo:
            self.cursor += 1
            if not (self.can_redo and self.stages[self.cursor + 1].automatic):
                break

    def seek(self, cursor: int) -> None:
        if not 0 <= cursor <= len(self.line):
            raise IndexError(f"There is no position {cursor} in {len(self.line)} moves.")
        self.cursor = cursor

    def restart(self) -> None:
        """Back to the deal. The moves can still be redone."""
        self.seek(0)

    def snapshot(self) -> "Session":
        """The game up to the cursor, as a session that later play leaves alone."""
        other = copy(self)
        other.stages, other.line = self.stages[: self.cursor + 1], self.line[: self.cursor]
        return other

    def view(self, cursor: int | None = None) -> View[Any]:
        """What the player knew after so many moves; by default, now."""
        cursor = self.cursor if cursor is None else cursor
        stage, viewed = self.stages[cursor], self._viewed  # A tap asks for it several times.
        if not (viewed and viewed[0] is stage and viewed[1] is self.deal):
            viewed = self._viewed = stage, self.deal, self._view(cursor)
        return viewed[2]

    def _view(self, cursor: int) -> View[Any]:
        stage = self.stages[cursor]
        seen, since = stage.seen, tuple(self.line[stage.last_shown : cursor])

        def hide(card: Card) -> Card:
            return card if card in seen else UNSEEN

        position = anchor = self.game.relabel(stage.position, hide)
        if since:
            anchor = self.game.relabel(self.stages[stage.last_shown].position, hide)
        unseen, gone = self._unseen(seen), len(self.deal.unnamed_gone)
        if len(unseen) == gone:  # Nothing is hidden any more, so these are the ones that have gone.
            unseen, gone = (), 0
        return View(
            self.game,
            position=position,
            unseen=unseen,
            anchor=anchor,
            since=since,
            layout=tuple(map(hide, self.deal.layout)),
            outline=self.deal.outline,
            unnamed_gone=gone,
        )

    def _unseen(self, seen: frozenset[Card]) -> Cards:
        if self.game.has_look_alikes:
            return left_out(seen, self.game.deck)
        return tuple(filterfalse(seen.__contains__, self.game.deck))  # The same, and quicker.


def _first_stage(deal: Deal) -> Stage:
    game, start, outline = deal.game, deal.start, deal.outline
    seen = list(game.showing(start))
    if game.is_open:
        gone = deal.unnamed_gone
        seen += (card for place, card in enumerate(deal.layout) if place not in gone)
    elif outline and outline.knows_stock:
        seen += (deal.layout[place] for place in outline.stock)
    turnovers = outline.pass_number - 1 if outline else 0
    return Stage(start, Tally(turnovers=turnovers), frozenset(seen), 0)


def replay_session(deal: Deal, moves: Iterable[Move]) -> Job[Session]:
    """`Session(deal, moves)` as a job, since a link may hold thousands of moves."""
    session = Session(deal)
    yield from _play_all(session, moves)
    return session


def _play_all(session: Session, moves: Iterable[Move]) -> Job[None]:
    for count, move in enumerate(moves, 1):
        try:
            session.play(move)
        except IllegalMoveError as error:
            fault = say("Move {number} ({move}) is not legal.", number=count, move=move)
            raise IllegalMoveError(paragraph([fault, error.words])) from None
        if count % _MOVES_PER_SLICE == 0:
            yield None
