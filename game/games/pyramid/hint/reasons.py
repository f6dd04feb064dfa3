"""Why the hint advises a move in Pyramid, and how two plans differ."""

from typing import cast

from ....cards import UNSEEN, Card, Cards
from ....jobs import Job
from ....moves import DRAW, Move, Moves
from ....phrase import NOTHING, Phrase, paragraph, say, say_count
from ....plans import (
    DRAW_FROM_STOCK,
    TURN_WASTE_OVER,
    Choice,
    MoveWords,
    Plan,
    draw_until,
    why_better,
)
from ....solving import Verdict, solve
from ....themes import CALCULATION, Lesson
from ....view import View
from .. import family
from ..boards import lying_under
from ..losses import partner_counts, passes_count_test, stranded
from ..rules import COVERS, PLACES, Pyramid, PyramidPosition, are_partners, is_king
from .choice import best_plan, knowledge_in

_GLANCE, _MOST_GLANCES = 400, 3
"""Positions for the solver to see whether a tempting pair loses, and for how many pairs."""
_FEW_PARTNERS = 2

_Choice = Choice[Pyramid, PyramidPosition]
_Plan = Plan[PyramidPosition]

# What to do.


def first_step(position: PyramidPosition, moves: Moves) -> MoveWords:
    if moves[0] != DRAW:
        return _removal(moves[0])
    draws = next((count for count, move in enumerate(moves) if move != DRAW), 0)
    if draws > 1 and (top := _on_top_after(position, draws)) in moves[draws].cards:
        return draw_until(top)
    return DRAW_FROM_STOCK if position.stock else TURN_WASTE_OVER


def _on_top_after(position: PyramidPosition, draws: int) -> Card:
    """Of the stock. UNSEEN stands for the empty stock, between one pass and the next."""
    in_turn = (*position.stock, UNSEEN, *position.waste)
    return in_turn[draws % len(in_turn)]


def _removal(move: Move) -> MoveWords:
    if is_king(move):
        return MoveWords(
            say("Take the {card} away", card=move.card),
            say("You took the {card} away.", card=move.card),
            say("You could have taken the {card} away.", card=move.card),
            say("Don’t take the {card} away.", card=move.card),
        )
    card, other = move.cards
    return MoveWords(
        say("Pair the {card} with the {other}", card=card, other=other),
        say("You paired the {card} with the {other}.", card=card, other=other),
        say("You could have paired the {card} with the {other}.", card=card, other=other),
        say("Don’t pair the {card} with the {other}.", card=card, other=other),
    )


# Why.


def explain_guess(view: View[PyramidPosition], plan: Moves) -> Job[Phrase]:
    """What the first move does, and why not the pair that a rule of thumb would make."""
    game, position = cast("Pyramid", view.game), view.position
    effect = NOTHING if plan[0] == DRAW else _effect(game, position, plan[0])
    tempting = game.legal_moves(position)[0]
    if tempting == DRAW:
        return say("No two cards in play make 13.")
    if tempting in plan:
        return effect
    # With its best sequel, so that it is blamed for nothing that a later move does.
    other: Moves = (tempting,)
    after = game.play(position, tempting)
    if UNSEEN not in after.in_play() and game.legal_moves(after):
        other += (yield from best_plan(knowledge_in(view, after))).moves
    card, partner = tempting.cards  # A plan takes every king first, so this is a pair.
    wait = say("Don’t pair the {card} with the {other} yet.", card=card, other=partner)
    return paragraph([effect, wait, why_better(lesson(view, plan, other))])


def explain_solved_line(game: Pyramid, position: PyramidPosition, line: Moves) -> Job[Phrase]:
    if not game.is_won(game.replay(position, line)):
        return say("The hint sees no win yet, so this is just the simplest move.")
    if line[0] != DRAW:
        return _effect(game, position, line[0])
    for move in game.legal_moves(position)[:-1][:_MOST_GLANCES]:
        if is_king(move):  # It never loses.
            continue
        verdict, _ = yield from solve(game, game.play(position, move), _GLANCE)
        if verdict is Verdict.UNWINNABLE:
            card, other = move.cards
            return say(
                "Pairing the {card} with the {other} now would lose the game.",
                card=card,
                other=other,
            )
    awaited = next(move for move in line if move != DRAW)
    return paragraph([_after_drawing(awaited), say("That leads to a certain win.")])


