"""What the Spider hint advises, and why.

Each reason states only what the position or the plan's own moves bear out. Cards repeat, so a
sentence names a card with the column in which it lies now.
"""

from ....advice import Advice
from ....cards import Card
from ....moves import DRAW, Move, Moves
from ....phrase import NOTHING, Phrase, paragraph, say, say_count
from ....plans import DRAW_FROM_STOCK, MoveWords, put_on, why_better
from ....view import View
from ..rules import COLUMNS, SpiderPosition
from .differences import lesson
from .effects import Course, Shift, empty_columns, in_order, in_suit

_View = View[SpiderPosition]


def advice_for(view: _View, plan: Moves, *, wins: bool = False) -> Advice:
    """`wins` says that the plan begins a line which is known to win."""
    game, position = view.game, view.position
    if game.is_won(position):
        return Advice((), say("You have won"), say("All eight suits are finished."))
    if not plan:
        return Advice((), say("You are stuck"), _why_stuck(view))
    plan = _up_to_a_gain(position, plan)
    course = Course.of(position, plan)
    objection = _objection(view, plan, course) if view.unseen else NOTHING
    if not course.shifts:
        why = [objection] if objection else [_why_draw(view, wins=wins), _draws_left(position)]
    elif game.is_won(course.shifts[0].after):
        why = [say("This wins the game.")]
    else:
        why = [_purpose(view, course), _certain_win() if wins else objection]
    return Advice(plan, first_step(position, plan).title, paragraph(why))


def _up_to_a_gain(position: SpiderPosition, plan: Moves) -> Moves:
    """With every card known a plan is a whole game. Advice ends where it would in any other."""
    shifts = Course.of(position, plan).shifts
    for count, shift in enumerate(shifts, 1):
        is_all_face_up = not position.face_down and not position.stock
        if shift.after.face_down < position.face_down or (is_all_face_up and shift.finishes_suit):
            return plan[:count]
    return plan[: len(shifts) + 1]


# What to do.


def first_step(position: SpiderPosition, moves: Moves) -> MoveWords:
    """A card that goes on another needs its column only where a twin shows."""
    if moves[0] == DRAW:
        return DRAW_FROM_STOCK
    shift = Shift.of(position, moves[0])
    card, target = shift.card, shift.parent
    source, to = COLUMNS[shift.source], COLUMNS[shift.target]
    if target is None:
        return _into_an_empty_column(card, source)
    if not (_has_a_twin(position, card) or _has_a_twin(position, target)):
        return put_on(card, target)
    return _between_columns(card, source, target, to)


def _between_columns(card: Card, source: str, target: Card, to: str) -> MoveWords:
    return MoveWords(
        say(
            "Put the {card} from column {source} on the {target} in column {to}",
            card=card,
            source=source,
            target=target,
            to=to,
        ),
        say(
            "You put the {card} from column {source} on the {target} in column {to}.",
            card=card,
            source=source,
            target=target,
            to=to,
        ),
        say(
            "You could have put the {card} from column {source} on the {target} in column {to}.",
            card=card,
            source=source,
            target=target,
            to=to,
        ),
        say(
            "Don’t put the {card} from column {source} on the {target} in column {to}.",
            card=card,
            source=source,
            target=target,
            to=to,
        ),
    )


def _into_an_empty_column(card: Card, source: str) -> MoveWords:
    return MoveWords(
        say("Put the {card} from column {source} in an empty column", card=card, source=source),
        say(
            "You put the {card} from column {source} in an empty column.", card=card, source=source
        ),
        say(
            "You could have put the {card} from column {source} in an empty column.",
            card=card,
            source=source,
        ),
        say(
            "Don’t put the {card} from column {source} in an empty column.",
            card=card,
            source=source,
        ),
    )


def _has_a_twin(position: SpiderPosition, card: Card) -> bool:
    """A face-down one must not count: the position may hold its true face."""
    return sum(other.face == card.face for _, up in position.columns for other in up) > 1


# Why not to move a card.


def _why_stuck(view: _View) -> Phrase:
    if not view.game.legal_moves(view.position):
        return say("No card can move, and the stock is empty.")
    if view.unseen:
        return say("The hint sees no way to turn up a card, or to finish a suit.")
    return say("The hint sees no way to win.")


def _why_draw(view: _View, *, wins: bool) -> Phrase:
    if view.game.legal_moves(view.position) == [DRAW]:
        return say("No card can move.")
    return _certain_win() if wins else say("The hint sees nothing more worth moving first.")


def _draws_left(position: SpiderPosition) -> Phrase:
    if position.draws_left <= 1:
        return say("This is your last draw.")
    return say_count(
        "After this you have one more draw.",
        "After this you have {count:words} more draws.",
        position.draws_left - 1,
    )


def _certain_win() -> Phrase:
    return say("That leads to a certain win.")


