"""How two Spider plans differ. The weightiest difference comes first.

A plan that ends in a draw is taken as it stands before the draw. A card is named by the column in
which it lies before either plan.
"""

from collections import Counter

from ....cards import ACE, KING, UNSEEN, Card
from ....moves import Moves
from ....phrase import say, say_count
from ....themes import CLOSE_CALL, Lesson
from ....view import View
from .. import family
from ..rules import COLUMNS, SpiderPosition, goes_on
from .effects import Course, column_name, empty_columns, in_order, in_suit


def lesson(view: View[SpiderPosition], better: Moves, worse: Moves) -> Lesson:
    ours, theirs = Course.of(view.position, better), Course.of(view.position, worse)
    return next(filter(None, (differs(ours, theirs) for differs in _DIFFERENCES)), CLOSE_CALL)


def _showed_at_first(course: Course, card: Card) -> bool:
    return card != UNSEEN and course.start.column_of(card) is not None


def _can_still_join(course: Course, card: Card) -> bool:
    """A plan that ends by turning up a card may only have put the move off."""
    runs = [column.run for column in course.end.columns if column.up]
    has_parent = any(goes_on(card, run[-1]) and run[-1].suit == card.suit for run in runs)
    return not course.draws and has_parent and any(card in run for run in runs)


def _finishes_suit(ours: Course, theirs: Course) -> Lesson | None:
    if not ours.finishes_suit or theirs.finishes_suit:
        return None
    return Lesson(family.FINISH_SUIT, say("That way you finish a suit."))


def _turns_up(ours: Course, theirs: Course) -> Lesson | None:
    if ours.dug is None or not theirs.draws or theirs.dug is not None:
        return None
    words = say(
        "That way you turn up a card in column {column} before you draw.", column=COLUMNS[ours.dug]
    )
    return Lesson(family.TURN_UP, words)


def _has_more_room(ours: Course, theirs: Course) -> Lesson | None:
    empty, fewer = empty_columns(ours.end), len(empty_columns(theirs.end))
    if ours.draws or len(empty) <= fewer:
        return None
    if fewer:
        words = say(
            "That way you have {more:words} empty columns, not just {fewer:words}.",
            more=len(empty),
            fewer=fewer,
        )
    elif empty_columns(ours.start):
        words = say("That way you still have an empty column afterwards.")
    else:
        words = say("That way you empty column {column}.", column=empty[0])
    return Lesson(family.EMPTY_COLUMN, words)


def _joins_a_suit(ours: Course, theirs: Course) -> Lesson | None:
    joined, others = in_suit(ours.end), in_suit(theirs.end)
    if len(joined) <= len(others) or len(ours.end.finished) != len(theirs.end.finished):
        return None
    # To join a card in place of its twin gains nothing.
    faces = Counter(card.face for card in joined) - Counter(card.face for card in others)
    gained = [
        card
        for card in joined
        if card.face in faces and card not in others
        if _showed_at_first(ours, card) and not _can_still_join(theirs, card)
    ]
    if not gained:
        return None
    card = max(gained, key=theirs.moves)
    column = column_name(ours.start, card)
    if card in in_suit(ours.start):
        words = say(
            "That way the {card} in column {column} stays in its run.", card=card, column=column
        )
    elif theirs.draws and not theirs.moves(card):
        words = say(
            "That way the {card} from column {column} joins its suit before you draw.",
            card=card,
            column=column,
        )
        return Lesson(family.TIDY_FIRST, words)
    else:
        words = say(
            "That way the {card} from column {column} joins its own suit.", card=card, column=column
        )
    return Lesson(family.SAME_SUIT, words)


def _builds_from_the_top(ours: Course, theirs: Course) -> Lesson | None:
    """The worse plan puts another suit on a card that the better one moves."""
    for card, parent in in_order(theirs.end):
        is_blocked = card.suit != parent.suit and theirs.moves(card) and not theirs.moves(parent)
        is_new = (card, parent) not in in_order(ours.start)
        if is_blocked and is_new and ours.moves(parent) and _showed_at_first(ours, parent):
            words = say(
                "That way you move the {card} in column {column} before another suit blocks it.",
                card=parent,
                column=column_name(ours.start, parent),
            )
            return Lesson(family.HIGH_FIRST, words)
    return None


def _digs_the_short_column(ours: Course, theirs: Course) -> Lesson | None:
    if ours.dug is None or theirs.dug is None:
        return None
    fewer, more = (len(ours.start.columns[index].down) for index in (ours.dug, theirs.dug))
    if fewer >= more:
        return None
    words = say_count(
        "That way you turn up the last face-down card in column {column}.",
        "That way you dig into column {column}, which has only {count:words} cards face down, "
        "not {more:words}.",
        fewer,
        column=COLUMNS[ours.dug],
        more=more,
    )
    return Lesson(family.SHORT_COLUMN, words)


def _tidies_more(ours: Course, theirs: Course) -> Lesson | None:
    more = len([*in_order(ours.end)]) - len([*in_order(theirs.end)])
    if more <= 0 or not theirs.draws or len(ours.end.finished) != len(theirs.end.finished):
        return None
    words = say_count(
        "That way one more card is in order before you draw.",
        "That way {count:words} more cards are in order before you draw.",
        more,
    )
    return Lesson(family.TIDY_FIRST, words)


def _houses_a_king(ours: Course, theirs: Course) -> Lesson | None:
    for shift in ours.shifts:
        king = shift.card
        has_moved_in = any(up[:1] == (king,) and not down for down, up in ours.end.columns)
        is_left = not theirs.moves(king) and not empty_columns(theirs.end)
        if king.rank == KING and has_moved_in and is_left and _showed_at_first(ours, king):
            words = say(
                "That way an empty column goes to the {card} from column {column}, "
                "which fits nowhere else.",
                card=king,
                column=column_name(ours.start, king),
            )
            return Lesson(family.EMPTY_COLUMN, words)
    return None


def _keeps_a_place(ours: Course, theirs: Course) -> Lesson | None:
    if ours.draws or theirs.draws or empty_columns(theirs.end):
        return None
    ranks = {up[-1].rank for _, up in theirs.end.columns}
    for card in (up[-1] for _, up in ours.end.columns if up):
        if card.rank > ACE and card.rank not in ranks and _showed_at_first(ours, card):
            words = say(
                "That way you have a place for {lower:ranks}: the {card} from column {column}.",
                lower=Card(card.rank - 1, card.suit),
                card=card,
                column=column_name(ours.start, card),
            )
            return Lesson(family.KEEP_PLACES, words)
    return None


_DIFFERENCES = (
    _finishes_suit,
    _turns_up,
    _has_more_room,
    _joins_a_suit,
    _builds_from_the_top,
    _digs_the_short_column,
    _houses_a_king,
    _tidies_more,
    _keeps_a_place,
)
