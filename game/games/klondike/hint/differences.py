"""What tells two Klondike plans apart, read off the position.

What the worse plan's first card move spoils comes first, then what the better plan gains.
"""

from collections.abc import Iterator
from typing import cast

from ....cards import DECK, KING, UNSEEN, Card
from ....moves import DRAW, Moves
from ....themes import CLOSE_CALL, Lesson
from .. import facts, themes
from ..packed.steps import Leg, is_hop, target_of
from ..position import COLUMNS, FOUNDATION, KlondikePosition
from ..rules import Klondike


class _ColumnsPlan:
    def __init__(self, game: Klondike, position: KlondikePosition, moves: Moves) -> None:
        self.plays: list[Leg] = []
        """Its card moves, but for hops."""
        for move in moves:
            before, position = position, game.play(position, move)
            if move != DRAW and not is_hop(before, move):
                self.plays.append(Leg(before, move, position, 0))
        self.end = position
        self.talon = {*position.waste, *position.stock} - {UNSEEN}
        self.tops = [up[-1] for _, up in position.columns if up]
        self.empty_columns = sum(not up for _, up in position.columns)

    def is_home(self, card: Card) -> bool:
        return self.end.foundations[card.suit] >= card.rank

    def is_built(self, card: Card) -> bool:
        """Whether it lies on a face-up card or, as a king, on nothing."""
        return self.end.column_of(card) is not None and self.end.is_hop(card)

    def is_placed(self, card: Card) -> bool:
        return self.is_home(card) or self.is_built(card)

    def has_place_for(self, card: Card) -> bool:
        return any(column.accepts(card) for column in self.end.columns)


def lesson(game: Klondike, position: KlondikePosition, better: Moves, worse: Moves) -> Lesson:
    return next(_ColumnsPair(game, position, better, worse).lessons(), CLOSE_CALL)


def _card(leg: Leg) -> Card:
    return cast("Card", leg.move.card)


def _of_rank_and_colour(rank: int, red: bool) -> list[Card]:
    return [card for card in DECK if card.rank == rank and card.red == red]


