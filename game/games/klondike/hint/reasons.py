"""What the Klondike hint advises, and why.

Each reason states only what the position or the plan's own moves bear out.
"""

from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple, cast

from ....advice import Advice
from ....cards import UNSEEN, Card
from ....moves import DRAW, FOUNDATION, Move, Moves
from ....phrase import NOTHING, Phrase, paragraph, say, say_count
from ....plans import (
    DRAW_FROM_STOCK,
    TURN_WASTE_OVER,
    MoveWords,
    draw_until,
    into_the_empty_column,
    put_on,
    send_up,
    why_better,
    why_safe,
)
from ..packed.cardsets import BIT, card_of, lowest
from ..packed.steps import PlayedMove, is_hop, target_of
from ..rules import COLUMNS, Klondike, KlondikePosition
from .differences import dug_column, lesson
from .planner import Aim
from .state import pack, within_reach


def advice_for(
    game: Klondike, position: KlondikePosition, plan: Sequence[PlayedMove], aim: Aim
) -> Advice:
    if game.is_won(position):
        return Advice((), say("You have won"), say("All the cards are up."))
    all_known = game.is_open or not (position.face_down or UNSEEN in position.talon)
    if not plan:
        why = _why_stuck(is_proven=aim is Aim.SALVAGE, all_known=all_known)
        return Advice((), say("You are stuck"), why)
    moves = _up_to_next_turn(game, plan)
    if aim not in (Aim.SALVAGE, Aim.GIVE_UP):
        why = _why(game, position, plan, aim)
    elif all_known:
        why = say("The hint sees no way to win, but you can still send more cards up.")
    else:
        why = say("The hint sees no way to reach a new card, but you can still send more cards up.")
    return Advice(moves, first_step(position, moves).title, why)


def _up_to_next_turn(game: Klondike, plan: Sequence[PlayedMove]) -> Moves:
    """The plan for an open deal is a whole game. Advice ends where it would in any other."""
    turns = (count for count, played in enumerate(plan, 1) if played.turns_up)
    return tuple(played.move for played in plan[: next(turns, None) if game.is_open else None])


# What to do.


def first_step(position: KlondikePosition, moves: Moves) -> MoveWords:
    card = next((move.card for move in moves if move.card), None)
    if card is None or (moves[0] == DRAW and card not in position.waste + position.stock):
        return DRAW_FROM_STOCK if position.stock else TURN_WASTE_OVER
    if moves[0] == DRAW:
        return draw_until(card)
    target = target_of(position, moves[0])
    if card in position.foundation_tops():
        return _take_back(card, target)
    if target:
        return put_on(card, target)
    return send_up(card) if moves[0].to == FOUNDATION else into_the_empty_column(card)


def _take_back(card: Card, target: Card | None) -> MoveWords:
    if target:
        title = say("Take the {card} back and put it on the {target}", card=card, target=target)
    else:
        title = say("Take the {card} back and put it in the empty column", card=card)
    return MoveWords(
        title,
        say("You took the {card} back from its foundation.", card=card),
        say("You could have taken the {card} back from its foundation.", card=card),
        say("Don’t take the {card} back from its foundation.", card=card),
    )


# Why.


def _why(
    game: Klondike, position: KlondikePosition, plan: Sequence[PlayedMove], aim: Aim
) -> Phrase:
    objection = _objection(game, position, plan, aim)
    if not (rest := list(dropwhile(lambda played: played.move == DRAW, plan))):
        return objection or _why_look(game, position)
    first, later = rest[0], [played for played in rest[1:] if played.move != DRAW]
    why = _purpose(_Play(game, _card(first), first.before, first.move, first.after, later, aim))
    return paragraph([_after_drawing(first) if plan[0].move == DRAW else None, why, objection])


def _after_drawing(played: PlayedMove) -> Phrase:
    if played.move.to == FOUNDATION:
        return say("Then send it up.")
    if target := target_of(played.before, played.move):
        return say("Then put it on the {target}.", target=target)
    return say("Then put it in the empty column.")


