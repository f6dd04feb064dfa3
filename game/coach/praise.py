"""What went well: the choices that were right on the cards seen, and a win's turning point.

A lucky guess gets no praise.
"""

from typing import Any, NamedTuple

from ..advice import simple_move
from ..cards import Cards
from ..jobs import Job
from ..judge import judge_for
from ..moves import DRAW, ColumnMove, Move, Moves
from ..phrase import Phrase, paragraph, say
from ..session import Session
from ..themes import CLOSE_CALL, Theme
from ..view import View
from . import plans
from .books import Books
from .report import Moment, short_of_sure
from .skill import simple_plan
from .slips import CLEAR_COST, Entry
from .winnability import Proof, all_others_lose, is_plainly_lost, other_moves, real_choices

MOST_PRAISE = 3

_LONGEST_PLAN = 80
_MOST_CLOSE_LOOKS = 3
_MOST_SEARCHES = 12
_LEAST_GAIN = 0.005
"""For a win's best move, when no move was clearly better than a tempting one."""
_MOST_CHOICES_TRIED = 30
_MOST_CARDS_NAMED = 3


class GoodMove(NamedTuple):
    cursor: int
    gain: float
    reason: Phrase
    theme: Theme


class _Fork(NamedTuple):
    """Where the player's plan and another part, and the rest of each."""

    guess: float
    """At the gain, on a first look."""
    chance: float
    cursor: int
    played: Moves
    other: Moves


def praise(session: Session, books: Books, proof: Proof) -> Job[list[GoodMove]]:
    """The best first."""
    sound = [
        entry
        for entry in books.entries
        if entry.choices and entry.is_sound and entry.chance and _is_a_plan(session, entry)
        if not session.view(entry.stretch.start).nears_finish
    ]
    ahead = {one.stretch for one in books.decisions if one.player > one.ordinary}
    found = yield from _better_than_simple(session, [one for one in sound if one.stretch in ahead])
    found += yield from _only_winning_moves(session, books.entries[-1].stretch, proof)
    if not found and session.game.is_won(session.position):
        found = (yield from _best_choice(session, sound)) or _longest_combination(session, sound)
    return sorted(found, key=lambda good: -good.gain)[:MOST_PRAISE]


def _is_a_plan(session: Session, entry: Entry) -> bool:
    stop = entry.stretch.stop
    return len(entry.stretch) <= _LONGEST_PLAN and session.stages[stop].last_shown == stop


def _better_than_simple(session: Session, entries: list[Entry]) -> Job[list[GoodMove]]:
    forks = []
    for entry in entries:
        tempting = yield from simple_plan(session.view(entry.stretch.start))
        forks += yield from _forks(session, entry, tempting)
    found = []
    for fork in sorted(forks, key=lambda fork: -fork.guess)[:_MOST_CLOSE_LOOKS]:
        if fork.guess >= CLEAR_COST:
            good = yield from _as_good_move(session, fork)
            if good.gain >= CLEAR_COST:
                found.append(good)
    return found


def _best_choice(session: Session, entries: list[Entry]) -> Job[list[GoodMove]]:
    """The plan that beat the next best by the most. To beat a mere draw is the lesser feat."""
    forks = []
    for entry in sorted(entries, key=lambda entry: abs(entry.chance - 0.5))[:_MOST_SEARCHES]:
        view, played = session.view(entry.stretch.start), _played(session, entry)
        for other in (yield from judge_for(session.game).other_plans(view, played))[:1]:
            forks += yield from _forks(session, entry, other)
    worthy = [fork for fork in forks if fork.guess >= _LEAST_GAIN]
    worthy.sort(key=lambda fork: (fork.other[0] == DRAW, -fork.guess))
    for fork in worthy[:_MOST_CLOSE_LOOKS]:
        good = yield from _as_good_move(session, fork)
        if good.gain >= _LEAST_GAIN:
            return [good]
    return []


def _longest_combination(session: Session, entries: list[Entry]) -> list[GoodMove]:
    """For a win in which no one choice stood out."""
    found = []
    for entry in entries:
        cards = [card for move in _played(session, entry) for card in move.cards]
        if len(set(cards)) == len(cards) > 1 and session.line[entry.stretch[-1]] != DRAW:
            found.append((len(cards), entry.stretch.start))
    if not found:
        return []
    count, cursor = max(found)
    reason = say(
        "From here you moved {count:words} cards to reach a new one, without a mistake.",
        count=count,
    )
    return [GoodMove(cursor, 0.0, reason, CLOSE_CALL.theme)]


def _played(session: Session, entry: Entry) -> Moves:
    return tuple(session.line[entry.stretch.start : entry.stretch.stop])


def _forks(session: Session, entry: Entry, other: Moves) -> Job[list[_Fork]]:
    played = _played(session, entry)
    shared = plans.shared_moves(played, other)
    if shared in (len(played), len(other)):
        return []
    view, cursor = session.view(entry.stretch.start), entry.stretch.start + shared
    if _may_be_automatic(session, cursor):
        return []
    kept = plans.share_kept(
        (yield from plans.chance_after(view, played)), (yield from plans.chance_after(view, other))
    )
    return [_Fork(entry.end * (1 - kept), entry.end, cursor, played[shared:], other[shared:])]