class _ColumnsPair:
    def __init__(
        self, game: Klondike, position: KlondikePosition, better: Moves, worse: Moves
    ) -> None:
        self._game, self._position = game, position
        self._better, self._worse = (
            _ColumnsPlan(game, position, better),
            _ColumnsPlan(game, position, worse),
        )
        self._starts_with_a_play = bool(worse) and worse[0] != DRAW

    def lessons(self) -> Iterator[Lesson]:
        plays = self._worse.plays
        for leg in plays[: self._starts_with_a_play]:
            yield from self._spoilt_by(leg, surely=True)
        yield from self._turns_up()
        yield from self._uses_the_stock()
        if self._better.empty_columns > self._worse.empty_columns:
            yield Lesson(themes.KINGS, facts.MoreEmptyColumns())
        yield from self._waits()
        for leg in plays:
            yield from self._spoilt_by(leg, surely=False)

    def _spoilt_by(self, leg: Leg, *, surely: bool) -> Iterator[Lesson]:
        """Nearly any build takes a place from its twin. `surely` asks that the twin needs it."""
        card, better, worse = _card(leg), self._better, self._worse
        if leg.move.to == FOUNDATION:
            if worse.is_home(card) and not better.is_home(card) and card.rank > 2:
                yield from self._keeps_down(card)
        elif worse.is_built(card) and not better.is_placed(card):
            if card.rank == KING:
                yield from self._saves_the_column(card)
            else:
                yield from self._keeps_the_place(card, cast("Card", target_of(*leg[:2])), surely)

    def _keeps_down(self, card: Card) -> Iterator[Lesson]:
        lower = _of_rank_and_colour(card.rank - 1, not card.red)
        waiting = [other for other in lower if not self._worse.is_placed(other)]
        for other in sorted(waiting, key=self._better.is_built, reverse=True):
            if not (self._worse.has_place_for(other) or self._better.is_home(other)):
                yield Lesson(themes.FOUNDATION_WAITS, facts.KeepsDown(card, other))

    def _saves_the_column(self, king: Card) -> Iterator[Lesson]:
        for other in map(_card, self._better.plays):
            if other.rank == KING and other.red != king.red and self._better.is_built(other):
                yield from self._suits_a_queen(other, king)
        if self._better.empty_columns > self._worse.empty_columns:
            yield Lesson(themes.KINGS, facts.KeepsColumnEmpty(king))

    def _suits_a_queen(self, king: Card, other: Card) -> Iterator[Lesson]:
        queens = _of_rank_and_colour(KING - 1, not king.red)
        for queen in sorted(queens, key=self._better.is_built, reverse=True):
            is_waiting = self._better.end.column_of(queen) is not None
            is_shut_out = not (self._worse.is_placed(queen) or self._worse.has_place_for(queen))
            if is_waiting and is_shut_out and not self._worse.is_placed(king):
                yield Lesson(themes.KINGS, facts.OtherKing(king, queen, other))

    def _keeps_the_place(self, card: Card, target: Card, surely: bool) -> Iterator[Lesson]:
        better, worse = self._better, self._worse
        (twin,) = (other for other in _of_rank_and_colour(card.rank, card.red) if other != card)
        is_shut_out = not worse.is_placed(twin) and not worse.has_place_for(twin)
        may_wait = twin in better.talon or (
            better.end.column_of(twin) is None and UNSEEN in self._position.stock
        )
        is_kept = better.has_place_for(twin) and not (surely and may_wait)
        if is_shut_out and (better.is_built(twin) or is_kept):
            yield Lesson(themes.KEEP_PLACES, facts.KeepsPlace(twin, card))
        if better.is_home(target) and not worse.is_home(target):
            yield Lesson(themes.KEEP_PLACES, facts.SendsUpInstead(target, card))

    def _turned_column(self, plan: _ColumnsPlan) -> int | None:
        pairs = enumerate(zip(self._position.columns, plan.end.columns, strict=True))
        return next((at for at, (old, new) in pairs if len(new.down) < len(old.down)), None)

    def _turns_up(self) -> Iterator[Lesson]:
        ours, theirs = self._turned_column(self._better), self._turned_column(self._worse)
        if ours is None:
            return
        if theirs is None:
            yield Lesson(themes.TURN_UP, facts.AloneTurnsUp(COLUMNS[ours]))
            return
        more, fewer = (len(self._position.columns[at].down) for at in (ours, theirs))
        if more > fewer:
            yield Lesson(themes.DEEP_COLUMN, facts.DigsDeeper(COLUMNS[ours], more, fewer))

    def _uses_the_stock(self) -> Iterator[Lesson]:
        better, worse = self._better, self._worse
        if self._game.stock_is_free:
            return
        if (better.end.turnovers_left or 0) > (worse.end.turnovers_left or 0):
            yield Lesson(themes.USE_WASTE, facts.KeepsPass())
        ours, theirs = self._shown_by_drawing(better), self._shown_by_drawing(worse)
        for card in map(_card, better.plays):
            if card in worse.talon and card not in theirs:
                yield Lesson(themes.USE_WASTE, facts.PlaysInTime(card, is_buried=True))
        for card in sorted((ours - theirs) & worse.talon):
            if self._game.draw > 1 and (better.end.can_go_up(card) or better.has_place_for(card)):
                yield Lesson(themes.STOCK_ORDER, facts.KeepsInReach(card))
        if better.talon - worse.talon:
            return
        for card in map(_card, better.plays):
            if card in worse.talon:
                yield Lesson(themes.USE_WASTE, facts.PlaysInTime(card, is_buried=False))

    def _shown_by_drawing(self, plan: _ColumnsPlan) -> set[Card]:
        """The cards that come to the top of the waste, in the rest of this pass and the next."""
        position, has_turned_over = plan.end, False
        tops = set(position.waste[-1:])
        while position.can_draw and (position.stock or not has_turned_over):
            has_turned_over |= not position.stock
            position = self._game.play(position, DRAW)
            tops.update(position.waste[-1:])
        return tops

    def _waits(self) -> Iterator[Lesson]:
        """The better plan leaves a card in the stock, which can be gone through again."""
        better, worse = self._better, self._worse
        if self._game.passes is not None:
            return
        taken = [card for card in map(_card, worse.plays[:1]) if card in better.talon]
        is_looking = better.end.stock.count(UNSEEN) < worse.end.stock.count(UNSEEN)
        if taken and self._game.stock_is_free:
            yield Lesson(themes.PATIENCE, facts.LeavesInStock(taken[0]))
        elif taken and UNSEEN in self._position.stock:
            yield Lesson(themes.STOCK_ORDER, facts.KeepsOrder(taken[0]))
        elif is_looking and worse.plays:
            yield Lesson(themes.PATIENCE, facts.LooksFirst())