def _why_stuck(*, is_proven: bool, all_known: bool) -> Phrase:
    if all_known and is_proven:
        return say("There is no way to send more cards up.")
    if all_known:
        return say("The hint sees no way to send more cards up.")
    if is_proven:
        return say("There is no way to reach a new card, or to send more cards up.")
    return say("The hint sees no way to reach a new card, or to send more cards up.")


def _why_look(game: Klondike, position: KlondikePosition) -> Phrase:
    movable = [
        move.card for move in game.legal_moves(position) if move.card and not is_hop(position, move)
    ]
    if not movable:
        why = say("No card is worth moving.")
    elif game.passes is not None:
        why = say("A new card looks better than any move here.")
    elif game.draw > 1 and position.waste and (top := position.waste[-1]) in movable:
        why = say("Playing the {card} would change which cards you draw next time.", card=top)
    else:
        why = say("See what the stock holds before you move a card.")
    hidden = say_count(
        "You have one more hidden card to draw.",
        "You have {count:words} more hidden cards to draw.",
        position.talon.count(UNSEEN),
    )
    return paragraph([why, hidden])


def _objection(
    game: Klondike, position: KlondikePosition, plan: Sequence[PlayedMove], aim: Aim
) -> Phrase:
    """To a move that turns up a card at once, where the plan turns up none, or a shallower one.

    A safe card goes up either way, so that step needs no defence.
    """
    if aim is not Aim.SHOW or game.is_open or plan[0].move == game.safe_move(position):
        return NOTHING

    def depth(card: Card | None) -> int:
        return next((len(down) for down, up in position.columns if up[:1] == (card,)), 0)

    moves = tuple(played.move for played in plan)
    at_once = (move for move in game.legal_moves(position) if depth(move.card))
    move = max(at_once, key=lambda move: depth(move.card), default=DRAW)
    if depth(move.card) <= depth(moves[-1].card) or move == moves[0]:
        return NOTHING
    if plan[-1].turns_up:
        tempting = say(
            "Moving the {card} would dig into a deeper column, but leave it for now.",
            card=move.card,
        )
    else:
        tempting = say(
            "Moving the {card} would turn up a card, but leave it for now.", card=move.card
        )
    return paragraph([tempting, why_better(lesson(game, position, moves, (move,)))])


# What a plan's first card move is good for.


class _Play(NamedTuple):
    game: Klondike
    card: Card
    before: KlondikePosition
    move: Move
    after: KlondikePosition
    later: Sequence[PlayedMove]
    """The card moves that the plan makes after this one."""
    aim: Aim


def _card(played: PlayedMove) -> Card:
    return cast("Card", played.move.card)


def _purpose(play: _Play) -> Phrase:
    """Something that is good in itself; or else a means, and where the rest of the plan leads."""
    if gain := _turns_up(play) or _plays_out(play) or _goes_up_safely(play):
        return gain
    means = _prepares(play) or _opens_the_pile(play)
    if not means and (gain := _beats_the_limit(play)):
        return gain
    means = means or _leaves_the_waste(play) or _plain_effect(play)
    return paragraph([means, _aim(play)])


def _aim(play: _Play) -> Phrase | None:
    for played in play.later:
        if (index := dug_column(played.before, played.after)) is None:
            continue
        if play.game.is_open:
            return say("The aim is to uncover a card in column {column}.", column=COLUMNS[index])
        return say("The aim is to turn up a card in column {column}.", column=COLUMNS[index])
    return say("That leads to a certain win.") if play.aim is Aim.WIN else None


