"""What tells two Pyramid plans apart, read off the position. The plainest fact comes first."""

from typing import NamedTuple

from ....cards import Card, Cards
from ....moves import Move, Moves
from ....themes import CALCULATION, CLOSE_CALL, Lesson
from .. import facts, themes
from ..boards import lying_under
from ..losses import partner_counts, passes_count_test, stranded
from ..pairs import are_partners
from ..position import PyramidPosition
from ..rules import Pyramid

_FEW_PARTNERS = 2


class _PyramidPlan(NamedTuple):
    moves: Moves
    end: PyramidPosition
    cleared: Cards
    """The cards that it takes off the pyramid."""

    @property
    def pairs(self) -> list[Cards]:
        return [move.cards for move in self.moves if move.cards[1:]]

    def partner_of(self, card: Card) -> Card | None:
        pair = next((pair for pair in self.pairs if card in pair), ())
        return next((one for one in pair if one != card), None)


def lesson(game: Pyramid, position: PyramidPosition, better: Moves, worse: Moves) -> Lesson:
    rivals = _PyramidRivals(game, position, better, worse)
    return (
        rivals.strands_a_card()
        or rivals.pairs_inside()
        or rivals.spends_two()
        or rivals.runs_short()
        or rivals.buries_a_partner()
        or rivals.can_wait()
        or rivals.clears_more()
        or rivals.bares_more()
        or rivals.saves_a_partner()
        or rivals.holds_down_more()
        or rivals.shortens_the_waste()
        or CLOSE_CALL
    )


def lesson_of_loss(game: Pyramid, position: PyramidPosition, move: Move) -> Lesson:
    """What the move spoils, beside the position as it stood."""
    rivals = _PyramidRivals(game, position, (), (move,))
    return rivals.strands_a_card() or rivals.spends_two() or rivals.runs_short() or CLOSE_CALL


class _PyramidRivals:
    def __init__(
        self, game: Pyramid, position: PyramidPosition, better: Moves, worse: Moves
    ) -> None:
        self._game, self._position = game, position
        self._better, self._worse = self._plan(better), self._plan(worse)

    def _plan(self, moves: Moves) -> _PyramidPlan:
        cleared = tuple(card for move in moves for card in move.cards if self._is_inside(card))
        return _PyramidPlan(moves, self._game.replay(self._position, moves), cleared)

    def _is_inside(self, card: Card) -> bool:
        return card in self._position.pyramid

    def _bared_by(self, plan: _PyramidPlan) -> int:
        """How many covered cards it uncovers, also those that it then takes."""
        return len({*plan.end.uncovered(), *plan.cleared} - set(self._position.uncovered()))

    def strands_a_card(self) -> Lesson | None:
        if not stranded(self._better.end) and (cards := stranded(self._worse.end)):
            theme = themes.SPARE_THE_STOCK if self.spends_two() else themes.LAST_PARTNER
            return Lesson(theme, facts.Strands(cards[-1]))
        return None

    def pairs_inside(self) -> Lesson | None:
        for pair in self._better.pairs:
            for card, other in (pair, pair[::-1]) if all(map(self._is_inside, pair)) else ():
                partner = self._worse.partner_of(card)
                is_kept = partner not in self._better.end.removed
                if partner and is_kept and not self._is_inside(partner):
                    return Lesson(themes.INSIDE_FIRST, facts.PairsInside(card, other, partner))
        return None

    def spends_two(self) -> Lesson | None:
        for pair in self._worse.pairs:
            if not any(map(self._is_inside, pair)) and pair not in self._better.pairs:
                return Lesson(themes.SPARE_THE_STOCK, facts.SpendsTwo(*pair))
        return None

    def runs_short(self) -> Lesson | None:
        if passes_count_test(self._better.end) and not passes_count_test(self._worse.end):
            return Lesson(themes.COUNT_PARTNERS, facts.RunsShort())
        return None

    def buries_a_partner(self) -> Lesson | None:
        for card in self._position.waste[-1:]:
            is_used = self._better.partner_of(card) in self._better.cleared
            if is_used and card in self._worse.end.waste[:-1]:
                return Lesson(themes.TAKE_IT_NOW, facts.BuriesPartner(card))
        return None

    def can_wait(self) -> Lesson | None:
        first, later = self._worse.moves[0], self._game.legal_moves(self._better.end)
        if first.cards[1:] and first in later:
            return Lesson(CALCULATION, facts.CanWait())
        return None

    def clears_more(self) -> Lesson | None:
        more, fewer = len(self._better.cleared), len(self._worse.cleared)
        return Lesson(themes.TAKE_IT_NOW, facts.ClearsMore(more, fewer)) if more > fewer else None

    def bares_more(self) -> Lesson | None:
        more, fewer = self._bared_by(self._better), self._bared_by(self._worse)
        return Lesson(themes.OPEN_UP, facts.BaresMore(more, fewer)) if more > fewer else None

    def saves_a_partner(self) -> Lesson | None:
        ours, theirs = partner_counts(self._better.end), partner_counts(self._worse.end)
        gone = self._better.end.removed
        kept = [card for pair in self._worse.pairs for card in pair if card not in gone]
        for needy in sorted(theirs, key=theirs.__getitem__):
            saved = [card for card in kept if are_partners(card, needy)]
            is_scarce = 0 < theirs[needy] <= _FEW_PARTNERS
            if is_scarce and len(saved) == 1 and ours.get(needy) == theirs[needy] + 1:
                difference = facts.SavesPartner(saved[0], needy, theirs[needy])
                return Lesson(themes.COUNT_PARTNERS, difference)
        return None

    def holds_down_more(self) -> Lesson | None:
        taken = [card for card in self._better.cleared if card not in self._worse.cleared]
        left = [card for card in self._worse.cleared if card not in self._better.cleared]
        if len(taken) == len(left) == 1:
            places = map(self._position.pyramid.index, (*taken, *left))
            more, fewer = (lying_under(place).bit_count() for place in places)
            if more > fewer:
                return Lesson(themes.OPEN_UP, facts.HoldsDownMore(taken[0], more, left[0], fewer))
        return None

    def shortens_the_waste(self) -> Lesson | None:
        fewer, more = len(self._better.end.waste), len(self._worse.end.waste)
        if 0 < fewer < more and not self._position.turnovers_left:
            return Lesson(CALCULATION, facts.ShorterWaste(fewer, more))
        return None
