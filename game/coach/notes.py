"""The note on a move: what was wrong or right with it, and what the hidden cards tell."""

from itertools import accumulate
from typing import Any, NamedTuple

from ..cards import Card
from ..jobs import Job
from ..judge import judge_for
from ..moves import DRAW, Move, Moves
from ..phrase import NOTHING, Phrase, paragraph, say, say_count
from ..rules import AnyGame
from ..session import Session, Stage
from ..themes import Lesson
from ..view import View
from . import plans
from .books import Books
from .praise import GoodMove, is_wide_draw, new_cards
from .report import Label, Note, points, short_of_sure
from .slips import Slip
from .winnability import Proof, solve_in_rounds, winning_line

_VISIBLE = 0.02
"""A change in the graph that a reader would notice."""
_BAD_DRAW = 0.1
"""The least that a draw takes away, to be named."""
_MOSTLY_GONE = 3
"""Whoever has given away so many times the chance that is left cannot blame the cards."""


def comparison(view: View[Any], better: Moves, lesson: Lesson, *, is_sure: bool) -> Phrase:
    if lesson.difference:
        why = lesson.difference
    elif is_sure:
        why = say("That wins more often, though it is hard to see why.")
    else:
        why = say("That probably wins more often.")
    return paragraph([plans.first_step(view, better).missed, why])


def on_slip(session: Session, books: Books, proof: Proof, slip: Slip) -> Note:
    """A mistake, or what probably was one."""
    view = session.view(slip.cursor)
    played = plans.first_step(view, slip.played[:1]).deed
    if view.unseen:
        better = comparison(view, slip.better, slip.lesson, is_sure=slip.is_mistake)
        reason = paragraph([played, _cost(slip), better, _won_back(session, books, slip)])
        teaser = say_count(
            "There was a better move, worth about 1 win in 100.",
            "There was a better move, worth about {count} wins in 100.",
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
            "That costs about 1 win in 100.",
            "That costs about {count} wins in 100.",
            points(slip.cost),
        )
    return say_count(
        "That may cost 1 win in 100.",
        "That may cost {count} wins in 100.",
        points(slip.cost),
    )


def _won_back(session: Session, books: Books, slip: Slip) -> Phrase:
    fall = books.chances[slip.cursor] - books.chances[slip.cursor + 1]
    if fall >= slip.cost - _VISIBLE:
        return NOTHING
    if is_wide_draw(session, slip.cursor + 1):
        return say("The draw was lucky, so the graph does not show all of that.")
    if fall <= 0:
        return say("A lucky card came next, so the graph shows no drop.")
    return say("A lucky card came next, so the graph drops by less.")


def _as_the_cards_lay(proof: Proof, slip: Slip) -> Phrase:
    """Where the cards seen prove the loss, hindsight adds nothing."""
    if proof.lost_at == slip.cursor + 1 and slip.kept:
        return say(
            "As it turned out, this move lost the game. "
            "The graph only knows the cards you could see."
        )
    if proof.is_lost(slip.cursor):
        return say(
            "As it turned out, the game was lost already. The better move is still worth learning."
        )
    return NOTHING


def _lost_with_all_known(view: View[Any], slip: Slip) -> Phrase:
    lost = say("With every card known, that threw away a certain win.")
    return paragraph([lost, plans.first_step(view, slip.better).missed, slip.lesson.difference])


def on_last_win_found(session: Session, books: Books) -> Job[Note | None]:
    """With every card known, where the solver can neither win after a move nor prove it lost."""
    slip = next(iter(books.entries[-1].slips), None)
    if not slip or slip.is_mistake or not books.proof.is_winnable(slip.cursor):
        return None
    if slip.better[:1] in ((), slip.played):
        return None
    after = session.stages[slip.cursor + 1].position
    if (yield from solve_in_rounds(session.game, after)).moves:
        return None
    view = session.view(slip.cursor)
    reason = [
        plans.first_step(view, slip.played).deed,
        say("No win was found after that."),
        plans.first_step(view, slip.better).missed,
        say("That way there was a win."),
    ]
    theme = slip.lesson.theme.key
    return Note(
        slip.cursor + 1,
        Label.SLIP,
        slip.better[0],
        paragraph(reason),
        slip.cost,
        slip.better,
        theme,
    )


