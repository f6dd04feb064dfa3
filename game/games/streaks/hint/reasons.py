"""Why the hint advises a move, and how two plans differ, on any tableau.

Each game's own `reasons` adds what there is to say only on its table.
"""

from collections.abc import Callable, Iterator
from itertools import product, takewhile
from typing import NamedTuple, cast

from ....cards import UNSEEN, Card, Cards
from ....jobs import Job
from ....moves import DRAW, Move, Moves
from ....phrase import Phrase, joined, paragraph, say, say_count
from ....plans import (
    DRAW_FROM_STOCK,
    Choice,
    MoveWords,
    draw_until,
    put_on,
    up_to_new_card,
    why_better,
)
from ....themes import Lesson
from ....view import View
from .. import family
from ..rules import StreakGame, StreakPosition
from ..solver import longest_streak_now, winning_line

StreakChoice = Choice[StreakGame, StreakPosition]


class Reasons(NamedTuple):
    """What one game has to say."""

    won: Phrase
    effect: Callable[[StreakGame, list[int], StreakPosition], Phrase | None]
    """What a streak does that takes the cards of these places, and leaves this position unwon.

    It is a sentence: `This clears a column.` None leaves only the streak's length to tell.
    """
    differences: tuple[Callable[[StreakChoice], Lesson | None], ...]
    """The plainest first."""
    objection: Callable[[StreakChoice, Lesson, bool], Phrase | None] | None = None
    """A shorter way to say why not the worse plan, given whether that is a longer streak."""


# What to do.


def play_card(card: Card) -> MoveWords:
    return MoveWords(
        say("Play the {card}", card=card),
        say("You played the {card}.", card=card),
        say("You could have played the {card}.", card=card),
        say("Don’t play the {card}.", card=card),
    )


def title(game: StreakGame, position: StreakPosition, plan: Moves, *, mid_streak: bool) -> Phrase:
    if card := plan[0].card:
        return put_on(card, position.waste[-1]).title
    if plan[:2] == (DRAW, DRAW):
        return draw_until(position.stock[plan.count(DRAW) - 1]).title
    if not (cards := game.playable(position)):
        return DRAW_FROM_STOCK.title
    if mid_streak:
        return say("Stop this streak and draw")
    return say("Leave the {card} and draw", card=cards[0])


def first_streak(line: Moves) -> Moves:
    return tuple(takewhile(lambda move: move != DRAW, line))


# Why.

_NO_WIN = say("This game cannot be won.")


def out_of_moves(position: StreakPosition) -> Phrase:
    top = position.waste[-1]
    return say("The stock is empty, and nothing can be played on the {top}.", top=top)


def explain_guess(reasons: Reasons, view: View[StreakPosition], line: Moves, plan: Moves) -> Phrase:
    """What the line's first streak does, and why not the card that a rule of thumb would play."""
    game, position = cast("StreakGame", view.game), view.position
    sentences = []
    if streak := first_streak(line):
        sentences.append(_effect(reasons, game, position, streak))
    for other, turns_up in _tempting_streaks(game, position, streak):
        if other[0] != line[0]:
            worse = up_to_new_card(game, position, (*other, DRAW) if position.stock else other)
            choice = Choice(game, position, view.unseen, plan, worse)
            sentences.append(
                _objection(reasons, choice, turns_up=turns_up, has_streak=bool(streak))
            )
            break
    return paragraph(sentences) or _nothing_goes_on(position)


def explain_solved_line(
    reasons: Reasons, game: StreakGame, position: StreakPosition, line: Moves
) -> Job[Phrase]:
    """The line is the quickest win, if there is one."""
    wins = game.is_won(game.replay(position, line))
    if streak := first_streak(line):
        effect = _effect(reasons, game, position, streak)
        return effect if wins else paragraph([_NO_WIN, effect])
    if not wins:
        return paragraph([_NO_WIN, _nothing_goes_on(position)])
    if not (cards := game.playable(position)):
        return _nothing_goes_on(position)
    for card in cards:
        yield None
        if (yield from winning_line(game, game.play(position, Move(card)))) is None:
            return say("Playing the {card} now would lose the game.", card=card)
    awaited = next(move.card for move in line if move.card)
    return say("Then play the {card}. That is the quickest way to win.", card=awaited)


def _nothing_goes_on(position: StreakPosition) -> Phrase:
    return say("Nothing can be played on the {top}.", top=position.waste[-1])


