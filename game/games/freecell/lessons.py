"""Why the beginning of a win is better than another move: the facts that the coach can name."""

from contextlib import suppress
from itertools import accumulate, takewhile
from typing import NamedTuple

from ...cards import Card
from ...errors import IllegalMoveError
from ...moves import CELL, FOUNDATION, Move, Moves
from ...phrase import NOTHING, Phrase, paragraph, say, say_count
from ...themes import CALCULATION, Lesson, Theme
from .family import DIG, EMPTY_COLUMNS, FREE_CELLS, HOLD_BACK, MOVE_ONCE, NO_BURYING
from .hint.reasons import target_of
from .rules import COLUMNS, FreeCell, FreeCellPosition

_LONGEST_PLAN = 10
"""A person would not look further ahead."""


def _is_into_empty_column(position: FreeCellPosition, move: Move) -> bool:
    return move.to in COLUMNS and not target_of(position, move)


class _Step(NamedTuple):
    before: FreeCellPosition
    move: Move


class _Choice(NamedTuple):
    """Between the plan's steps and the worse move."""

    position: FreeCellPosition
    worse: Move
    steps: list[_Step]
    end: FreeCellPosition

    @property
    def own_step(self) -> _Step | None:
        """The plan's first move of the card that the worse move takes."""
        return next((step for step in self.steps if step.move.card == self.worse.card), None)

    @property
    def goal(self) -> Phrase:
        last = self.steps[-1].move
        return _goes_up(last.card, len(self.steps)) if last.to == FOUNDATION else NOTHING

    def goal_and(self, theme: Theme, fact: Phrase) -> Lesson:
        return Lesson(theme, paragraph([self.goal, fact]))


def lesson(
    game: FreeCell, start: FreeCellPosition, win: Moves, worse: Move
) -> tuple[Moves, Lesson]:
    """The shortest plan that shows a fact, and that fact."""
    win = _point_first(game, start, win, worse)
    positions = list(accumulate(win[:_LONGEST_PLAN], game.play, initial=start))
    steps = list(map(_Step, positions, win[:_LONGEST_PLAN]))
    ends = _ends(steps, worse)
    choices = [_Choice(start, worse, steps[:count], positions[count]) for count in ends]
    facts = (_holds_a_card, _covers, _fills_column, _takes_a_needed_cell, _goes_straight)
    for choice in choices:
        for fact in facts:
            if found := fact(choice):
                return win[: len(choice.steps)], found
    first = choices[0]
    return win[: len(first.steps)], _leaves_it(first) or Lesson(CALCULATION, first.goal)


def _point_first(game: FreeCell, start: FreeCellPosition, win: Moves, worse: Move) -> Moves:
    """Cards that go up at once would hide what the win does differently, so they wait a move."""
    ups = tuple(takewhile(lambda move: move.to == FOUNDATION, win))
    is_the_point = any(move.card in (worse.card, target_of(start, worse)) for move in ups)
    if ups and ups != win and not is_the_point and win[len(ups)] != worse:
        reordered = (win[len(ups)], *ups, *win[len(ups) + 1 :])
        with suppress(IllegalMoveError):
            game.replay(start, reordered)
            return reordered
    return win


def _ends(steps: list[_Step], worse: Move) -> list[int]:
    """A plan ends as a card goes up that was buried, or that the worse move is about."""
    start = steps[0].before
    beside_the_point = set(start.uncovered()) - {worse.card, target_of(start, worse)}
    ends = [
        count
        for count, (_, move) in enumerate(steps, 1)
        if move.to == FOUNDATION and move.card not in beside_the_point
    ]
    return ends or [len(steps)]


def _goes_up(card: Card | None, moves: int) -> Phrase:
    return say_count(
        "That way the {card} goes up at once.",
        "That way the {card} goes up in {count:words} moves.",
        moves,
        card=card,
    )


def _holds_a_card(choice: _Choice) -> Lesson | None:
    card = choice.worse.card
    for before, move in choice.steps:
        if choice.worse.to == FOUNDATION and target_of(before, move) == card:
            text = say(
                "That way the {card} stays down, to hold the {child}.", card=card, child=move.card
            )
            return Lesson(HOLD_BACK, text)
    return None


