"""Why the hint advises a move in Pyramid, and how two plans differ."""

from typing import cast

from ....cards import UNSEEN, Card, Cards
from ....jobs import Job
from ....moves import DRAW, Move, Moves
from ....phrase import NOTHING, Phrase, paragraph, say, say_count
from ....plans import (
    TURN_STOCK,
    TURN_WASTE_OVER,
    Choice,
    MoveWords,
    Plan,
    turn_stock_until,
    why_not,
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
        return turn_stock_until(top)
    return TURN_STOCK if position.stock else TURN_WASTE_OVER


def _on_top_after(position: PyramidPosition, draws: int) -> Card:
    """Of the stock. UNSEEN stands for the empty stock, between one pass and the next."""
    in_turn = (*position.stock, UNSEEN, *position.waste)
    return in_turn[draws % len(in_turn)]


def _removal(move: Move) -> MoveWords:
    if is_king(move):
        return MoveWords(
            say("Take the {card} away", card=move.card),
            say("take the {card} away", card=move.card),
            say("You took the {card} away.", card=move.card),
        )
    card, other = move.cards
    return MoveWords(
        say("Pair the {card} with the {other}", card=card, other=other),
        say("pair the {card} with the {other}", card=card, other=other),
        say("You paired the {card} with the {other}.", card=card, other=other),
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
    act, why = _removal(tempting).action, why_not(lesson(view, plan, other))
    return paragraph([effect, say("You could {act}, but {why}.", act=act, why=why)])


def explain_solved_line(game: Pyramid, position: PyramidPosition, line: Moves) -> Job[Phrase]:
    if not game.is_won(game.replay(position, line)):
        return say("The hint has found no win yet, so this is only the plainest move.")
    if line[0] != DRAW:
        return _effect(game, position, line[0])
    for move in game.legal_moves(position)[:-1][:_MOST_GLANCES]:
        verdict, _ = yield from solve(game, game.play(position, move), _GLANCE)
        if verdict is Verdict.UNWINNABLE:
            return say("If you {act} now, no way to win is left.", act=_removal(move).action)
    awaited = next(move for move in line if move != DRAW)
    return say("The way to a sure win is then to {act}.", act=_removal(awaited).action)


def _effect(game: Pyramid, position: PyramidPosition, move: Move) -> Phrase:
    after = game.play(position, move)
    if game.is_won(after):
        return say("That clears the pyramid.")
    if bared := tuple(card for card in after.uncovered() if card not in position.uncovered()):
        return say("That uncovers the {cards}.", cards=bared)
    if is_king(move):
        return say("A king needs no partner, so it costs nothing.")
    if lightened := _under(position, move.cards):
        return say("That takes a cover off the {cards}.", cards=lightened)
    if after.waste[-1:] == (UNSEEN,):
        return say("That uncovers the next card of the waste.")
    if after.waste:
        return say("That brings the {card} back to the top of the waste.", card=after.waste[-1])
    return say("That empties the waste.")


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
    words = say("the other way leaves the {card} no partner that it can ever reach", card=cards[-1])
    return Lesson(family.SPARE_THE_STOCK if _spends_two(choice) else family.LAST_PARTNER, words)


def _pairs_inside(choice: _Choice) -> Lesson | None:
    inside = [pair for pair in _pairs(choice.better) if len(_in_pyramid(choice, pair)) == 2]
    for card, other in (order for pair in inside for order in (pair, pair[::-1])):
        spent = _partner_in(choice.worse, card)
        if spent and spent not in (*choice.better.end.removed, *choice.position.pyramid):
            words = say(
                "it pairs the {card} with the {other} within the pyramid, "
                "and the other way spends the {spent} on the {card}",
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
                "the other way spends the {card} and the {other} on each other, "
                "and not on the pyramid",
                card=pair[0],
                other=pair[1],
            )
            return Lesson(family.SPARE_THE_STOCK, words)
    return None


def _runs_short(choice: _Choice) -> Lesson | None:
    if not passes_count_test(choice.better.end) or passes_count_test(choice.worse.end):
        return None
    words = say("the other way leaves too few partners to clear the pyramid")
    return Lesson(family.COUNT_PARTNERS, words)


def _buries_a_partner(choice: _Choice) -> Lesson | None:
    if not choice.position.waste:
        return None
    card = choice.position.waste[-1]
    partner = _partner_in(choice.better, card)
    if partner and partner in choice.position.pyramid and card in choice.worse.end.waste[:-1]:
        words = say(
            "it uses the {card} while it can, and the other way buries it in the waste", card=card
        )
        return Lesson(family.TAKE_IT_NOW, words)
    return None


def _can_wait(choice: _Choice) -> Lesson | None:
    first = choice.worse.moves[0]
    if len(first.cards) == 2 and first in choice.game.legal_moves(choice.better.end):
        return Lesson(CALCULATION, say("it shows the next card first, and the pair can wait"))
    return None


def _clears_more(choice: _Choice) -> Lesson | None:
    more, fewer = (len(_in_pyramid(choice, plan.cards)) for plan in (choice.better, choice.worse))
    if more <= fewer:
        return None
    if fewer:
        words = say(
            "it takes {more:words} cards off the pyramid, and the other way only {fewer:words}",
            more=more,
            fewer=fewer,
        )
    else:
        words = say_count(
            "it takes a card off the pyramid, and the other way does not",
            "it takes {count:words} cards off the pyramid, and the other way none",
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
            "it uncovers {more:words} cards, and the other way only {fewer:words}",
            more=more,
            fewer=fewer,
        )
    else:
        words = say_count(
            "it uncovers a card, and the other way does not",
            "it uncovers {count:words} cards, and the other way none",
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
                "it saves the {card} for the {needy}, which has only one other partner",
                "it saves the {card} for the {needy}, which has only {count:words} other partners",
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
        "the {card} holds down {more} cards, and the {other} only {fewer}",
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
    words = say(
        "with no pass to come, the other way leaves {more:words} cards in the waste "
        "instead of {fewer:words}",
        more=more,
        fewer=fewer,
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