def _after_drawing(move: Move) -> Phrase:
    if is_king(move):
        return say("Then take the {card} away.", card=move.card)
    card, other = move.cards
    return say("Then pair the {card} with the {other}.", card=card, other=other)


def _effect(game: Pyramid, position: PyramidPosition, move: Move) -> Phrase:
    after = game.play(position, move)
    if game.is_won(after):
        return say("This clears the pyramid.")
    if bared := tuple(card for card in after.uncovered() if card not in position.uncovered()):
        return say("This uncovers the {cards}.", cards=bared)
    if is_king(move):
        return say("A king needs no partner.")
    if lightened := _under(position, move.cards):
        return say("This helps to uncover the {cards}.", cards=lightened)
    if after.waste[-1:] == (UNSEEN,):
        return say("This uncovers the next card in the waste.")
    if after.waste:
        return say("This uncovers the {card} in the waste.", card=after.waste[-1])
    return say("This empties the waste.")


def _under(position: PyramidPosition, cards: Cards) -> Cards:
    pyramid = position.pyramid
    places = (at for at in PLACES if any(pyramid[cover] in cards for cover in COVERS[at]))
    return tuple(filter(None, (pyramid[at] for at in places)))


# How two plans differ.


def lesson(view: View[PyramidPosition], better: Moves, worse: Moves) -> Lesson:
    choice = Choice(cast("Pyramid", view.game), view.position, view.unseen, better, worse)
    return choice.lesson(_DIFFERENCES)


def lesson_of_loss(view: View[PyramidPosition], move: Move) -> Lesson:
    """What the move spoils, beside the position as it stood."""
    choice = Choice(cast("Pyramid", view.game), view.position, view.unseen, (), (move,))
    return choice.lesson((_strands_a_card, _spends_two, _runs_short))


def _pairs(plan: _Plan) -> list[Cards]:
    return [move.cards for move in plan.moves if len(move.cards) == 2]


def _partner_in(plan: _Plan, card: Card) -> Card | None:
    pair = next((pair for pair in _pairs(plan) if card in pair), ())
    return next((one for one in pair if one != card), None)


def _in_pyramid(choice: _Choice, cards: Cards | list[Card]) -> list[Card]:
    return [card for card in cards if card in choice.position.pyramid]


def _strands_a_card(choice: _Choice) -> Lesson | None:
    if stranded(choice.better.end) or not (cards := stranded(choice.worse.end)):
        return None
    words = say("That way the {card} is not left without a partner.", card=cards[-1])
    return Lesson(family.SPARE_THE_STOCK if _spends_two(choice) else family.LAST_PARTNER, words)


def _pairs_inside(choice: _Choice) -> Lesson | None:
    inside = [pair for pair in _pairs(choice.better) if len(_in_pyramid(choice, pair)) == 2]
    for card, other in (order for pair in inside for order in (pair, pair[::-1])):
        spent = _partner_in(choice.worse, card)
        if spent and spent not in (*choice.better.end.removed, *choice.position.pyramid):
            words = say(
                "That way the {card} and the {other} both leave the pyramid, "
                "and you save the {spent}.",
                card=card,
                other=other,
                spent=spent,
            )
            return Lesson(family.INSIDE_FIRST, words)
    return None


def _spends_two(choice: _Choice) -> Lesson | None:
    for pair in _pairs(choice.worse):
        if not _in_pyramid(choice, pair) and pair not in _pairs(choice.better):
            words = say(
                "Pairing the {card} with the {other} takes nothing off the pyramid.",
                card=pair[0],
                other=pair[1],
            )
            return Lesson(family.SPARE_THE_STOCK, words)
    return None


def _runs_short(choice: _Choice) -> Lesson | None:
    if not passes_count_test(choice.better.end) or passes_count_test(choice.worse.end):
        return None
    words = say("That way you keep enough partners to clear the pyramid.")
    return Lesson(family.COUNT_PARTNERS, words)