def _covers(choice: _Choice) -> Lesson | None:
    """The worse move builds on a column from which the plan needs something."""
    if not (target := target_of(choice.position, choice.worse)):
        return None
    column, card = choice.position.columns[COLUMNS.index(str(choice.worse.to))], choice.worse.card
    for count, (before, move) in enumerate(choice.steps, 1):
        if move.to == FOUNDATION and move.card in column:
            harm = say("The {card} on the {target} would bury it.", card=card, target=target)
            if move.card != target:
                harm = say(
                    "The {card} on the {target} would bury it deeper.", card=card, target=target
                )
            return Lesson(NO_BURYING, paragraph([_goes_up(move.card, count), harm]))
        if target_of(before, move) == target:
            return _takes_the_place(choice, target, move) if move.card != card else None
    return None


def _takes_the_place(choice: _Choice, target: Card, rival: Move) -> Lesson:
    if rival == choice.steps[0].move:
        harm = say(
            "The {card} would be in the way on the {target}.", card=choice.worse.card, target=target
        )
        return choice.goal_and(NO_BURYING, harm)
    text = say("That way the {target} is left for the {card}.", target=target, card=rival.card)
    return Lesson(NO_BURYING, text)


def _fills_column(choice: _Choice) -> Lesson | None:
    position, card = choice.position, choice.worse.card
    is_a_whole_column = any(column[:1] == (card,) for column in position.columns)
    if is_a_whole_column or not _is_into_empty_column(position, choice.worse):
        return None
    fillers = [move.card for before, move in choice.steps if _is_into_empty_column(before, move)]
    if not fillers:
        return Lesson(EMPTY_COLUMNS, say("That way no empty column is used up."))
    if card in fillers or position.empty_columns > 1:
        return None
    if _is_into_empty_column(*choice.steps[0]):
        fact = say("The {card} can do without the empty column.", card=card)
        return choice.goal_and(EMPTY_COLUMNS, fact)
    text = say("That way the empty column is left for the {card}.", card=fillers[0])
    return Lesson(EMPTY_COLUMNS, text)


def _takes_a_needed_cell(choice: _Choice) -> Lesson | None:
    """The plan has none to spare for that card."""
    card = choice.worse.card
    parked = [move.card for _, move in choice.steps if move.to == CELL]
    if choice.worse.to != CELL or card in parked:
        return None
    if choice.position.free_cells == 1 and choice.steps[0].move.to != CELL:
        fact = say("You don’t spend your last free cell on the {card}.", card=card)
    elif any(not before.free_cells for before, _ in choice.steps):
        fact = say("That needs every free cell, with none to spare for the {card}.", card=card)
    else:
        return None
    return choice.goal_and(FREE_CELLS, fact)


def _goes_straight(choice: _Choice) -> Lesson | None:
    """The plan takes the same card to a place where it can stay."""
    worse, card, step = choice.worse, choice.worse.card, choice.own_step
    if not step or worse.to == FOUNDATION:
        return None
    theme = FREE_CELLS if worse.to == CELL else MOVE_ONCE
    is_first, target = step is choice.steps[0], target_of(*step)
    if is_first and worse.to == CELL:
        return Lesson(theme, say("That way you keep a free cell."))
    if step.move.to == FOUNDATION:
        return Lesson(theme, say("That way the {card} goes straight up.", card=card))
    if target and not is_first and not target_of(choice.position, worse):
        text = say(
            "That way the {card} can wait, and go straight on the {target}.",
            card=card,
            target=target,
        )
        return Lesson(theme, text)
    return None


def _leaves_it(choice: _Choice) -> Lesson | None:
    """The plan gets a card up without moving that one at all."""
    card = choice.worse.card
    assert card
    places = {one.column_of(card) for one in (*(step.before for step in choice.steps), choice.end)}
    if choice.own_step or len(places) > 1:
        return None
    theme = FREE_CELLS if choice.worse.to == CELL else DIG
    return choice.goal_and(theme, say("The {card} can stay put.", card=card))
