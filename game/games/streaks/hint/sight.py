"""The streaks that can be played on the cards in sight."""

from functools import cache, lru_cache
from typing import NamedTuple

from ....cards import UNSEEN, Cards
from ....jobs import Job
from ....moves import DRAW, Move, Moves
from ..rules import StreakGame, StreakPosition

RANKS = 13
UNKNOWN = UNSEEN.rank - 1

MOST_GLIMPSED = 3
"""Of the unknown cards that a streak has turned up, so many are counted."""

MOST_STREAKS = 4_000
"""Past so many, one more is listed for each first card and length, so that long ones remain."""

_STREAKS_PER_SLICE = 64


class Sight(NamedTuple):
    """A view, cut down to what bears on winning. Ranks count from 0."""

    game: StreakGame
    board: int
    """As a mask."""
    ranks: tuple[int, ...]
    """By place; UNKNOWN where the card has not been seen, or is gone."""
    unseen: tuple[int, ...]
    """How many cards of each rank."""
    stock: int
    top: int
    gone: int = 0
    """So many of the unseen cards have gone unnamed, and will never show."""

    @property
    def to_come(self) -> tuple[float, ...]:
        """How many cards of each rank can be expected to show."""
        return _expected(self.unseen, self.gone) if self.gone else self.unseen

    def after_draw(self, rank: int) -> "Sight":
        return self._replace(unseen=self._unseen_but(rank), stock=self.stock - 1, top=rank)

    def after_turning_up(self, place: int, rank: int) -> "Sight":
        ranks = (*self.ranks[:place], rank, *self.ranks[place + 1 :])
        return self._replace(ranks=ranks, unseen=self._unseen_but(rank))

    def _unseen_but(self, rank: int) -> tuple[int, ...]:
        return (*self.unseen[:rank], self.unseen[rank] - 1, *self.unseen[rank + 1 :])


@lru_cache(maxsize=256)
def _expected(unseen: tuple[int, ...], gone: int) -> tuple[float, ...]:
    """In eighths of a card, so that the network can remember its rows."""
    share = 1 - gone / sum(unseen)
    return tuple(round(8 * share * count) / 8 for count in unseen)


def sight_of(game: StreakGame, position: StreakPosition, unseen: Cards) -> Sight:
    counts = [0] * RANKS
    for card in unseen:
        counts[card.rank - 1] += 1
    return Sight(
        game=game,
        board=sum(1 << place for place, card in enumerate(position.table) if card),
        ranks=tuple(card.rank - 1 if card else UNKNOWN for card in position.table),
        unseen=tuple(counts),
        stock=len(position.stock),
        top=position.waste[-1].rank - 1,
        gone=max(len(unseen) - len(position.stock) - position.table.count(UNSEEN), 0),
    )


@cache
def followers(game: StreakGame, top: int) -> tuple[int, ...]:
    return tuple(rank - 1 for rank in game.followers[top + 1])


@cache
def takers(game: StreakGame, rank: int) -> tuple[int, ...]:
    return tuple(top - 1 for top in game.takers[rank + 1])


class Streak(NamedTuple):
    """Known cards played in a row. It goes on past the cards that it turns up, unknown as yet."""

    places: tuple[int, ...]
    board: int
    top: int
    glimpses: frozenset[tuple[int, int]] = frozenset()
    """Each rank that was on top while unknown cards lay uncovered, and how many did."""
    pause: "Streak | None" = None
    """The part of the streak up to the first card turned up, if the streak goes on from there."""

    @property
    def plan(self) -> "Streak":
        """What is played before a new card shows: one turned up, or else one from the stock."""
        return self.pause or self

    @property
    def end(self) -> object:
        """Streaks with equal ends are equally good. The top matters only to cards turned up."""
        return (self.board, self.top, self.glimpses) if self.glimpses else self.board


def moves_of(position: StreakPosition, streak: Streak) -> Moves:
    return tuple(Move(position.table[place]) for place in streak.places)


def moves_to_new_card(position: StreakPosition, streak: Streak) -> Moves:
    """The streak's moves, and then a draw, unless the streak wins or turns up a card."""
    moves = moves_of(position, streak)
    return (*moves, DRAW) if position.stock and streak.board and not streak.glimpses else moves


def unknown_places(sight: Sight, board: int) -> list[int]:
    return [place for place in sight.game.tableau.free(board) if sight.ranks[place] == UNKNOWN]


def all_streaks(sight: Sight, *, by_first_card: bool = True) -> Job[list[Streak]]:
    """From the empty streak to the longest, without mere reorderings.

    With `by_first_card`, a reordering that begins with another card is a streak of its own.
    """
    streaks = [Streak((), sight.board, sight.top)]
    met, lengths = set(), set()
    for count, streak in enumerate(streaks, 1):  # grows as it goes
        if count % _STREAKS_PER_SLICE == 0:
            yield None
        playable = followers(sight.game, streak.top)
        for place in sight.game.tableau.free(streak.board):
            if sight.ranks[place] in playable:
                longer = _extended(sight, streak, place)
                first = longer.places[0] if by_first_card else None
                key = first, longer.plan.end, longer.top, longer.end
                length = first, len(longer.places)
                if key not in met and (len(streaks) < MOST_STREAKS or length not in lengths):
                    met.add(key)
                    lengths.add(length)
                    streaks.append(longer)
    return streaks


def _extended(sight: Sight, streak: Streak, place: int) -> Streak:
    board, top = streak.board ^ 1 << place, sight.ranks[place]
    glimpses = streak.glimpses
    if unknown := len(unknown_places(sight, board)):
        others = (glimpse for glimpse in glimpses if glimpse[0] != top)
        glimpses = frozenset([*others, (top, min(unknown, MOST_GLIMPSED))])
    return Streak(
        (*streak.places, place), board, top, glimpses, streak.plan if streak.glimpses else None
    )
