"""The review of a game without luck: its losing move, its detours, and what went well."""

from collections.abc import Iterable
from itertools import groupby

from ...advice import simple_move
from ...catalog import family_of
from ...deal import Dealt
from ...jobs import Job
from ...judge import counting_judge_for
from ...phrase import NOTHING, Phrase, paragraph, say, say_count
from ...rules import Outcome
from ...session import Session
from ...solving import dead_end
from ...themes import CALCULATION, Theme
from .. import plans
from ..report import Label, Note, Review
from ..skill import ordinary_player_loses
from ..winnability import is_plainly_lost
from .figures import Figures, faults_in, figures_of, scorecard_of
from .wins import Detour, MoveCount, against, circles_in, without_circles

_PROVED, _COUNTED = 0.2, 0.9
"""Progress at the end of each stage."""
_TIDY, _ROUNDABOUT = 0.12, 0.3
"""Wasted moves, as a share of all."""
_LEAST_STRETCH = 10
"""Choices in a row without a wasted move, to be praised."""
_MOST_MOVES_PRAISED = 300
_MOST_TRAPS_TRIED, _MOST_TRAPS_TOLD = 40, 2


def counted_review(session: Session, dealt: Dealt) -> Job[Review]:
    found = Review(say("Going through the game…"), (None,) * (session.cursor + 1), progress=0)
    yield found
    figures = yield from figures_of(session)
    found = _with_figures(found, session, figures, dealt)
    yield found
    faults, praise, credit, circles = list[Note](), list[Note](), NOTHING, NOTHING
    if figures.start:
        path = yield from without_circles(session, figures.last)
        count = MoveCount(session, path, figures.first_win, figures.last_win)
        for cursor in count.take():
            if isinstance(cursor, int):
                progress = _PROVED + (_COUNTED - _PROVED) * cursor / figures.last
                yield _with_count(found, count, cursor)._replace(progress=progress)
            else:
                yield None
        found, circles = _with_count(found, count, figures.last), _on_circles(circles_in(path))
        faults = [*found.notes, *(yield from _on_detours(session, count.detours()))]
        praise = yield from _praise(session, found, {note.move for note in faults})
        if not (yield from ordinary_player_loses(session.view(0))):
            found = found._replace(ordinary=1.0)
        elif session.outcome is Outcome.WON:
            credit = say("An ordinary player would have lost this game.")
    is_won = session.outcome is Outcome.WON
    is_over = session.outcome is not Outcome.PLAYING or (yield from dead_end(session.view()))
    takeaway, theme = _takeaway(session, found, faults)
    return found._replace(
        verdict_phrase=_verdict(session, found),
        credit_phrase=credit,
        summary_phrase=paragraph([_summary(session, found), circles]),
        books_phrase=_books(session, found),
        takeaway_phrase=takeaway,
        takeaway_theme=theme.key if theme else None,
        notes=tuple(sorted(faults + praise, key=lambda note: note.move)),
        opens_on=next((note.move for note in faults + praise), None),
        best_move=praise[0].move if praise and is_won else None,
        is_over=is_over,
        progress=1.0,
    )


def _with_figures(found: Review, session: Session, figures: Figures, dealt: Dealt) -> Review:
    card, proof = scorecard_of(session, figures, dealt), figures.proof
    is_rated = card.accuracy is not None and not session.deal.outline
    cursors = range(session.cursor + 1)
    return found._replace(
        chances=tuple(0.0 if proof.is_lost(cursor) else card.start for cursor in cursors),
        notes=(_on_losing_move(session, figures),) if proof.lost_at else (),
        lost_at=proof.lost_at,
        winnable_until=proof.winnable_until,
        lost_from=proof.lost_from,
        progress=_PROVED,
        start=card.start,
        cost=card.cost,
        accuracy=card.accuracy,
        theme_costs=card.theme_costs,
        dealt=card.dealt,
        rating=round(faults_in(session, figures, dealt).rating) if is_rated else None,
        is_from_position=bool(session.deal.outline),
    )


def _with_count(found: Review, count: MoveCount, cursor: int) -> Review:
    totals = count.totals()[: cursor + 1]
    return found._replace(shortest=totals[0], wasted=tuple(one - totals[0] for one in totals))