def _buries_a_partner(choice: _Choice) -> Lesson | None:
    if not choice.position.waste:
        return None
    card = choice.position.waste[-1]
    partner = _partner_in(choice.better, card)
    if partner and partner in choice.position.pyramid and card in choice.worse.end.waste[:-1]:
        words = say("That way you use the {card} before it is buried in the waste.", card=card)
        return Lesson(family.TAKE_IT_NOW, words)
    return None


def _can_wait(choice: _Choice) -> Lesson | None:
    first = choice.worse.moves[0]
    if len(first.cards) == 2 and first in choice.game.legal_moves(choice.better.end):
        return Lesson(
            CALCULATION,
            say("That way you see the next card first, and the pair will still be there."),
        )
    return None


def _clears_more(choice: _Choice) -> Lesson | None:
    more, fewer = (len(_in_pyramid(choice, plan.cards)) for plan in (choice.better, choice.worse))
    if more <= fewer:
        return None
    if fewer:
        words = say(
            "That way you take {more:words} cards off the pyramid, not just {fewer:words}.",
            more=more,
            fewer=fewer,
        )
    else:
        words = say_count(
            "That way you take a card off the pyramid.",
            "That way you take {count:words} cards off the pyramid.",
            more,
        )
    return Lesson(family.TAKE_IT_NOW, words)


def _uncovered_by(choice: _Choice, plan: _Plan) -> int:
    """Also those that it then takes."""
    in_play = {*plan.end.uncovered(), *_in_pyramid(choice, plan.cards)}
    return len(in_play - set(choice.position.uncovered()))


def _uncovers_more(choice: _Choice) -> Lesson | None:
    more, fewer = _uncovered_by(choice, choice.better), _uncovered_by(choice, choice.worse)
    if more <= fewer:
        return None
    if fewer:
        words = say(
            "That way you uncover {more:words} cards, not just {fewer:words}.",
            more=more,
            fewer=fewer,
        )
    else:
        words = say_count(
            "That way you uncover a card.",
            "That way you uncover {count:words} cards.",
            more,
        )
    return Lesson(family.OPEN_UP, words)


def _saves_a_partner(choice: _Choice) -> Lesson | None:
    ours, theirs = partner_counts(choice.better.end), partner_counts(choice.worse.end)
    for needy in sorted(theirs, key=lambda card: theirs[card]):
        saved = [card for card in choice.kept if are_partners(card, needy)]
        is_scarce = 0 < theirs[needy] <= _FEW_PARTNERS
        if is_scarce and len(saved) == 1 and ours.get(needy) == theirs[needy] + 1:
            words = say_count(
                "That way you save the {card} for the {needy}, which has only one other partner.",
                "That way you save the {card} for the {needy}, "
                "which has only {count:words} other partners.",
                theirs[needy],
                card=saved[0],
                needy=needy,
            )
            return Lesson(family.COUNT_PARTNERS, words)
    return None


def _holds_down_more(choice: _Choice) -> Lesson | None:
    taken, kept = _in_pyramid(choice, choice.taken), _in_pyramid(choice, choice.kept)
    if len(taken) != 1 or len(kept) != 1:
        return None
    places = map(choice.position.pyramid.index, (*taken, *kept))
    more, fewer = (lying_under(place).bit_count() for place in places)
    if more <= fewer:
        return None
    words = say(
        "The {card} blocks {more} cards, and the {other} only {fewer}.",
        card=taken[0],
        other=kept[0],
        more=more,
        fewer=fewer,
    )
    return Lesson(family.OPEN_UP, words)


def _shortens_the_waste(choice: _Choice) -> Lesson | None:
    fewer, more = len(choice.better.end.waste), len(choice.worse.end.waste)
    if not 0 < fewer < more or choice.position.turnovers_left:
        return None
    words = say_count(
        "That way the waste holds one card, not {more:words}, and this is your last pass.",
        "That way the waste holds {count:words} cards, not {more:words}, "
        "and this is your last pass.",
        fewer,
        more=more,
    )
    return Lesson(CALCULATION, words)


_DIFFERENCES = (
    _strands_a_card,
    _pairs_inside,
    _spends_two,
    _runs_short,
    _buries_a_partner,
    _can_wait,
    _clears_more,
    _uncovers_more,
    _saves_a_partner,
    _holds_down_more,
    _shortens_the_waste,
)
"""The plainest first."""
