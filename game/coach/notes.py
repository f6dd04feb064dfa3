"""Which moves get a word, and which word."""

from typing import Any

from ..jobs import Job
from ..moves import Moves
from ..phrase import NOTHING, Phrase, paragraph, say, say_count
from ..session import Session
from ..themes import Lesson
from ..view import View
from . import plans
from .books import Books
from .entries import Slip
from .hindsight import what_would_have_won
from .praise import Merit
from .report import Label, Note
from .winnability import Proof

_VISIBLE = 0.02
"""A change in the graph that a reader would notice."""
_MOSTLY_GONE = 3
"""Whoever has given away so many times the chance that is left cannot blame the cards."""
_SHORT_PLAN = 3


def points(share: float) -> int:
    return round(100 * share)


def comparison(view: View[Any], better: Moves, lesson: Lesson, *, is_sure: bool) -> Phrase:
    """A long plan's merit seldom lies in its first step, so the two are told apart."""
    act, why = plans.first_step(view, better).action, lesson.difference
    if sum(bool(move.card) for move in better) > 1 and len(better) > _SHORT_PLAN:
        start = say("Its first step is to {act}.", act=act)
        return paragraph([_better_plan(why, is_sure=is_sure), start])
    if why and is_sure:
        return say("It was better to {act}: {why}.", act=act, why=why)
    if why:
        return say("It was probably better to {act}: {why}.", act=act, why=why)
    if is_sure:
        return say("It was better to {act}, though only a close calculation shows it.", act=act)
    return say("It was probably better to {act}, though it is a close calculation.", act=act)


def _better_plan(why: Phrase, *, is_sure: bool) -> Phrase:
    if why and is_sure:
        return say("There was a better plan: {why}.", why=why)
    if why:
        return say("There was probably a better plan: {why}.", why=why)
    if is_sure:
        return say("There was a better plan, though only a close calculation shows it.")
    return say("There was probably a better plan, though it is a close calculation.")


def on_slip(session: Session, books: Books, proof: Proof, slip: Slip) -> Note:
    """A mistake, or what probably was one."""
    view = session.view(slip.cursor)
    played = plans.first_step(view, slip.played[:1]).deed
    if view.unseen:
        better = comparison(view, slip.better, slip.lesson, is_sure=slip.is_mistake)
        reason = paragraph([played, better, _cost(slip), _won_back(books, slip)])
        teaser = say_count(
            "There was a better way, worth about one more chance in 100.",
            "There was a better way, worth about {count} more chances in 100.",
            points(slip.cost),
        )
    else:
        reason = paragraph([played, _lost_with_all_known(view, slip)])
        teaser = say("That lost the game, and another move would have won it.")
    return Note(
        slip.cursor + 1,
        Label.MISTAKE if slip.is_mistake else Label.SLIP,
        slip.better[0],
        reason,
        slip.cost,
        slip.better,
        slip.lesson.theme.key,
        _as_the_cards_lay(proof, slip) if view.unseen else NOTHING,
        teaser_phrase=paragraph([played, teaser]) if slip.is_mistake else NOTHING,
    )


def _cost(slip: Slip) -> Phrase:
    if slip.is_mistake:
        return say_count(
            "Your move cost about one chance in 100.",
            "Your move cost about {count} chances in 100.",
            points(slip.cost),
        )
    return say_count(
        "Your move may have cost one chance in 100.",
        "Your move may have cost {count} chances in 100.",
        points(slip.cost),
    )


def _won_back(books: Books, slip: Slip) -> Phrase:
    fall = books.chances[slip.cursor] - books.chances[slip.cursor + 1]
    if fall >= slip.cost - _VISIBLE:
        return NOTHING
    if fall <= 0:
        return say("A good card then made up for it, so the graph shows no drop.")
    return say("A good card then won some back, so the graph drops by less.")


def _as_the_cards_lay(proof: Proof, slip: Slip) -> Phrase:
    """Where the cards seen prove the loss, hindsight adds nothing."""
    if proof.lost_at == slip.cursor + 1 and slip.kept:
        return say(
            "As the hidden cards lay, no win was left after this move. "
            "The graph goes only by the cards you could see."
        )
    if proof.is_lost(slip.cursor):
        return say(
            "As the hidden cards lay, no win was left by now. "
            "You could not know that, and the better move is still worth learning."
        )
    return NOTHING


def _lost_with_all_known(view: View[Any], slip: Slip) -> Phrase:
    act = plans.first_step(view, slip.better).action
    if why := slip.lesson.difference:
        return say(
            "With every card known, that move lost the game. The way to win was to {act}: {why}.",
            act=act,
            why=why,
        )
    return say(
        "With every card known, that move lost the game. The way to win was to {act}.", act=act
    )


def on_credit(books: Books, credit: Merit) -> Note:
    reason, move = [credit.reason], credit.cursor + 1
    if books.chances[credit.cursor] - books.chances[move] >= _VISIBLE:
        reason.append(say("Your chance fell only because a poor card came next."))
    return Note(move, Label.GOOD, None, paragraph(reason), theme=credit.theme.key)


def on_bad_luck(session: Session, books: Books, move: int) -> Job[Note | None]:
    """The note on the move that lost the game, if the player is not to blame for it.

    It is no bad luck in a deal that was picked for how its cards fall.
    """
    cursor = move - 1
    entry = next(entry for entry in books.entries if cursor in entry.stretch)
    given_away = sum(slip.cost for slip in books.slips if slip.cursor < cursor)
    if not entry.is_sound or _MOSTLY_GONE * entry.chance <= given_away or books.only_drew:
        return None
    view = session.view(cursor)
    if not view.unseen:
        verdict = say("That lost the game, but it is so hard to see that the hint misses it too.")
    elif (yield from plans.best_plan(view))[:1] == (session.line[cursor],):
        verdict = say("The hint would have done the same, but as the cards lay, it lost the game.")
    else:
        verdict = say(
            "That was sound on the cards you could see, but as they lay, it lost the game."
        )
    label = Label.LOSING if books.dealt.is_by_level else Label.UNLUCKY
    return (yield from _with_hindsight(session, books, move, label, verdict))


def on_losing_move(session: Session, books: Books, move: int) -> Job[Note]:
    """It neither blames the player nor the cards."""
    verdict = say("As the hidden cards lay, that was where the game was lost.")
    return _with_hindsight(session, books, move, Label.LOSING, verdict)


def _with_hindsight(
    session: Session, books: Books, move: int, label: Label, verdict: Phrase
) -> Job[Note]:
    view = session.view(move - 1)
    reason = paragraph([plans.first_step(view, (session.line[move - 1],)).deed, verdict])
    hindsight, line = yield from what_would_have_won(session, move - 1)
    if view.unseen and books.chances[move] >= _VISIBLE:
        unknown = say("You could not know that, so the graph still shows a chance.")
        hindsight = paragraph([hindsight, unknown])
    return Note(move, label, None, reason, hindsight_phrase=hindsight, hindsight_line=line)
