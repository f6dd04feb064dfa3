"""What the coach needs to know, on any tableau."""

from dataclasses import replace
from typing import cast

from ...cards import Card
from ...jobs import Job
from ...judge import Look
from ...moves import DRAW, Move, Moves
from ...phrase import Phrase, say
from ...plans import DRAW_FROM_STOCK, Choice, HidingPlace, MoveWords, in_the_talon
from ...session import Session
from ...themes import CLOSE_CALL, Lesson
from ...view import View
from .hint import StreakHint
from .hint.reasons import play_card
from .hint.sight import Sight, Streak, moves_to_new_card, sight_of
from .rules import StreakGame, StreakPosition
from .solver import longest_streak, winning_line


class StreakJudge:
    """A `Judge`."""

    def __init__(self, hint: StreakHint) -> None:
        self._search, self._differences = hint.search, hint.reasons.differences

    def chance(self, view: View[StreakPosition]) -> Job[float]:
        return (yield from self._search.best_option(sight_in(view))).chance

    def chance_after(self, view: View[StreakPosition], move: Move) -> Job[float]:
        sight, streak = yield from self._streak_from(view, (move,))
        if self._search.is_exact(sight):
            return (yield from self._search.looking_ahead(sight, streak.plan))
        return self._search.estimate(sight, streak)

    def compare(self, view: View[StreakPosition], better: Moves, worse: Moves) -> Job[Look]:
        """Over every card that each plan may show."""
        chances = []
        for plan in (better, worse):
            sight, streak = yield from self._streak_from(view, plan)
            chances.append((yield from self._search.looking_ahead(sight, streak.plan)))
        return Look(*chances)

    def _streak_from(self, view: View[StreakPosition], plan: Moves) -> Job[tuple[Sight, Streak]]:
        """What is in sight before the plan's last move, and the best streak that begins with it."""
        position = view.game.replay(view.position, plan[:-1])
        sight = sight_in(replace(view, position=position))
        if plan[-1] == DRAW:
            return sight, Streak((), sight.board, sight.top)
        first = (position.table.index(plan[-1].card),)
        return sight, next(
            streak
            for streak, _ in (yield from self._search.options(sight))
            if streak.places[:1] == first
        )

    def other_plans(self, view: View[StreakPosition], plan: Moves) -> Job[list[Moves]]:
        found = {frozenset(plan): plan}
        for streak, _ in (yield from self._search.options(sight_in(view))):
            if other := moves_to_new_card(view.position, streak.plan):
                found.setdefault(frozenset(other), other)
        return list(found.values())[1:]

    def lesson(self, view: View[StreakPosition], better: Moves, worse: Moves) -> Lesson:
        game = cast("StreakGame", view.game)
        return Choice(game, view.position, view.unseen, better, worse).lesson(self._differences)

    def lesson_of_loss(self, _view: View[StreakPosition], _move: Move) -> Lesson:
        """Only the sweep can show it."""
        return CLOSE_CALL

    def first_step(self, _position: StreakPosition, moves: Moves) -> MoveWords:
        return play_card(moves[0].card) if moves[0].card else DRAW_FROM_STOCK

    def hiding_place(self, position: StreakPosition, card: Card) -> HidingPlace:
        if card in position.stock:
            return in_the_talon(card, position.stock)
        places = position.tableau.covers[position.table.index(card)]
        cover, *others = filter(None, (position.table[place] for place in places))
        if others:
            sentence = say(
                "The {card} was face down under the {cover} and the {other}.",
                card=card,
                cover=cover,
                other=others[0],
            )
        else:
            sentence = say("The {card} was face down under the {cover}.", card=card, cover=cover)
        return HidingPlace(sentence)

    def facts_of_win(self, session: Session) -> Job[tuple[Phrase, ...]]:
        game, start = cast("StreakGame", session.game), session.stages[0].position
        streak, best_streak = session.tally.longest, (yield from longest_streak(game, start))
        line = yield from winning_line(game, start)
        used, fewest = session.moves.count(DRAW), (line or ()).count(DRAW)
        return _longest_streak(streak, best_streak), _stock_cards_used(used, fewest)


def _longest_streak(streak: int, best: int) -> Phrase:
    if streak == best:
        return say("Longest streak: {streak}, the longest possible.", streak=streak)
    return say(
        "Longest streak: {streak}. It can be won with a streak of {best}.", streak=streak, best=best
    )


def _stock_cards_used(used: int, best: int) -> Phrase:
    if used == best:
        return say("Cards drawn: {used}, the fewest possible.", used=used)
    return say("Cards drawn: {used}. It can be won with {best}.", used=used, best=best)


def sight_in(view: View[StreakPosition]) -> Sight:
    return sight_of(cast("StreakGame", view.game), view.position, view.unseen)