def _objection(view: _View, plan: Moves, course: Course) -> Phrase:
    """To a move that gains at once what the whole plan does not."""
    position = view.position
    moves = (move for move in view.game.legal_moves(position) if move not in (DRAW, plan[0]))
    for move, shift in sorted(
        ((move, Shift.of(position, move)) for move in moves),
        key=lambda pair: (not pair[1].finishes_suit, not pair[1].digs, -pair[1].longer_run),
    ):
        if tempting := _temptation(shift, course):
            other = _with_its_sequel(move, shift, course)
            return paragraph([tempting, why_better(lesson(view, plan, other))])
    return NOTHING


def _temptation(shift: Shift, course: Course) -> Phrase | None:
    card, column = shift.card, COLUMNS[shift.source]
    if shift.finishes_suit and not course.finishes_suit:
        return say(
            "The {card} in column {column} would finish a suit, but leave it for now.",
            card=card,
            column=column,
        )
    if shift.digs and course.draws:
        return say(
            "Moving the {card} in column {column} would turn up a card, but leave it for now.",
            card=card,
            column=column,
        )
    if shift.longer_run and not course.shifts:
        return say(
            "The {card} in column {column} would make a longer run, but leave it for now.",
            card=card,
            column=column,
        )
    return None


def _with_its_sequel(move: Move, shift: Shift, course: Course) -> Moves:
    shows_a_card = shift.after.face_down < shift.before.face_down
    return (move, DRAW) if course.draws and shift.after.can_draw and not shows_a_card else (move,)


# What a plan's first move is good for.


def _purpose(view: _View, course: Course) -> Phrase:
    """Something that is good in itself; or else a means, and where the rest of the plan leads."""
    first = course.shifts[0]
    if first.finishes_suit:
        return say("This finishes a suit.")
    if first.digs:
        return paragraph([_digs(view, first), _joins(first)])
    if _fills_for_a_draw(course):
        return say("You can only draw once every column has a card.")
    if first.empties:
        means = say("This empties column {column}.", column=COLUMNS[first.source])
    else:
        means = _joins(first) or _prepares(course) or _plain_effect(first)
    return paragraph([means, _aim(view, course)])


def _digs(view: _View, shift: Shift) -> Phrase:
    down, column = shift.before.columns[shift.source].down, COLUMNS[shift.source]
    if view.game.is_open:
        return say("This uncovers the {card} in column {column}.", card=down[-1], column=column)
    return say_count(
        "This turns up the last face-down card in column {column}.",
        "This turns up one of the {count:words} face-down cards in column {column}.",
        len(down),
        column=column,
    )


def _joins(shift: Shift) -> Phrase:
    if not (count := shift.longer_run):
        return NOTHING
    if shift.digs:
        return say("It also makes a run of {count:words} cards.", count=count)
    return say("This makes a run of {count:words} cards.", count=count)


def _fills_for_a_draw(course: Course) -> bool:
    """Whether all that is left to do is to fill the empty columns."""
    if not course.draws or course.start.can_draw:
        return False
    return all(shift.parent is None for shift in course.shifts)


def _prepares(course: Course) -> Phrase | None:
    """What the next move that needs the uncovered card does with it."""
    first, *later = course.shifts
    card = next(reversed(first.after.columns[first.source].up), None)
    column = COLUMNS[first.source]
    for shift in later:
        if shift.target == first.source:
            if shift.card == first.card or card is None:
                return None
            return say(
                "This uncovers the {card} in column {column}, to put another card on it.",
                card=card,
                column=column,
            )
        if shift.source == first.source:
            return say(
                "This uncovers the {card} in column {column}, so that it can move.",
                card=card,
                column=column,
            )
    return None


def _plain_effect(shift: Shift) -> Phrase:
    left, column = shift.after.columns[shift.source].up, COLUMNS[shift.source]
    if not left:
        return say("This empties column {column}.", column=column)
    return say("This uncovers the {card} in column {column}.", card=left[-1], column=column)


def _aim(view: _View, course: Course) -> Phrase | None:
    after, end = course.shifts[0].after, course.end
    if course.finishes_suit:
        return say("The aim is to finish a suit.")
    was_in_use = (name for name in empty_columns(end) if name not in empty_columns(after))
    if len(empty_columns(end)) > max(len(empty_columns(at)) for at in (course.start, after)):
        return say("The aim is to empty column {column}.", column=next(was_in_use))
    if len(in_suit(end)) > max(len(in_suit(at)) for at in (course.start, after)):
        return _aim_to_join(view, course)
    if (dug := course.dug) is not None:
        if view.game.is_open:
            return say("The aim is to uncover a card in column {column}.", column=COLUMNS[dug])
        return say("The aim is to turn up a card in column {column}.", column=COLUMNS[dug])
    if not course.draws:
        return None
    if len([*in_order(end)]) > len([*in_order(course.start)]):
        return say("Tidy up now, since the draw will cover every column.")
    return say("Do it now, since the draw will cover every column.")


def _aim_to_join(view: _View, course: Course) -> Phrase:
    if course.draws:
        return say("The aim is to build longer runs before you draw.")
    if (dug := course.dug) is None or view.game.is_open:
        return say("The aim is to build longer runs.")
    return say(
        "The aim is to build longer runs, and then turn up a card in column {column}.",
        column=COLUMNS[dug],
    )