def _turns_up(play: _Play) -> Phrase | None:
    if (index := dug_column(play.before, play.after)) is None:
        return None
    depths = [len(column.down) for column in play.before.columns]
    depth, column = depths.pop(index), COLUMNS[index]
    if play.game.is_open:
        card = play.after.columns[index].up[0]
        return say("This uncovers the {card} in column {column}.", card=card, column=column)
    if depth > max(1, *depths):
        return say(
            "This turns up a card in the deepest column, where {depth:words} are face down.",
            depth=depth,
        )
    return say_count(
        "This turns up the last face-down card in column {column}.",
        "This turns up one of the {count:words} face-down cards in column {column}.",
        depth,
        column=column,
    )


def _plays_out(play: _Play) -> Phrase | None:
    moves = (play.move, *(played.move for played in play.later))
    if play.aim is not Aim.WIN or any(move.to != FOUNDATION for move in moves):
        return None
    if play.later:
        return say("All the cards can now go up, one after another.")
    return say("This wins the game.")


def _goes_up_safely(play: _Play) -> Phrase | None:
    card = play.card
    shifts_the_pile = card in play.before.waste and not play.game.stock_is_free
    if play.move.to != FOUNDATION or shifts_the_pile or not play.before.is_safe(card):
        return None
    return why_safe(card)


def _prepares(play: _Play) -> Phrase | None:
    """The first later move that lands on the card, follows it, or needs it out of the way."""
    card, source = play.card, play.before.column_of(play.card)
    left_behind = () if source is None else play.after.columns[source].up
    emptied = COLUMNS[source] if source is not None and not left_behind else None
    for played in play.later:
        other, target = _card(played), target_of(played.before, played.move)
        goes_up = played.move.to == FOUNDATION
        if other == card:
            break
        if played.move.to == emptied:
            return say("This empties a column for the {card}.", card=other)
        if goes_up and other in left_behind[-1:]:
            return say("This uncovers the {card}, so that it can go up.", card=other)
        if target in left_behind[-1:]:
            return say("This uncovers a place for the {card}.", card=other)
        if target == card and source is None:
            return say("This makes a place for the {card}.", card=other)
        if goes_up and play.move.to == FOUNDATION and other == Card(card.rank + 1, card.suit):
            return say("This lets the {card} go up too.", card=other)
        if card in play.before.foundation_tops() and other == Card(card.rank - 1, card.suit):
            return say("This lets the {card} come back too.", card=other)
        if other in left_behind:
            left_behind = ()  # What it does after that is no longer owed to this move.
    return None


def _brought_within_reach(play: _Play) -> int:
    before, after = (within_reach(*pack(play.game, at)) for at in (play.before, play.after))
    return after & ~before


def _opens_the_pile(play: _Play) -> Phrase | None:
    if play.card not in play.before.waste:
        return None
    gained = _brought_within_reach(play)
    wanted = next((card for card in map(_card, play.later) if BIT[card] & gained), None)
    return _how_it_shows(play, wanted) if wanted else None


def _how_it_shows(play: _Play, card: Card) -> Phrase:
    if card in play.after.waste[-1:]:
        return say("This uncovers the {card} in the waste.", card=card)
    return say("This lets you draw the {card} on your next pass.", card=card)


def _beats_the_limit(play: _Play) -> Phrase | None:
    if play.card not in play.before.waste or play.before.turnovers_left is None:
        return None
    if play.before.turnovers_left:
        return say("Use it on this pass, so that you need not come back for it.")
    return say("Use it while you can: this is your last pass.")


def _leaves_the_waste(play: _Play) -> Phrase | None:
    if play.card not in play.before.waste:
        return None
    if play.game.draw > 1 and (gained := _brought_within_reach(play)):
        return _how_it_shows(play, card_of(lowest(gained)))
    return say("This gets a card out of the stock.")


def _plain_effect(play: _Play) -> Phrase:
    if play.move.to == FOUNDATION:
        return say("This builds up its foundation.")
    if (source := play.before.column_of(play.card)) is None:
        return say("This makes a place for a lower card.")
    if is_hop(play.before, play.move):
        return say("This uncovers the {card}.", card=play.after.columns[source].up[-1])
    return say("This empties a column.")
