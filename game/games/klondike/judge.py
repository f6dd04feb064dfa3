"""What the coach needs to know about Klondike."""

from math import sqrt
from typing import cast

from ...cards import UNSEEN, Card
from ...jobs import Job
from ...judge import Look
from ...moves import DRAW, Move, Moves
from ...phrase import Phrase
from ...plans import HidingPlace, MoveWords, face_down_in, in_the_talon
from ...session import Session
from ...themes import CLOSE_CALL, Lesson
from ...view import View
from . import playouts
from .hint import differences, reasons
from .hint.choice import chance_for, score_after, score_at
from .hint.planner import Aim, first_plan, way_ahead, ways_to_a_card
from .packed.steps import PlayedMove
from .rules import Klondike, KlondikePosition

ERROR, ERROR_AT_FIRST_LOOK = 0.04, 0.06
"""The network's, in the gap between two plans. An unseen stock allows no second thought."""


class KlondikeJudge:
    """A `Judge`."""

    def chance(self, view: View[KlondikePosition]) -> Job[float]:
        game = cast("Klondike", view.game)
        if game.is_open and (yield from first_plan(view)).is_lost:
            return 0.0
        if game.is_open and (yield from way_ahead(view))[1] is Aim.WIN:
            return 1.0
        return chance_for((yield from score_at(game, view.position)))

    def chance_after(self, view: View[KlondikePosition], move: Move) -> Job[float]:
        game, position = cast("Klondike", view.game), view.position
        score = yield from score_after(game, _play(game, position, move))
        if game.passes is None and move == DRAW and len(position.waste) % game.draw == 0:
            # The next pass brings this very position back, so the draw can lose nothing.
            score = max(score, (yield from score_at(game, position)))
        return chance_for(score)

    def compare(self, view: View[KlondikePosition], better: Moves, worse: Moves) -> Job[Look]:
        game = cast("Klondike", view.game)
        can_play_on = len(view.unseen) > game.draw and _draws_in_order(view.position)
        if can_play_on and (game.draw == 1 or game.passes is not None):
            return _discounted((yield from playouts.compare(game, view, better, worse)))
        look = yield from _by_the_network(game, view, better, worse)
        if not can_play_on or look.better - look.worse <= 2 * look.error:
            return look
        # Draw 3 searches so long that only a few games can be played, to check a large gap.
        trial = yield from playouts.compare(game, view, better, worse)
        doubt = (2 * look.error) ** 2
        weight = doubt / (doubt + trial.error**2)
        gap = weight * (trial.better - trial.worse) + (1 - weight) * (look.better - look.worse)
        return look._replace(worse=min(max(look.better - gap, 0.0), 1.0))

    def other_plans(self, view: View[KlondikePosition], plan: Moves) -> Job[list[Moves]]:
        """Those that end by showing another card, and then those that move other cards."""
        game = cast("Klondike", view.game)
        ways = yield from ways_to_a_card(game, view.position)
        moved = {move.card for move in plan if move.card}
        others = [way for way in ways if way and {move.card for move in way if move.card} != moved]
        home = view.position.foundation_tops()
        # To take a card back on the way to the same card is no other plan, only a detour.
        others = [way for way in others if way[0].card not in home or way[-1].card != plan[-1].card]
        return sorted(others, key=lambda way: way[-1].card == plan[-1].card)

    def lesson(self, view: View[KlondikePosition], better: Moves, worse: Moves) -> Lesson:
        return differences.lesson(cast("Klondike", view.game), view.position, better, worse)

    def lesson_of_loss(self, _view: View[KlondikePosition], _move: Move) -> Lesson:
        """Only the search can show it."""
        return CLOSE_CALL

    def first_step(self, position: KlondikePosition, moves: Moves) -> MoveWords:
        return reasons.first_step(position, moves)

    def hiding_place(self, position: KlondikePosition, card: Card) -> HidingPlace:
        if card not in position.talon:
            return face_down_in(card, [down for down, _ in position.columns])
        return in_the_talon(card, position.stock)

    def facts_of_win(self, _session: Session) -> Job[tuple[Phrase, ...]]:
        """The solver proves wins, not shortest ones, so there is no best to compare with."""
        yield None
        return ()


JUDGE: KlondikeJudge = KlondikeJudge()


def _discounted(look: Look) -> Look:
    """Of many small gaps, the largest owes much to its errors, and gains less when played out.

    One is the chance of the guesses. The other is the network's, on which a few cards end.
    """
    gap = look.better - look.worse
    if gap <= 0:
        return look
    by_the_network = ERROR_AT_FIRST_LOOK * 2 * sqrt(look.better * (1 - look.better))
    real = gap**2 / (gap**2 + by_the_network**2 + 2 * look.error**2)
    return Look(look.better, look.better - real * gap, real * look.error)


def _by_the_network(
    game: Klondike, view: View[KlondikePosition], better: Moves, worse: Moves
) -> Job[Look]:
    chances = []
    for *moves, last in (better, worse):
        played = _play(game, game.replay(view.position, moves), last)
        chances.append(chance_for((yield from score_after(game, played, on_second_thought=True))))
    error = ERROR_AT_FIRST_LOOK if UNSEEN in view.position.stock else ERROR
    small = min(chances[0], 0.5)  # A small chance has a small error; a large one does not.
    return Look(chances[0], chances[1], error * 2 * sqrt(small * (1 - small)))


def _play(game: Klondike, position: KlondikePosition, move: Move) -> PlayedMove:
    return PlayedMove(position, move, game.play(position, move), 0)


def _draws_in_order(position: KlondikePosition) -> bool:
    """Whether the talon has unseen cards only as it has in a first pass. Playouts rely on it."""
    return position.talon.count(UNSEEN) in (0, len(position.stock)) and not position.unread
