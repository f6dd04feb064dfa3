"""What the FreeCell hint says: what a move does, and which card it is digging for."""

from itertools import takewhile

from ....advice import Advice
from ....cards import Card
from ....moves import CELL, FOUNDATION, Move, Moves
from ....phrase import Phrase, paragraph, say, say_count
from ....plans import MoveWords, into_the_empty_column, put_on, send_up, why_safe
from ..rules import COLUMNS, FreeCell, FreeCellPosition

LONGEST_PLAN = 6
"""Moves that a hint shows at once."""

IN_A_LOST_GAME = Advice(
    (), say("This game cannot be won"), say("No way of playing on from here wins.")
)


def words_for(position: FreeCellPosition, move: Move) -> MoveWords:
    card = move.card
    assert card
    if move.to == FOUNDATION:
        return send_up(card)
    if move.to == CELL:
        return MoveWords(
            say("Put the {card} in a free cell", card=card),
            say("You put the {card} in a cell.", card=card),
            say("You could have put the {card} in a free cell.", card=card),
            say("Don’t put the {card} in a cell.", card=card),
        )
    target = target_of(position, move)
    return put_on(card, target) if target else into_the_empty_column(card)


def at_a_dead_end(game: FreeCell, position: FreeCellPosition) -> Advice:
    if game.legal_moves(position):
        return Advice((), say("You are stuck"), say("All you can do is move cards to and fro."))
    return Advice((), say("No moves are left"), say("No cell is free, and no card fits anywhere."))


def for_safe_cards(game: FreeCell, position: FreeCellPosition, moves: Moves) -> Advice:
    if game.is_won(game.replay(position, moves)):
        why = _to_the_end(moves)
    else:
        why = why_safe(moves[0].cards[0])
    return Advice(moves[:LONGEST_PLAN], words_for(position, moves[0]).title, why)


def for_a_guess(game: FreeCell, position: FreeCellPosition, moves: Moves) -> Advice:
    if not moves:
        why = say("The hint sees no way forward, but it has not tried everything.")
        return Advice((), say("No win was found"), why)
    plan = _first_dig(moves)[:LONGEST_PLAN]
    doubt = say("The hint sees no win from here, so this is only its best guess.")
    why = paragraph([_effect(game, position, plan, len(plan)), doubt])
    return Advice(plan, words_for(position, plan[0]).title, why)


def for_a_win(game: FreeCell, position: FreeCellPosition, line: Moves, sure: int | None) -> Advice:
    """The hint is sure to keep to so many of the line's moves, or to its whole first dig."""
    dig, title = _first_dig(line), words_for(position, line[0]).title
    if all(move.to == FOUNDATION for move in line):
        return Advice(dig, title, _to_the_end(line))
    shown = dig[:sure][:LONGEST_PLAN]
    sentences = [_effect(game, position, dig, len(shown))]
    goal = dig[-1].cards[0]
    if len(dig) > 1 and _uncovered_by(position, dig[0]) != goal:
        sentences.append(_aim(position, dig[0], goal))
    return Advice(shown, title, paragraph(sentences))


def _first_dig(line: Moves) -> Moves:
    """As far as the first card that goes up."""
    return line[: len(list(takewhile(lambda move: move.to != FOUNDATION, line))) + 1]


def _to_the_end(moves: Moves) -> Phrase:
    if len(moves) == 1:
        return say("This wins the game.")
    return say("All the cards can now go up, one after another.")


def _aim(position: FreeCellPosition, move: Move, goal: Card) -> Phrase:
    index = position.column_of(goal)
    if index is not None and move.to == COLUMNS[index]:
        return say("The aim is to send up the {card}, though this covers it for now.", card=goal)
    if index is None or position.columns[index][-1] == goal:
        return say("The aim is to send up the {card}.", card=goal)
    column = position.columns[index]
    return say_count(
        "You are digging for the {card}, which has one card on it.",
        "You are digging for the {card}, which has {count:words} cards on it.",
        len(column) - 1 - column.index(goal),
        card=goal,
    )


def _effect(game: FreeCell, position: FreeCellPosition, plan: Moves, shown: int) -> Phrase:
    """What the first move does for the plan's moves that are shown, or else what it does at all."""
    move, uncovered = plan[0], _uncovered_by(position, plan[0])
    after = game.play(position, move)
    if uncovered and after.can_go_up(uncovered) and (len(plan) == 1 or plan[-1].card == uncovered):
        return say("This uncovers the {card}, so that it can go up.", card=uncovered)
    reached = after
    for later in plan[1:shown]:
        if later.card in (move.card, uncovered):
            break
        target = target_of(reached, later)
        if target and target == uncovered:
            return say("This uncovers a place for the {card}.", card=later.card)
        if target == move.card and move.card in position.cells:
            return say("This makes a place for the {card}.", card=later.card)
        reached = game.play(reached, later)
    if uncovered:
        return say("This uncovers the {card}.", card=uncovered)
    if move.card in position.cells:
        return say("This frees a cell.")
    return say("This empties a column.")


def target_of(position: FreeCellPosition, move: Move) -> Card | None:
    if move.to in COLUMNS and (column := position.columns[COLUMNS.index(str(move.to))]):
        return column[-1]
    return None


def _uncovered_by(position: FreeCellPosition, move: Move) -> Card | None:
    for column in position.columns:
        if move.card in column[1:]:
            return column[column.index(move.card) - 1]
    return None