def _may_be_automatic(session: Session, cursor: int) -> bool:
    """Whether Finish, or the sending up of safe cards, could have made the move."""
    game, view = session.game, session.view(cursor)
    return view.nears_finish or game.safe_move(view.position) == session.line[cursor]


def _as_good_move(session: Session, fork: _Fork) -> Job[GoodMove]:
    """The other move gets the best sequel, so that the credit is for this one choice."""
    view = session.view(fork.cursor)
    other = yield from plans.completed_by_the_hint(view, fork.other[:1])
    _, gain = yield from plans.cost_of(view, fork.played, other, fork.chance)
    theme, why = judge_for(view.game).lesson(view, fork.played, other)
    right = _right_to_leave(fork.played[0], other[0])
    deed = plans.first_step(view, fork.played).deed
    reason = paragraph([deed, right, why or say("That was not easy to see.")])
    return GoodMove(fork.cursor, gain, reason, theme)


def _right_to_leave(played: Move, tempting: Move) -> Phrase:
    if tempting == DRAW:
        return say("You were right not to draw yet.")
    if isinstance(tempting, ColumnMove) and tempting.card != played.card:
        return say(
            "You were right to hold back the {card} in column {column}.",
            card=tempting.card,
            column=tempting.source,
        )
    if left := tuple(card for card in tempting.cards if card not in played.cards):
        return say("You were right to hold back the {cards}.", cards=left)
    return say("That was the right place for it.")


def _only_winning_moves(session: Session, last: range, proof: Proof) -> Job[list[GoodMove]]:
    """With every card known: where all other moves lose. The least obvious comes first."""
    if session.view(last.start).unseen:
        return []
    choices = yield from real_choices(session, range(last.start, proof.winnable_until or 0))
    found = []
    for _, cursor in sorted(choices)[:_MOST_CHOICES_TRIED]:
        if (yield from all_others_lose(session, cursor)):
            view, move = session.view(cursor), session.line[cursor]
            gain = CLEAR_COST if simple_move(view) == move else 2 * CLEAR_COST
            deed = plans.first_step(view, (move,)).deed
            reason = paragraph([deed, say("Well spotted: any other move would have lost.")])
            found.append(GoodMove(cursor, gain, reason, CLOSE_CALL.theme))
        yield None
    return found


# The move of a win after which things looked up.


def turning_point(session: Session, books: Books) -> Job[Moment | None]:
    if session.view(0).unseen:
        return _luckiest_card(session, books)
    return (yield from _easy_from(session)) or (yield from _trap_avoided(session))


def _luckiest_card(session: Session, books: Books) -> Moment | None:
    shown = [entry.stretch.start for entry in books.entries[1:]]
    move = max(shown, key=lambda at: books.chances[at] - books.chances[at - 1], default=0)
    before, after = (short_of_sure(books.chances[at]) for at in (move - 1, move))
    if not move or after <= before:
        return None
    cards = new_cards(session, move)
    if is_wide_draw(session, move):
        text = say(
            "The {count:words} cards of this draw raised your chance to win "
            "from {before}% to {after}%.",
            count=len(cards),
            before=before,
            after=after,
        )
        return Moment(move, text)
    text = say(
        "When the {cards} appeared, your chance to win rose from {before}% to {after}%.",
        cards=cards,
        before=before,
        after=after,
    )
    return Moment(move, text)


def new_cards(session: Session, move: int) -> Cards:
    """Those that a move showed for the first time."""
    showing = session.game.showing(session.stages[move].position)
    return tuple(card for card in showing if card not in session.stages[move - 1].seen)


def is_wide_draw(session: Session, move: int) -> bool:
    """Whether it was a draw of too many cards to name, as one onto every column is."""
    return session.line[move - 1] == DRAW and len(new_cards(session, move)) > _MOST_CARDS_NAMED


def _easy_from(session: Session) -> Job[Moment | None]:
    """In an open deal: a move before which the simple player loses, and after which it wins."""
    hard, easy = 0, session.cursor
    if (yield from _is_easy(session.view(hard))):
        return None
    while easy - hard > 1:
        middle = (hard + easy) // 2
        if (yield from _is_easy(session.view(middle))):
            easy = middle
        else:
            hard = middle
    text = say("After this move, simple play was enough to win.")
    return Moment(easy, text)


def _is_easy(view: View[Any]) -> Job[bool]:
    line = yield from simple_plan(view)
    return view.game.is_won(view.game.replay(view.position, line))


def _trap_avoided(session: Session) -> Job[Moment | None]:
    """In an open deal that was easy from the start: where another move, at best a card's, lost."""
    choices = sorted((yield from real_choices(session, range(session.cursor))))
    cursors = [cursor for _, cursor in choices[:_MOST_CHOICES_TRIED]]
    others = [(cursor, move) for cursor in cursors for move in other_moves(session, cursor)]
    for cursor, move in sorted(others, key=lambda other: other[1] == DRAW):
        if (yield from is_plainly_lost(session, cursor, move)):
            missed = plans.first_step(session.view(cursor), (move,)).missed
            text = paragraph([missed, say("That was a trap, and you avoided it.")])
            return Moment(cursor + 1, text)
        yield None
    return None