# Notes.


def _on_losing_move(session: Session, figures: Figures) -> Note:
    harm = say("After that, the game could not be won.")
    teaser = say("That lost the game, and another move would have won it.")
    note = _on_fault(session, Detour(figures.last, 0, figures.last_win), harm, teaser)
    return note._replace(cost=1.0)


def _on_detours(session: Session, detours: Iterable[Detour]) -> Job[list[Note]]:
    """The worst first. One wasted move gets a note only if it has a reason, and is the worst."""
    notes: list[Note] = []
    for detour in detours:
        cursor, wasted, _ = detour
        harm = say_count(
            "That cost you a move.", "That cost you about {count:words} moves.", wasted
        )
        teaser = paragraph([harm, say("There was a shorter way.")])
        note = _on_fault(session, detour, harm, teaser)
        is_worth_it = wasted > 1 or (not notes and note.theme != CALCULATION.key)
        hints = (yield from plans.best_plan(session.view(cursor)))[:1]
        if is_worth_it and session.line[cursor] not in (note.better, *hints):
            notes.append(note)
    return notes


def _on_fault(session: Session, fault: Detour, harm: Phrase, teaser: Phrase) -> Note:
    game, judge = session.game, counting_judge_for(session.game)
    position, move = session.stages[fault.cursor].position, session.line[fault.cursor]
    plan, lesson = against(game, position, fault.win, move)
    deed, missed = judge.first_step(position, (move,)).deed, judge.first_step(position, plan).missed
    return Note(
        fault.cursor + 1,
        Label.MISTAKE,
        plan[0],
        paragraph([deed, harm, missed, lesson.difference]),
        line=plan,
        theme=lesson.theme.key,
        teaser_phrase=paragraph([deed, teaser]),
        wasted=fault.wasted,
        win=fault.win,
    )


def _praise(session: Session, found: Review, blamed: set[int]) -> Job[list[Note]]:
    """The best first: traps that were avoided, and then the longest stretch without waste."""
    judge, wasted = counting_judge_for(session.game), found.wasted
    choices = []
    for cursor in range(min(len(wasted) - 1, _MOST_MOVES_PRAISED)):
        position = session.stages[cursor].position
        if session.game.nears_finish(position, 0):
            break
        if not judge.is_routine(position, session.line[cursor]):
            choices.append(cursor)
        yield None
    sound = [at for at in choices if wasted[at + 1] == wasted[at] and at + 1 not in blamed]
    notes = yield from _traps_avoided(session, sound[:_MOST_TRAPS_TRIED])
    stretches = (list(cursors) for _, cursors in groupby(sound, key=wasted.__getitem__))
    longest = max(stretches, key=len, default=[])
    if len(longest) >= _LEAST_STRETCH and all(note.move != longest[0] + 1 for note in notes):
        count = longest[-1] + 1 - longest[0]
        reason = say("From here you made {count:words} moves without wasting one.", count=count)
        notes.append(Note(longest[0] + 1, Label.GOOD, None, reason, theme=CALCULATION.key))
    return notes


def _traps_avoided(session: Session, cursors: list[int]) -> Job[list[Note]]:
    """Where the obvious move, which is the simple player's, loses. Each card is a trap once."""
    notes: dict[object, Note] = {}
    for cursor in cursors:
        view, move = plans.view_after(session.view(cursor), ()), session.line[cursor]
        trap = simple_move(view)
        yield None
        if not trap or trap == move or trap.card in notes:
            continue
        if (yield from is_plainly_lost(session, cursor, trap)):
            deed, other = plans.first_step(view, (move,)).deed, plans.first_step(view, (trap,))
            why = say("That would have lost the game, so you were right to avoid it.")
            reason = paragraph([deed, other.missed, why])
            notes[trap.card] = Note(cursor + 1, Label.GOOD, None, reason, theme=CALCULATION.key)
        if len(notes) == _MOST_TRAPS_TOLD:
            break
    return list(notes.values())


# The whole game.