def _effect(reasons: Reasons, game: StreakGame, position: StreakPosition, streak: Moves) -> Phrase:
    after, places = (
        game.replay(position, streak),
        [position.table.index(move.card) for move in streak],
    )
    if after.cards_left:
        plain = say("You can play {length:words} cards from here.", length=len(streak))
        return reasons.effect(game, places, after) or plain
    if len(streak) == 1:
        return say("This clears the table.")
    return say(
        "You can play {length:words} cards from here, and clear the table.", length=len(streak)
    )


def _tempting_streaks(
    game: StreakGame, position: StreakPosition, streak: Moves
) -> Iterator[tuple[Moves, bool]]:
    """Each card that turns one up where the streak does not (with True), then a longer streak."""
    if UNSEEN not in game.showing(game.replay(position, streak)):
        for card in game.playable(position):
            if UNSEEN in game.showing(game.play(position, Move(card))):
                yield (Move(card),), True
    if len(longest := longest_streak_now(game, position)) > len(streak):
        yield longest, False


def _objection(
    reasons: Reasons, choice: StreakChoice, *, turns_up: bool, has_streak: bool
) -> Phrase:
    lesson, is_longer = choice.lesson(reasons.differences), has_streak and not turns_up
    if reasons.objection and (shorter := reasons.objection(choice, lesson, is_longer)):
        return shorter
    card = choice.worse.cards[0]
    if turns_up:
        tempting = say("The {card} would turn up a card, but leave it for now.", card=card)
    elif is_longer:
        tempting = say("The {card} would make a longer streak, but leave it for now.", card=card)
    else:
        tempting = say("The {card} fits, but it can wait.", card=card)
    return paragraph([tempting, why_better(lesson)])


# How two plans differ.


def starts_for(choice: StreakChoice, *cards: Card) -> int:
    """How many unseen cards one of these goes on."""
    return sum(any(choice.game.connects(card, top) for card in cards) for top in choice.unseen)


def plays_first(choice: StreakChoice) -> Lesson | None:
    if choice.worse.cards or not choice.better.cards:
        return None
    theme = family.play_first(choice.game.tableau)
    return Lesson(theme, say("That way you get rid of a card before you draw."))


def plays_longer(choice: StreakChoice) -> Lesson | None:
    if not choice.worse.cards:
        return None
    streak = _longest_after(choice, choice.better.moves)
    other = _longest_after(choice, (Move(choice.worse.cards[0]),))
    if len(streak) <= len(other):
        return None
    words = say(
        "That way you play {length:words} cards ({streak}), not just {other:words}.",
        length=len(streak),
        streak=joined(" ", streak),
        other=len(other),
    )
    return Lesson(family.LONG_STREAK, words)


def _longest_after(choice: StreakChoice, moves: Moves) -> Cards:
    if DRAW not in moves:
        moves += longest_streak_now(choice.game, choice.game.replay(choice.position, moves))
    return tuple(move.card for move in moves if move.card)


def frees_more(choice: StreakChoice) -> Lesson | None:
    if len(choice.taken) != 1 or len(choice.kept) != 1:
        return None
    (card,), (other,) = choice.taken, choice.kept
    places = map(choice.position.table.index, (card, other))
    more, fewer = map(choice.game.tableau.buried_under, places)
    if more <= fewer:
        return None
    if fewer:
        words = say(
            "The {card} has {more:words} cards under it, and the {other} only {fewer:words}.",
            card=card,
            other=other,
            more=more,
            fewer=fewer,
        )
    else:
        words = say_count(
            "The {card} has a card under it, and the {other} has none.",
            "The {card} has {count:words} cards under it, and the {other} has none.",
            more,
            card=card,
            other=other,
        )
    return Lesson(family.UNBLOCK, words)


def keeps_a_link(choice: StreakChoice) -> Lesson | None:
    connects = choice.game.connects
    ours, theirs = choice.better.end.uncovered(), choice.worse.end.uncovered()
    for card, other in product(choice.kept, ours):
        is_stranded = other in theirs and not any(connects(other, link) for link in theirs)
        if card in ours and connects(other, card) and is_stranded:
            words = say(
                "That way you keep the {card} as a stepping stone to the {other}.",
                card=card,
                other=other,
            )
            return Lesson(family.KEEP_RANKS, words)
    return None