def on_good_move(session: Session, books: Books, good: GoodMove) -> Note:
    reason, move = [good.reason], good.cursor + 1
    has_fallen = books.chances[good.cursor] - books.chances[move] >= _VISIBLE
    if has_fallen and is_wide_draw(session, move):
        reason.append(say("Your chance fell only because the draw was unlucky."))
    elif has_fallen:
        reason.append(say("Your chance fell only because an unlucky card came next."))
    return Note(move, Label.GOOD, None, paragraph(reason), theme=good.theme.key)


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
        verdict = say("That lost the game, but even the hint would have missed it.")
    elif (yield from plans.best_plan(view))[:1] == (session.line[cursor],):
        verdict = say("The hint would have done the same, but it turned out to lose the game.")
    else:
        verdict = say("There was nothing wrong with that, but it turned out to lose the game.")
    label = Label.LOSING if books.dealt.is_by_level else Label.UNLUCKY
    return (yield from _with_hindsight(session, books, move, label, verdict))


def on_bad_draw(session: Session, books: Books) -> Note | None:
    """The note on the draw of many cards that took the most away, in a game that was not won."""
    if books.only_drew or books.dealt.is_by_level or session.game.is_won(session.position):
        return None
    blamed = {slip.cursor + 1 for slip in books.slips if slip.cost >= _VISIBLE / 2}
    shown = (entry.stretch.start for entry in books.entries[1:])
    draws = [at for at in shown if is_wide_draw(session, at)]
    falls = {at: books.chances[at - 1] - books.chances[at] for at in draws if at not in blamed}
    move = max(falls, key=falls.__getitem__, default=0)
    if not move or falls[move] < _BAD_DRAW:
        return None
    reason = say(
        "You drew, and the {count:words} new cards fell badly. "
        "Your chance to win went from {before}% to {after}%.",
        count=len(new_cards(session, move)),
        before=short_of_sure(books.chances[move - 1]),
        after=short_of_sure(books.chances[move]),
    )
    return Note(move, Label.UNLUCKY, None, reason)


def on_losing_move(session: Session, books: Books, move: int) -> Job[Note]:
    """It neither blames the player nor the cards."""
    verdict = say("That turned out to lose the game.")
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


# In hindsight.


class Hindsight(NamedTuple):
    text: Phrase = NOTHING
    line: Moves = ()


def what_would_have_won(session: Session, cursor: int) -> Job[Hindsight]:
    """How a win began in this position, and a card that made the difference."""
    game, position = session.game, session.stages[cursor].position
    if not (line := (yield from winning_line(game, position))):
        return Hindsight()
    first = judge_for(game).first_step(position, line[:1])
    way = paragraph([first.missed, say("That way there was a win.")])
    why = _place_needed(session, cursor, line) or _unseen_card_needed(session, cursor, line)
    if why:
        return Hindsight(paragraph([way, why.text]), why.line)
    return Hindsight(way, plans.up_to_card_in_play(game, position, line))


def _place_needed(session: Session, cursor: int, line: Moves) -> Hindsight | None:
    """The player built on a card, and the win builds an unseen one there."""
    game, start, judge = session.game, session.stages[cursor], judge_for(session.game)
    played = judge.first_step(start.position, (session.line[cursor],))
    if not played.builds:
        return None
    _, covered = played.builds
    positions = accumulate(line, game.play, initial=start.position)
    for count, (move, position) in enumerate(zip(line, positions, strict=False), 1):
        card, target = judge.first_step(position, (move,)).builds or (None, None)
        if card and target == covered and card not in start.seen:
            place = judge.hiding_place(start.position, card)
            use = say("It could have gone on the {target}.", target=target)
            return Hindsight(paragraph([place.sentence, use]), line[:count])
    return None


def _unseen_card_needed(session: Session, cursor: int, line: Moves) -> Hindsight | None:
    """The first that the win makes use of, but for a stock card that the player got to play too."""
    game, start, judge = session.game, session.stages[cursor], judge_for(session.game)
    moved = {card for move in session.moves[cursor:] for card in move.cards}
    before = position = start.position
    for count, move in enumerate(line, 1):
        if move.card and (card := _unseen_card_used(game, start, before, position, move)):
            place = judge.hiding_place(start.position, card)
            if not (place.is_in_stock and card in moved):
                if card in move.cards:
                    use = say("You would have got to play it.")
                else:
                    use = say("It would have let you play the {card}.", card=move.card)
                return Hindsight(paragraph([place.sentence, use]), line[:count])
        before, position = position, game.play(position, move)
    return None


def _unseen_card_used(
    game: AnyGame, start: Stage, before: Any, position: Any, move: Move
) -> Card | None:
    """The card that moves, or one that was just drawn and that it goes onto."""
    if unseen := [card for card in move.cards if card not in start.seen]:
        return unseen[0]
    drawn = set(game.showing(position)) - set(game.showing(before)) - start.seen
    legal = game.legal_moves(before)
    was_a_draw = DRAW in legal and game.play(before, DRAW) == position
    was_in_play = move.card in set(game.showing(before))
    is_let = was_a_draw and was_in_play and len(drawn) == 1 and move not in legal
    return drawn.pop() if is_let else None