def _verdict(session: Session, found: Review) -> Phrase:
    if found.lost_at == 0:
        return say("No win was left") if session.deal.outline else say("This game could not be won")
    if not session.cursor:
        return say("No moves to review yet")
    if session.outcome is Outcome.WON:
        return _on_a_win(found.wasted[-1] / session.cursor)
    if found.lost_from is not None and found.start:
        return say("One move decided it") if found.lost_at else say("A win got away")
    if found.winnable_until != session.cursor:
        return say("No win was found")
    return _on_a_game_under_way(session, found)


def _on_a_win(share_wasted: float) -> Phrase:
    if not share_wasted:
        return say("Not a move wasted")
    if share_wasted > _ROUNDABOUT:
        return say("You won the long way round")
    return say("Well played") if share_wasted <= _TIDY else say("A good win")


def _on_a_game_under_way(session: Session, found: Review) -> Phrase:
    if found.accuracy is None:
        return say("Too early to say")
    if found.wasted[-1] > _ROUNDABOUT * session.cursor:
        return say("You can still win")
    return say("So far, so good")


def _summary(session: Session, found: Review) -> Phrase:
    if session.outcome is Outcome.WON:
        win = say_count("A win in one move.", "A win in {count} moves.", session.cursor)
        if not found.wasted[-1]:
            return paragraph([win, say("The coach found none shorter.")])
        best = say("The shortest that the coach found takes {count}.", count=found.shortest)
        return paragraph([win, best])
    if found.winnable_until == session.cursor:
        return say_count(
            "This game can still be won, with one more move.",
            "This game can still be won. The coach found a way in {count} more moves.",
            (found.shortest or 0) + found.wasted[-1] - session.cursor,
        )
    if unknown := len(session.deal.unknown):
        return say_count("One card is still unknown.", "{count} cards are still unknown.", unknown)
    return _on_a_loss(found)


def _on_circles(circles: list[range]) -> Phrase:
    if not circles:
        return NOTHING
    longest = max(circles, key=len)
    where = say(
        "Moves {first} to {last} only led back to where you had been.",
        first=longest.start + 1,
        last=longest.stop,
    )
    if not (others := sum(map(len, circles)) - len(longest)):
        return where
    rest = say_count("So did one other move.", "So did {count:words} other moves.", others)
    return paragraph([where, rest])


def _on_a_loss(found: Review) -> Phrase:
    if found.lost_at == 0:
        return say("Nobody could have won it, whatever they played.")
    if found.lost_at:
        return say("There was a way to win until move {move}, and none after.", move=found.lost_at)
    if found.lost_from is None:
        return say("The coach could not tell whether a win was left.")
    if found.winnable_until is None:
        return say("No win is left, and the coach could not tell whether there ever was one.")
    return say(
        "The game was lost between moves {first} and {last}.",
        first=found.winnable_until + 1,
        last=found.lost_from,
    )


def _books(session: Session, found: Review) -> Phrase:
    last = len(found.wasted) - 1
    if last <= 0:
        return NOTHING
    best = say_count(
        "The shortest win that the coach found from the start takes one move.",
        "The shortest win that the coach found from the start takes {count} moves.",
        found.shortest or 0,
    )
    if not found.wasted[-1]:
        is_whole = last == session.cursor
        none = say("Up to move {move}, you wasted none.", move=last)
        return paragraph([best, say("You wasted none.") if is_whole else none])
    if last == session.cursor:
        return paragraph([best, say("Your detours added {count}.", count=found.wasted[-1])])
    added = say("Up to move {move}, your detours added {count}.", move=last, count=found.wasted[-1])
    return paragraph([best, added])


def _takeaway(session: Session, found: Review, faults: list[Note]) -> tuple[Phrase, Theme | None]:
    if faults:
        theme = next(one for one in family_of(session.game).themes if one.key == faults[0].theme)
        moves = sorted(note.move for note in faults if note.theme == theme.key)
        return theme.at_moves(moves), theme
    if found.cost:
        return CALCULATION.tip, CALCULATION
    if not found.start:
        return say("With no win in sight, the coach has little to say."), None
    if found.accuracy is None and session.outcome is not Outcome.WON:
        return say("Play some cards, and the coach will have more to say."), None
    if found.wasted[-1] > _TIDY * session.cursor:
        return say("No single move cost much. {tip}", tip=CALCULATION.tip), CALCULATION
    return say("Keep playing like this."), None
